package rating_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"stiny/ai/arena/rating"
)

// simulate plays every pairing on both sides of each seed, so many times over with the same result.
func simulate(dice *rand.Rand, strengths []float64, advantage float64, seeds, copies int) (games []rating.Game) {
	for seed := range seeds {
		for a := range strengths {
			for b := range strengths {
				if won := dice.Float64() < 1/(1+math.Exp((strengths[b]-strengths[a]-advantage)/rating.Points)); a != b {
					games = append(games, slices.Repeat([]rating.Game{{Seed: int32(seed), First: uint8(a), Second: uint8(b), FirstWon: won}}, copies)...)
				}
			}
		}
	}
	return games
}

func TestIntervalsCoverKnownStrengths(t *testing.T) {
	const trials, advantage = 200, 70
	strengths := []float64{880, 1000, 1120}
	for _, c := range []struct{ seeds, copies int }{{20, 1}, {100, 1}, {40, 3}} {
		dice, covered := rand.New(rand.NewPCG(1, uint64(c.seeds))), 0
		for range trials {
			table := rating.Fit(simulate(dice, strengths, advantage, c.seeds, c.copies), len(strengths))
			for i, e := range append(table.Ratings, table.Advantage) {
				if truth := append(strengths, advantage)[i]; e.Low <= truth && truth <= e.High {
					covered++
				}
			}
		}
		share := float64(covered) / (4 * trials)
		if t.Logf("%+v: %.1f%% covered", c, 100*share); share < 0.92 || share > 0.98 {
			t.Fail()
		}
	}
}

func TestEqualPlayersAreSeldomCalledDifferent(t *testing.T) {
	const trials = 400
	for _, c := range []struct{ players, seeds, copies int }{{2, 5, 1}, {2, 50, 1}, {2, 40, 4}, {4, 20, 1}} {
		dice, called := rand.New(rand.NewPCG(2, uint64(c.seeds))), 0
		for range trials {
			table := rating.Fit(simulate(dice, make([]float64, c.players), 100, c.seeds, c.copies), c.players)
			if slices.ContainsFunc(table.Comparisons, func(c rating.Comparison) bool { return c.Separated }) {
				called++
			}
		}
		if t.Logf("%+v: %.1f%% called different", c, 100*float64(called)/trials); called > trials*7/100 {
			t.Fail()
		}
	}
}

func TestAPlayerWhoNeverLosesHasAFiniteRating(t *testing.T) {
	for seeds, separated := range map[int]bool{1: false, 10: true, 5000: true} {
		table := rating.Fit(simulate(rand.New(rand.NewPCG(3, 3)), []float64{1e6, 0}, 0, seeds, 1), 2)
		if e := table.Ratings[0]; !(e.Low < e.Value && e.Value > rating.Average && e.High < 3000) || table.Comparisons[0].Separated != separated {
			t.Errorf("%d seeds: %+v", seeds, table)
		}
	}
}

func TestTheMatchesSaidToBeNeededAreAboutEnough(t *testing.T) {
	const seeds, trials = 20, 100
	var games []rating.Game
	for i := range int32(seeds) {
		games = append(games, rating.Game{Seed: i, First: 0, Second: 1, FirstWon: i%5 < 3}, rating.Game{Seed: i, First: 1, Second: 0, FirstWon: (i+1)%5 < 2})
	}
	first, dice, separated := rating.Fit(games, 2).Comparisons[0], rand.New(rand.NewPCG(4, 4)), 0
	for range trials {
		if rating.Fit(simulate(dice, []float64{first.Gap, 0}, 0, int(seeds*first.Growth), 1), 2).Comparisons[0].Separated {
			separated++
		}
	}
	if first.Separated || separated < 65 || separated > 95 {
		t.Errorf("%+v: then separated in %d of %d", first, separated, trials)
	}
}
