//go:build amd64 && !amd64.v3

// Other targets fuse multiplying and adding, which rounds the bots' scores differently.

package cases_test

import (
	"path/filepath"
	"testing"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/cases"
	"stiny/game/session"
	pursuit "stiny/game/shadows/cases"
	"stiny/tools/testenv"
)

func solutionOf(c cases.Case) cases.Moves {
	paths := testenv.Must(filepath.Glob("data/*-" + string(c.ID) + ".toml"))
	return testenv.Must(pursuit.ReadSolution(paths[0]))
}

func TestEverySolutionEarnsThreeStars(t *testing.T) {
	for _, c := range pursuit.Book.All() {
		trial := testenv.Must(c.Try(solutionOf(c).Then(cases.StandStill)))
		if trial.Standings.Stars() != cases.GoalCount {
			t.Errorf("the solution of %s ends with %v; `make cases` finds a new one", c.ID, trial.Standings)
		}
		for _, event := range trial.History.Events {
			if refusal, refused := event.Fact.(engine.Refused); refused {
				t.Errorf("%s, turn %d: %+v", c.ID, event.Turn, refusal)
			}
		}
		everything := engine.Standpoint{Played: trial.History.Played, Outcome: trial.History.Outcome()}
		everything.Memories = engine.Everything(trial.History.Events)
		if seen := c.Standings(everything); seen != trial.Standings {
			t.Errorf("a spectator of %s sees %v", c.ID, seen)
		}
	}
}

func TestEveryCaseIsLostByStandingStill(t *testing.T) {
	for _, c := range pursuit.Book.All() {
		trial := testenv.Must(c.Try(cases.StandStill))
		if trial.History.Outcome().Winner == c.Team || trial.Standings.Stars() != 0 {
			t.Errorf("standing still in %s ends with %+v and %v", c.ID, *trial.History.Outcome(), trial.Standings)
		}
	}
}

// playLive commits moves until a turn has been played, or the match is over. It returns the last update.
func playLive(live *session.Live, moves cases.Moves, lastTurn int) session.Update {
	update := live.First
	for update.Outcome == nil && update.Played < lastTurn {
		for _, view := range append([]engine.View{update.View}, update.Led...) {
			if view.Deciding {
				live.Commit(view.Viewer, engine.Decision{Action: moves[update.Played][view.Viewer]})
			}
		}
		update = <-live.Updates
	}
	return update
}

func TestACaseIsPausedResumedVerifiedAndReplayedAsItself(t *testing.T) {
	home := content.Home(t.TempDir())
	usual := session.Options{Home: home, Profile: testenv.Must(session.OpenProfile(home))}
	for _, id := range []cases.ID{"last-tram", "over-the-wall"} {
		c := testenv.Must(pursuit.Book.Find(id))
		moves := solutionOf(c)
		live := testenv.Must(session.New(c.Options(usual))).Start()
		playLive(live, moves, 1)
		live.Stop()

		live = testenv.Must(session.Resume(usual.Profile, live.Dir, nil)).Start()
		last := playLive(live, moves, len(moves))
		live.Stop()
		if standings := c.Standings(last.Standpoint); live.Case != id || standings.Stars() != cases.GoalCount {
			t.Errorf("%s was resumed as %q, and ended with %v", id, live.Case, standings)
		}
		if summary := testenv.Must(record.Verify(live.Dir)); summary.Case != id {
			t.Errorf("the summary of %s names %q", id, summary.Case)
		}
		if replay := testenv.Must(session.OpenReplay(live.Dir)); replay.Case != id {
			t.Errorf("the replay of %s names %q", id, replay.Case)
		}
	}
}
