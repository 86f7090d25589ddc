// Package rating fits Bradley–Terry strengths, with a term for the advantage of a side. Who
// beat whom on which seed goes in; ratings, their intervals and the comparisons come out.
package rating

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Game is one result. First had the side that the advantage is of.
type Game struct {
	// Seed groups the games that were dealt alike. Those of one seed must come together.
	Seed          int32
	First, Second uint8
	FirstWon      bool
}

// Points is a rating's unit: 400 are odds of ten to one.
const Points = 400 / math.Ln10

// Average is the mean of all the players' ratings.
const Average = 1000

// SmallestGap is the least that is worth telling, in points: a win rate of about 54%.
const SmallestGap = 30

const (
	// resamples is how often the seeds are drawn again to find an interval.
	resamples = 400
	// falseAlarms is the chance that any two of several equal players are called different.
	falseAlarms = 0.05
	// z95 standard errors on both sides hold 95% of a normal distribution, and 80% of it lies below z80.
	z95 = 1.96
	z80 = 0.8416
)

// Estimate is a value with its 95% interval, in points.
type Estimate struct {
	Value float64 `json:"rating"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Comparison is of two players, the better rated first.
type Comparison struct {
	Better, Worse int
	Gap           float64
	// Separated allows for the number of comparisons, so that equal players have a 5% chance of any.
	Separated bool
	// Growth is how many times the present matches would separate them four times in five, if
	// the gap is real. A gap under SmallestGap is taken as that.
	Growth float64
}

// Table is the outcome of a fit.
type Table struct {
	Ratings     []Estimate
	Advantage   Estimate
	Comparisons []Comparison
}

// Fit rates so many players. The same games always give the same table.
func Fit(games []Game, players int) Table {
	fitted := newFit(games, players)
	table := Table{Advantage: fitted.advantage()}
	for player := range players {
		table.Ratings = append(table.Ratings, fitted.rating(player))
	}
	pairs := max(players*(players-1)/2, 1)
	threshold := math.Sqrt2 * math.Erfinv(1-falseAlarms/float64(pairs))
	for later := range players {
		for earlier := range later {
			table.Comparisons = append(table.Comparisons, fitted.compare(earlier, later, threshold))
		}
	}
	return table
}

// fit has the most likely parameters: each player's strength and then the advantage, in log odds.
type fit struct {
	players    int
	best       []float64
	covariance matrix
	// samples has the most likely parameters for each resample of the seeds.
	samples [][]float64
}

func newFit(games []Game, players int) fit {
	seeds := groupBySeed(games)
	all := newTally(players)
	all.add(games)
	best, covariance := maximise(all, make([]float64, players+1))

	dice := rand.New(rand.NewPCG(1, uint64(len(games))))
	samples := make([][]float64, resamples)
	for i := range samples {
		drawn := newTally(players)
		for range seeds {
			drawn.add(seeds[dice.IntN(len(seeds))])
		}
		samples[i], _ = maximise(drawn, slices.Clone(best))
	}
	return fit{players: players, best: best, covariance: covariance, samples: samples}
}

func groupBySeed(games []Game) [][]Game {
	var seeds [][]Game
	start := 0
	for end := 1; end <= len(games); end++ {
		if end == len(games) || games[end].Seed != games[start].Seed {
			seeds = append(seeds, games[start:end])
			start = end
		}
	}
	return seeds
}

// rating is a player's strength less the mean of all, around Average.
func (f fit) rating(player int) Estimate {
	weights := make([]float64, len(f.best))
	for i := range f.players {
		weights[i] = -1 / float64(f.players)
	}
	weights[player]++
	lead, _ := f.estimate(weights)
	return Estimate{Value: Average + lead.Value, Low: Average + lead.Low, High: Average + lead.High}
}

func (f fit) advantage() Estimate {
	weights := make([]float64, len(f.best))
	weights[f.players] = 1
	advantage, _ := f.estimate(weights)
	return advantage
}

// compare separates two players if their gap is more than so many standard errors. Of equals, the first is the better.
func (f fit) compare(first, second int, threshold float64) Comparison {
	better, worse := second, first
	if f.best[first] >= f.best[second] {
		better, worse = first, second
	}
	weights := make([]float64, len(f.best))
	weights[better] = 1
	weights[worse] = -1
	gap, standardError := f.estimate(weights)
	detectableGap := (threshold + z80) * standardError
	return Comparison{
		Better:    better,
		Worse:     worse,
		Gap:       gap.Value,
		Separated: gap.Value > threshold*standardError,
		Growth:    math.Pow(detectableGap/max(gap.Value, SmallestGap), 2),
	}
}

// estimate is of a weighted sum of the parameters. Its interval is the resamples' percentiles. Resampling cannot
// see an upset that never happened, so where the likelihood's own interval is a third wider, that is taken instead.
func (f fit) estimate(weights []float64) (estimate Estimate, standardError float64) {
	value := dot(weights, f.best)
	var likelihoodVariance float64
	for i, row := range f.covariance {
		likelihoodVariance += weights[i] * dot(weights, row)
	}
	var resampledVariance float64
	resampled := make([]float64, len(f.samples))
	for i, sample := range f.samples {
		resampled[i] = dot(weights, sample)
		deviation := resampled[i] - value
		resampledVariance += deviation * deviation / float64(len(resampled))
	}
	slices.Sort(resampled)

	// A fortieth of the resamples lies beyond each end of a 95% interval.
	tail := len(resampled)/40 - 1
	low := min(resampled[tail], value)
	high := max(resampled[len(resampled)-1-tail], value)
	halfWidth := z95 * math.Sqrt(max(likelihoodVariance, 0))
	if 2*halfWidth > (high-low)*4/3 {
		low = value - halfWidth
		high = value + halfWidth
	}
	estimate = Estimate{Value: Points * value, Low: Points * low, High: Points * high}
	return estimate, Points * math.Sqrt(max(likelihoodVariance, resampledVariance))
}
