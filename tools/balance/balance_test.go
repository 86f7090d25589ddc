package main

import (
	"testing"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

var night = engine.Setup{District: builtin.Practice(), Rules: shadows.Night()}

func pair(detectives, shadow string) arena.Players {
	return arena.Players{shadows.Detectives: testenv.Must(roster.Parse(detectives)), shadows.Shadows: testenv.Must(roster.Parse(shadow))}
}

// The bounds are wide enough for 150 seeds; `make balance` has the real figures.
func TestTheNightIsFairAndRewardsSkill(t *testing.T) {
	for sides, bounds := range map[[2]string]arena.Interval{
		{"bot:planner", "bot:planner"}: {Low: 0.38, High: 0.62},
		{"bot:camper", "bot:planner"}:  {Low: 0, High: 0.25},
		{"bot:planner", "bot:greedy"}:  {Low: 0.7, High: 1},
		{"bot:greedy", "bot:planner"}:  {Low: 0, High: 0.36},
	} {
		if share := arena.Wins(testenv.Must(arena.Series(t.Context(), night, pair(sides[0], sides[1]), 150)), shadows.Detectives).Share(); share < bounds.Low || share > bounds.High {
			t.Errorf("%v: the detectives win %.2f, want %v", sides, share, bounds)
		}
	}
}

func TestNoPlannerIsRefusedInThePracticeDistrict(t *testing.T) {
	for seed := range engine.Seed(40) {
		setup := night
		setup.Seed = seed
		for _, e := range testenv.Must(arena.Play(t.Context(), setup, pair("bot:planner", "bot:planner").Of)).Events() {
			if _, refused := e.Fact.(engine.Refused); refused {
				t.Errorf("seed %d: %+v", seed, e)
			}
		}
	}
}
