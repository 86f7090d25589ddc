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

var night = engine.Setup{District: shadowstest.Grid(), Rules: shadows.Night()}

func pair(detectives, shadow string) arena.Players {
	return arena.Players{shadows.Detectives: testenv.Must(roster.Parse(detectives)), shadows.Shadows: testenv.Must(roster.Parse(shadow))}
}

func TestWilsonIntervals(t *testing.T) {
	for counts, want := range map[[2]float64]arena.Interval{{0, 10}: {0, 0.2775}, {50, 100}: {0.4038, 0.5962}, {10, 10}: {0.7225, 1}} {
		if got := arena.Wilson(counts[0], counts[1]); math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) > 2e-4 {
			t.Errorf("%v: got %v, want %v", counts, got, want)
		}
	}
}

func TestAPairingIsTheSameEveryTimeAndEverySeedIsAnotherGame(t *testing.T) {
	players := pair("bot:planner", "bot:planner")
	first := testenv.Must(arena.Series(t.Context(), night, players, 60))
	if again := testenv.Must(arena.Series(t.Context(), night, players, 60)); !reflect.DeepEqual(first, again) {
		t.Errorf("%+v, and then %+v", first, again)
	}
	endings := map[engine.Hash]bool{}
	for i, result := range first {
		setup := night
		setup.Seed = engine.Seed(i)
		game := testenv.Must(arena.Play(t.Context(), setup, players.Of))
		if endings[engine.HashOf(testenv.Must(game.Snapshot()))] = true; game.Outcome().Winner != result.Winner {
			t.Errorf("seed %d was counted for the wrong team", i)
		}
	}
	if len(endings) != 60 {
		t.Errorf("60 seeds gave %d games", len(endings))
	}
}

func TestRepeatingASeedWithTheSameResultNarrowsNoInterval(t *testing.T) {
	for _, wins := range []engine.Seed{0, 8} {
		var once, thrice arena.Rate
		for seed := range engine.Seed(20) {
			once.Note(seed, seed < wins)
			for range 3 {
				thrice.Note(seed, seed < wins)
			}
		}
		if want := arena.Wilson(float64(wins), 20); math.Abs(once.Interval().High-want.High)+math.Abs(thrice.Interval().High-want.High) > 1e-9 {
			t.Errorf("%v and %v, not %v", once, thrice, want)
		}
	}
}
