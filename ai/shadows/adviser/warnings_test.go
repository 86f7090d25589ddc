package adviser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func wantWords(t *testing.T, game *shadows.Game, seat engine.SeatID, words string, count int) {
	t.Helper()
	if text := promptOf(game, seat, agent.Full); strings.Count(text, words) != count {
		t.Errorf("%s should be told %q %d times: %s", seat, words, count, text)
	}
}

func carryingAt(placed spots) *shadows.Game {
	game := nightAt(placed)
	game.State.Seals[0].State = shadows.Carried
	game.State.Seals[0].Carrier = "ela"
	return game
}

func TestTheReachOfADiversionIsTold(t *testing.T) {
	text := instructions(shadows.Night(), nightAt(nil).Character("ela").Seat, engine.English, agent.Full)
	if !strings.Contains(text, "a detective seen or heard now within 180 m") {
		t.Error(text)
	}
}

func TestToBeFirstAtAnExitIsNotEnough(t *testing.T) {
	for at, want := range map[spot]string{{200, 500}: "but ada can arrest you first", {900, 500}: "can stop you"} {
		game := carryingAt(spots{"ela": {100, 500}, "ada": at, "hugo": {at.east, 600}})
		game.Resolve(nil)
		race := agenttest.Decode[geometry](t, promptOf(game, "ela", agent.Full)).Races["west"]
		if !strings.HasPrefix(race, "you 1") || !strings.Contains(race, "deliver in turn 3") || !strings.Contains(race, want) {
			t.Errorf("with Ada at %v, the race is %q", at, race)
		}
	}
}

func TestAWarningForEveryRouteIsSaidOnce(t *testing.T) {
	game := nightAt(spots{"ela": {100, 100}, "ada": {200, 100}})
	game.Character("ela").Tokens = 0
	game.Resolve(nil)
	wantWords(t, game, "ela", "ada can meet you this turn on every route", 1)
	for place, route := range agenttest.Decode[geometry](t, promptOf(game, "ela", agent.Full)).Routes {
		if strings.Contains(route, "this turn") && !strings.Contains(route, "sprint") {
			t.Errorf("the route to %s is %q", place, route)
		}
	}
}

func TestDetectivesAreToldThatWatchingMovesASeal(t *testing.T) {
	game := nightAt(spots{"viktor": {500, 500}})
	for i, site := range []district.PlaceID{"ales", "veverka", "library"} {
		game.State.Seals[i].Site = site
	}
	for range game.Rules.WatchTurns - 1 {
		game.Resolve(nil)
		wantWords(t, game, "ada", fmt.Sprintf("moves to another cache by the end of turn %d", game.Rules.WatchTurns), 1)
	}
	game.Resolve(nil)
	wantWords(t, game, "ada", "seals_about_to_move", 0)
	wantWords(t, game, "ada", "not stolen", 1)
}

func TestAVanishedShadowsHideoutsAreListedAndTheSearchIsNamed(t *testing.T) {
	game := nightAt(nil)
	hideouts := game.Rules.Hideouts(grid)
	// The forest in the north would shorten the sight.
	isInTheOpen := func(hideout district.Hideout) bool {
		point := grid.Nodes[hideout.Node]
		return point.X.Metres() >= 300 && point.X.Metres() <= 700 && point.Y.Metres() <= 400
	}
	hideout := hideouts[slices.IndexFunc(hideouts, isInTheOpen)].Node
	point := grid.Nodes[hideout]
	at := spot{district.Length(point.X.Metres()), district.Length(point.Y.Metres())}
	put(game, "ela", at)
	put(game, "ada", spot{at.east - 100, at.north})
	game.Resolve(nil)
	game.Resolve(turn{"ela": act(shadows.Hide, shadows.TargetAt(hideout))})
	if text := promptOf(game, "ada", agent.Full); !strings.Contains(text, "; 0 m from where ela's trail ends") {
		t.Error(text)
	}
	search := act(shadows.SearchFor, "")
	search.Action.Details = shadows.ActionDetails{Toward: shadows.TargetAt(hideout)}.Encode()
	game.Resolve(turn{"ada": search})
	for game.Character("ela").Custody != nil {
		game.Resolve(nil)
	}
	if text := promptOf(game, "ela", agent.Basic); !strings.Contains(text, "found in hiding by a search") {
		t.Error(text)
	}
}

func TestADistantDetectiveDoesNotStopADelivery(t *testing.T) {
	for at, isStopped := range map[spot]bool{{200, 500}: true, {600, 500}: false} {
		game := carryingAt(spots{"ela": {0, 500}})
		fullMindAt(t, game).PlayOne("ela", `{"action": {"type": "wait"}, "plan": {"type": "fetch", "targets": ["ales", "west"]}}`)
		game.Log.Add(1, shadows.Sighted{Watcher: "hugo", Who: "ada", Node: shadowstest.Node(at.east, at.north)}, "ela")
		if _, stop := (adviser.Prompts{}).Adviser(game.Observe("ela"), agent.Full).FollowPlan(); (stop != nil) != isStopped {
			t.Errorf("with Ada at %v, the stop is %v", at, stop)
		}
	}
}

func TestSomeoneBetweenTwoNodesIsOnNoSpot(t *testing.T) {
	game := nightAt(spots{"ela": {100, 100}})
	game.Resolve(turn{"ela": act(shadows.Move, "north")})
	got := agenttest.Decode[struct {
		You struct{ Where map[string]any }
	}](t, promptOf(game, "ela", agent.Full))
	if where := got.You.Where; where["spot"] != nil || where["about_to_reach"] == nil {
		t.Errorf("Ela is at %v", where)
	}
}
