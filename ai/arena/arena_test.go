package arena_test

import (
	"math"
	"reflect"
	"testing"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

var night = shadows.Setup{District: builtin.Practice(), Rules: shadows.Night()}

func pair(detectives, shadow string) arena.Players {
	return arena.Players{shadows.Detectives: testenv.Must(roster.Parse(detectives)), shadows.Shadows: testenv.Must(roster.Parse(shadow))}
}

func TestWilsonIntervals(t *testing.T) {
	for counts, want := range map[[2]int]arena.Interval{{0, 10}: {0, 0.2775}, {50, 100}: {0.4038, 0.5962}, {10, 10}: {0.7225, 1}} {
		if got := arena.Wilson(counts[0], counts[1]); math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) > 2e-4 {
			t.Errorf("%v: got %v, want %v", counts, got, want)
		}
	}
}

func TestAPairingIsTheSameEveryTimeAndEverySeedIsAnotherGame(t *testing.T) {
	players := pair("bot:planner", "bot:planner")
	first := testenv.Must(arena.Run(t.Context(), night, players, 60))
	if again := testenv.Must(arena.Run(t.Context(), night, players, 60)); !reflect.DeepEqual(first, again) {
		t.Errorf("%+v, and then %+v", first, again)
	}
	endings := map[engine.Hash]bool{}
	for i, winner := range first.Winners {
		setup := night
		setup.Seed = engine.Seed(i)
		game := testenv.Must(arena.Play(t.Context(), setup, players))
		if endings[engine.HashOf(testenv.Must(game.Snapshot()))] = true; game.Outcome().Winner != winner {
			t.Errorf("seed %d was counted for the wrong team", i)
		}
	}
	if len(endings) != 60 || len(first.Starts) < 8 {
		t.Errorf("60 seeds gave %d games from %d starts", len(endings), len(first.Starts))
	}
}

// The bounds are wide enough for 150 seeds; `make balance` has the real figures.
func TestTheNightIsFairAndRewardsSkill(t *testing.T) {
	for sides, bounds := range map[[2]string]arena.Interval{
		{"bot:planner", "bot:planner"}: {0.38, 0.62},
		{"bot:camper", "bot:planner"}:  {0, 0.25},
		{"bot:planner", "bot:greedy"}:  {0.7, 1},
		{"bot:greedy", "bot:planner"}:  {0, 0.36},
	} {
		if share := testenv.Must(arena.Run(t.Context(), night, pair(sides[0], sides[1]), 150)).Share(shadows.Detectives); share < bounds.Low || share > bounds.High {
			t.Errorf("%v: the detectives win %.2f, want %v", sides, share, bounds)
		}
	}
}
