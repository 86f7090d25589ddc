package rating_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"stiny/ai/arena/rating"
)

// league is players whose true strengths are known, in points.
type league struct {
	strengths []float64
	advantage float64
	seeds     int
	// copies is how often each game is played over with the same result.
	copies int
}

// fit plays every pairing on both sides of each seed, and rates the players.
func (l league) fit(dice *rand.Rand) rating.Table {
	var games []rating.Game
	for seed := range l.seeds {
		for first := range l.strengths {
			for second := range l.strengths {
				deficit := l.strengths[second] - l.strengths[first] - l.advantage
				won := dice.Float64() < 1/(1+math.Exp(deficit/rating.Points))
				if first == second {
					continue
				}
				for range l.copies {
					games = append(games, rating.Game{Seed: int32(seed), First: uint8(first), Second: uint8(second), FirstWon: won})
				}
			}
		}
	}
	return rating.Fit(games, len(l.strengths))
}

func TestIntervalsCoverKnownStrengths(t *testing.T) {
	const trials, advantage = 200, 70
	strengths := []float64{880, 1000, 1120}
	truths := append(slices.Clone(strengths), advantage)
	leagues := []league{
		{strengths: strengths, advantage: advantage, seeds: 20, copies: 1},
		{strengths: strengths, advantage: advantage, seeds: 100, copies: 1},
		{strengths: strengths, advantage: advantage, seeds: 40, copies: 3},
	}
	for _, league := range leagues {
		dice := rand.New(rand.NewPCG(1, uint64(league.seeds)))
		covered := 0
		for range trials {
			table := league.fit(dice)
			for i, estimate := range append(table.Ratings, table.Advantage) {
				if estimate.Low <= truths[i] && truths[i] <= estimate.High {
					covered++
				}
			}
		}
		share := float64(covered) / float64(len(truths)*trials)
		t.Logf("%+v: %.1f%% covered", league, 100*share)
		if share < 0.92 || share > 0.98 {
			t.Fail()
		}
	}
}

func TestEqualPlayersAreSeldomCalledDifferent(t *testing.T) {
	const trials = 400
	two, four := make([]float64, 2), make([]float64, 4)
	leagues := []league{
		{strengths: two, advantage: 100, seeds: 5, copies: 1},
		{strengths: two, advantage: 100, seeds: 50, copies: 1},
		{strengths: two, advantage: 100, seeds: 40, copies: 4},
		{strengths: four, advantage: 100, seeds: 20, copies: 1},
	}
	separated := func(comparison rating.Comparison) bool { return comparison.Separated }
	for _, league := range leagues {
		dice := rand.New(rand.NewPCG(2, uint64(league.seeds)))
		called := 0
		for range trials {
			if slices.ContainsFunc(league.fit(dice).Comparisons, separated) {
				called++
			}
		}
		t.Logf("%+v: %.1f%% called different", league, 100*float64(called)/trials)
		if called > trials*7/100 {
			t.Fail()
		}
	}
}

func TestAPlayerWhoNeverLosesHasAFiniteRating(t *testing.T) {
	separatedAfter := map[int]bool{1: false, 10: true, 5000: true}
	for seeds, separated := range separatedAfter {
		lopsided := league{strengths: []float64{1e6, 0}, seeds: seeds, copies: 1}
		table := lopsided.fit(rand.New(rand.NewPCG(3, 3)))
		winner := table.Ratings[0]
		finite := winner.Low < winner.Value && winner.Value > rating.Average && winner.High < 3000
		if !finite || table.Comparisons[0].Separated != separated {
			t.Errorf("%d seeds: %+v", seeds, table)
		}
	}
}

func TestTheMatchesSaidToBeNeededAreAboutEnough(t *testing.T) {
	const seeds, trials = 20, 100
	// Player 0 wins three games in five on either side.
	var games []rating.Game
	for seed := range int32(seeds) {
		games = append(games, rating.Game{Seed: seed, First: 0, Second: 1, FirstWon: seed%5 < 3})
		games = append(games, rating.Game{Seed: seed, First: 1, Second: 0, FirstWon: (seed+1)%5 < 2})
	}
	first := rating.Fit(games, 2).Comparisons[0]
	longer := league{strengths: []float64{first.Gap, 0}, seeds: int(seeds * first.Growth), copies: 1}
	dice := rand.New(rand.NewPCG(4, 4))
	separated := 0
	for range trials {
		if longer.fit(dice).Comparisons[0].Separated {
			separated++
		}
	}
	if first.Separated || separated < 65 || separated > 95 {
		t.Errorf("%+v: then separated in %d of %d", first, separated, trials)
	}
}
