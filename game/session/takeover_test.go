package session_test

import (
	"reflect"
	"testing"

	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/session"
	"stiny/tools/testenv"
)

func idleMatch(t *testing.T, human engine.SeatID) session.Options {
	home := content.Home(t.TempDir())
	teams := map[engine.Team]roster.Spec{shadows.Detectives: testenv.Must(roster.Parse("bot:camper"))}
	return session.Options{
		Home: home, Profile: testenv.Must(session.OpenProfile(home)), District: shadowstest.Grid(),
		Rules: shadows.Night(), Seed: new(engine.Seed(2)), Teams: teams, Windowed: true,
	}.WithHuman(human)
}

func TestTheRecordKnowsWhetherAHumanHadSeenEverything(t *testing.T) {
	live := testenv.Must(session.New(idleMatch(t, "ada"))).Start()
	for _, seat := range []engine.SeatID{"nora", engine.Spectator, "ela"} {
		live.Wish(seat)
		update := <-live.Updates
		for update.Viewer != seat {
			update = <-live.Updates
		}
		if seat != engine.Spectator && !reflect.DeepEqual(update.SpectatorInfo, session.SpectatorInfo{}) {
			t.Errorf("%s is given more than a view", seat)
		}
	}
	var got []record.Takeover
	for _, takeover := range testenv.Must(record.Verify(live.Stop().Summary.Run)).Takeovers {
		takeover.Turn = 0
		got = append(got, takeover)
	}
	want := []record.Takeover{{StandIn: "bot:planner"}, {Seat: "nora"}, {StandIn: "bot:camper"}, {Seat: "ela", SawEverything: true}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestBotsWhoPlayOnFromAnyTurnEndAsTheyDid(t *testing.T) {
	options := idleMatch(t, engine.Spectator)
	original := testenv.Must(testenv.Must(session.New(options)).Play(t.Context(), nil))
	replay := testenv.Must(session.OpenReplay(original.Run))
	for _, turns := range []int{0, 3, original.Turns - 1} {
		fork := testenv.Must(testenv.Must(replay.PlayOn(options, turns, engine.Spectator)).Play(t.Context(), nil))
		if verified := testenv.Must(record.Verify(fork.Run)); verified.StateHash != original.StateHash || verified.Origin.Turns != turns {
			t.Errorf("from turn %d: %+v", turns, verified)
		}
	}
	library := session.OpenLibrary(options.Home)
	if len(library.Runs) != 4 || library.Runs[0].Played != original.Turns || library.Runs[0].Outcome.Winner != *original.Winner {
		t.Errorf("the library has %+v", library)
	}
}

func TestOnlyUnaidedMatchesCountAsTheHumansOwn(t *testing.T) {
	options := idleMatch(t, "ada")
	for _, handBack := range []bool{false, true} {
		live := testenv.Must(session.New(options)).Start()
		if handBack {
			live.Wish(engine.Spectator)
		}
		view := live.First.Own.(*shadows.View)
		for ; view.Outcome == nil; view = (<-live.Updates).Own.(*shadows.View) {
			if !handBack {
				live.Commit(view.Viewer, engine.Decision{Action: engine.Action{Type: engine.Wait}})
			}
		}
		live.Stop()
		team, own := session.OwnTeam(testenv.Must(record.GlanceAt(live.Dir)))
		if own == handBack || own && team != shadows.Detectives {
			t.Errorf("handed back: %v; the human's own: %v, for the %q", handBack, own, team)
		}
	}
}
