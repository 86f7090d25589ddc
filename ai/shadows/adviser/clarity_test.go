package adviser_test

import (
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/shadows"
)

func TestAGuardHoldsAndSearchesItsPlaceThoughItIsNoticed(t *testing.T) {
	game := nightAt(spots{"ada": {0, 500}})
	game.Rules.ClueEvery = 20
	table := fullMindAt(t, game)
	table.PlayOne("ada", `{"action": {"type": "wait"}, "plan": {"type": "patrol", "targets": ["west"]}}`)
	for range adviser.PlanTurns - 1 {
		// Ada has no replies, so any call fails the test.
		table.PlayOne("ada")
	}
	if searches := agenttest.Facts[shadows.Searched](game); len(searches) != adviser.PlanTurns-1 || !game.Character("ada").Noticed {
		t.Errorf("Ada searched %d times, and is %+v", len(searches), game.Character("ada"))
	}
}

func TestAWitnessOnTheMapDoesNotWakeAPlan(t *testing.T) {
	game := nightAt(spots{"ela": {0, 500}})
	fullMindAt(t, game).PlayOne("ela", `{"action": {"type": "wait"}, "plan": {"type": "patrol", "targets": ["west"]}}`)
	game.Log.Add(1, shadows.Witnessed{Who: "ela"}, "ela")
	if _, stop := (adviser.Prompts{}).Adviser(game.Observe("ela"), agent.Full).FollowPlan(); stop != nil {
		t.Errorf("the plan stops for %s", stop.Reason)
	}
}

func TestNewsIsInThePlayersWordsAndGoesStale(t *testing.T) {
	game := nightAt(nil)
	game.Log.Add(1, shadows.TokenEarned{Who: "ada"}, "ada")
	game.Log.Add(1, shadows.Arrived{Who: "ada", Place: "ela"}, "ada")
	var testimony shadows.Testified
	testimony.Who = "ela"
	testimony.Turn = 1
	game.Log.Add(1, testimony, "ada")
	game.Resolve(turn{"nora": withWords(act(engine.Wait, ""), "I go to Alšovy sady.", "")})
	fresh := promptOf(game, "ada", agent.Full)
	for range 9 {
		game.Resolve(nil)
	}
	stale := promptOf(game, "ada", agent.Full)
	for _, words := range []string{"sprints_earned", "ela slipped out of sight", "seen_in_turn"} {
		if !strings.Contains(fresh, words) || strings.Contains(stale, words) {
			t.Errorf("%s should be in %s and not in %s", words, fresh, stale)
		}
	}
	if !strings.Contains(stale, `"I go to Alšovy sady.","places":{"Alšovy sady":"ales"}`) {
		t.Errorf("the radio is not kept, with its places: %s", stale)
	}
	if strings.Contains(fresh, `"junctions"`) {
		t.Errorf("with nobody near, Ada is told of junctions: %s", fresh)
	}
}

func TestADetectiveWithAnOldTraceIsStillWarnedOf(t *testing.T) {
	game := nightAt(spots{"ela": {300, 500}, "ada": {400, 600}})
	game.Rules.LingerTurns = 0
	game.Resolve(nil)
	put(game, "ada", spot{600, 600})
	for range 4 {
		game.Resolve(nil)
	}
	got := agenttest.Decode[struct {
		geometry
		Untracked map[string]string `json:"unplaced_detectives"`
	}](t, promptOf(game, "ela", agent.Full))
	if !strings.HasPrefix(got.Untracked["ada"], "can be close") || len(got.Races) == 0 {
		t.Errorf("got %+v", got)
	}
	for cache, race := range got.Races {
		if !strings.Contains(race, "ada") {
			t.Errorf("the race to %s is %q", cache, race)
		}
	}
}

func TestARouteNamesOnlyThePlacesThatItPasses(t *testing.T) {
	game := nightAt(spots{"ada": {0, 500}})
	game.Resolve(turn{"ada": act(shadows.Move, "east")})
	route := agenttest.Decode[geometry](t, promptOf(game, "ada", agent.Full)).Routes["east"]
	if !strings.Contains(route, "past veverka, ales") || strings.Contains(route, "library") {
		t.Errorf("the route is %q", route)
	}
}
