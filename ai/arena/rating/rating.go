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
	// the gap is real. One under SmallestGap is taken as that.
	Growth float64
}

// SmallestGap is the least that is worth telling, in points: a win rate of about 54%.
const SmallestGap = 30

// Table is a fit.
type Table struct {
	Ratings     []Estimate
	Advantage   Estimate
	Comparisons []Comparison
}

// prior is the variance of a strength before any game, in log odds. It keeps a player who never
// loses finite, and weighs about as much as half a game.
const prior = 9

const resamples = 400

// Fit rates so many players.
func Fit(games []Game, players int) (t Table) {
	var seeds [][]Game
	for start, i := 0, 1; i <= len(games); i++ {
		if i == len(games) || games[i].Seed != games[start].Seed {
			seeds, start = append(seeds, games[start:i]), i
		}
	}
	best, covariance := maximise(tallyOf(seeds, players, nil), make([]float64, players+1))
	dice, samples := rand.New(rand.NewPCG(1, uint64(len(games)))), make([][]float64, resamples)
	for i := range samples {
		samples[i], _ = maximise(tallyOf(seeds, players, dice), slices.Clone(best))
	}
	f := fit{best, covariance, samples}
	for player := range players {
		contrast := append(slices.Repeat([]float64{-1 / float64(players)}, players), 0)
		contrast[player]++
		e, _ := f.estimate(contrast)
		t.Ratings = append(t.Ratings, Estimate{Average + e.Value, Average + e.Low, Average + e.High})
	}
	t.Advantage, _ = f.estimate(append(make([]float64, players), 1))
	z := math.Sqrt2 * math.Erfinv(1-0.05/float64(max(players*(players-1)/2, 1)))
	for a := range players {
		for b := range a {
			c, contrast := Comparison{Better: a, Worse: b}, make([]float64, players+1)
			if best[b] >= best[a] {
				c.Better, c.Worse = b, a
			}
			contrast[c.Better], contrast[c.Worse] = 1, -1
			e, deviation := f.estimate(contrast)
			const power = 0.8416
			c.Gap, c.Separated, c.Growth = e.Value, e.Value > z*deviation, math.Pow((z+power)*deviation/max(e.Value, SmallestGap), 2)
			t.Comparisons = append(t.Comparisons, c)
		}
	}
	return t
}

// fit has the strengths and then the advantage, in log odds, for the games and for each resample of their seeds.
type fit struct {
	best                []float64
	covariance, samples [][]float64
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// estimate takes the bootstrap's percentiles. Resampling cannot see an upset that never happened,
// so where the likelihood's own interval is a third wider, that is taken instead.
func (f fit) estimate(contrast []float64) (e Estimate, deviation float64) {
	var variance, spread float64
	value, values := dot(contrast, f.best), make([]float64, len(f.samples))
	for i, row := range f.covariance {
		variance += contrast[i] * dot(contrast, row)
	}
	for i, sample := range f.samples {
		values[i] = dot(contrast, sample)
		spread += (values[i] - value) * (values[i] - value) / float64(len(values))
	}
	slices.Sort(values)
	tail, half := len(values)/40-1, 1.96*math.Sqrt(max(variance, 0))
	low, high := min(values[tail], value), max(values[len(values)-1-tail], value)
	if 2*half > (high-low)*4/3 {
		low, high = value-half, value+half
	}
	return Estimate{Points * value, Points * low, Points * high}, Points * math.Sqrt(max(variance, spread))
}

// tally has the games and the first's wins, by first and second player.
type tally [][][2]float64

// tallyOf counts every seed once or, given dice, as many drawn with replacement.
func tallyOf(seeds [][]Game, players int, dice *rand.Rand) tally {
	t := make(tally, players)
	for i := range t {
		t[i] = make([][2]float64, players)
	}
	for _, games := range seeds {
		if dice != nil {
			games = seeds[dice.IntN(len(seeds))]
		}
		for _, g := range games {
			cell := &t[g.First][g.Second]
			if cell[0]++; g.FirstWon {
				cell[1]++
			}
		}
	}
	return t
}

// maximise climbs the posterior by Newton's method from a start, which it changes.
func maximise(t tally, at []float64) (best []float64, covariance [][]float64) {
	side := len(t)
	for range 200 {
		slope, curvature := make([]float64, len(at)), make([][]float64, len(at))
		for i := range at {
			slope[i], curvature[i] = -at[i]/prior, make([]float64, len(at))
			curvature[i][i] = 1.0 / prior
		}
		for a := range t {
			for b, cell := range t[a] {
				p, terms, signs := 1/(1+math.Exp(at[b]-at[a]-at[side])), [3]int{a, b, side}, [3]float64{1, -1, 1}
				for i, term := range terms {
					slope[term] += signs[i] * (cell[1] - cell[0]*p)
					for k, other := range terms {
						curvature[term][other] += signs[i] * signs[k] * cell[0] * p * (1 - p)
					}
				}
			}
		}
		covariance = invert(curvature)
		steps, longest := make([]float64, len(at)), 0.0
		for i := range at {
			steps[i] = dot(covariance[i], slope)
			longest = max(longest, math.Abs(steps[i]))
		}
		for i := range at {
			at[i] += steps[i] / max(longest, 1)
		}
		if longest < 1e-6 {
			break
		}
	}
	return at, covariance
}

// invert works in place on a positive definite matrix, which needs no pivoting.
func invert(m [][]float64) [][]float64 {
	for k := range m {
		pivot := m[k][k]
		m[k][k] = 1
		for j := range m {
			m[k][j] /= pivot
		}
		for i := range m {
			if factor := m[i][k]; i != k {
				m[i][k] = 0
				for j := range m {
					m[i][j] -= factor * m[k][j]
				}
			}
		}
	}
	return m
}
