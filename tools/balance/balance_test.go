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
	const seeds = 150
	detectivesShare := map[pairing]arena.Interval{
		{hunters: "planner", hunted: "planner"}: {Low: 0.38, High: 0.62},
		{hunters: "camper", hunted: "planner"}:  {Low: 0, High: 0.25},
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
