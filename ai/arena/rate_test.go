package arena_test

import (
	"math"
	"testing"

	"stiny/ai/arena"
	"stiny/engine"
)

func TestWilsonIntervals(t *testing.T) {
	cases := []struct {
		successes, trials float64
		want              arena.Interval
	}{
		{successes: 0, trials: 10, want: arena.Interval{Low: 0, High: 0.2775}},
		{successes: 50, trials: 100, want: arena.Interval{Low: 0.4038, High: 0.5962}},
		{successes: 10, trials: 10, want: arena.Interval{Low: 0.7225, High: 1}},
	}
	for _, c := range cases {
		got := arena.Wilson(c.successes, c.trials)
		if math.Abs(got.Low-c.want.Low)+math.Abs(got.High-c.want.High) > 2e-4 {
			t.Errorf("%v of %v: got %v, want %v", c.successes, c.trials, got, c.want)
		}
	}
}

func TestRepeatingASeedWithTheSameResultNarrowsNoInterval(t *testing.T) {
	const seeds = 20
	for _, wins := range []engine.Seed{0, 8} {
		var once, thrice arena.Rate
		for seed := range engine.Seed(seeds) {
			once.Add(seed, seed < wins)
			for range 3 {
				thrice.Add(seed, seed < wins)
			}
		}
		want := arena.Wilson(float64(wins), seeds)
		if math.Abs(once.Interval().High-want.High)+math.Abs(thrice.Interval().High-want.High) > 1e-9 {
			t.Errorf("%v and %v, not %v", once, thrice, want)
		}
	}
}
