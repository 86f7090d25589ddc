package arena_test

import (
	"math"
	"reflect"
	"testing"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

var night = shadows.Setup{District: shadowstest.Grid(), Rules: shadows.Night()}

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
	if len(endings) != 60 {
		t.Errorf("60 seeds gave %d games", len(endings))
	}
}
