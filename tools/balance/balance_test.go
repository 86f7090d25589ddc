package main

import (
	"testing"

	"stiny/ai/arena"
	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

var night = engine.Setup{District: builtin.Practice(), Rules: shadows.Night()}

// The bounds are wide enough for so few seeds; `make balance` has the real figures.
func TestTheNightIsFairAndRewardsSkill(t *testing.T) {
	const seeds = 100
	detectivesShare := map[pairing]arena.Interval{
		{hunters: "planner", hunted: "planner"}: {Low: 0.35, High: 0.65},
		{hunters: "camper", hunted: "planner"}:  {Low: 0, High: 0.3},
		{hunters: "planner", hunted: "greedy"}:  {Low: 0.7, High: 1},
		{hunters: "greedy", hunted: "planner"}:  {Low: 0, High: 0.36},
	}
	for bots, want := range detectivesShare {
		results := testenv.Must(arena.Series(t.Context(), night, bots.players(shadows.ID), seeds))
		share := detectivesWin(results).Share()
		if share < want.Low || share > want.High {
			t.Errorf("%v: the detectives win %.2f, want %v", bots, share, want)
		}
	}
}

func TestDetectivesShareOutTheirWorkAndKeepToIt(t *testing.T) {
	work := teamworkOn(builtin.Practice(), 60)
	if work.sharedShare() > 0.1 || work.changeShare() > 0.3 || work.changes == 0 || work.lastContact > 8 {
		t.Errorf("got %+v", work)
	}
}

func TestPointsLostCountOnlyTheSeedsThatChangedHands(t *testing.T) {
	const won, lost = shadows.Shadows, shadows.Detectives
	with := []engine.Team{won, won, won, lost}
	without := []engine.Team{won, lost, lost, won}
	if got := pointsLost(shadows.Shadows, with, without); got != "25.0 ± 81.3" {
		t.Errorf("got %s", got)
	}
}

func TestNoPlannerIsRefusedInThePracticeDistrict(t *testing.T) {
	players := planners.players(shadows.ID)
	for seed := range engine.Seed(40) {
		setup := night
		setup.Seed = seed
		game := testenv.Must(arena.Play(t.Context(), setup, players.Of))
		for _, event := range game.Events() {
			if _, refused := event.Fact.(engine.Refused); refused {
				t.Errorf("seed %d: %+v", seed, event)
			}
		}
	}
}
