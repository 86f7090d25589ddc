package arena

import (
	"encoding/json"
	"fmt"
	"math"

	"stiny/engine"
)

// z95 is how many standard errors hold 95% of a normal distribution.
const z95 = 1.959964

// Interval bounds a share.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Wilson is the 95% score interval of at least one trial.
func Wilson(successes, trials float64) Interval {
	const z = z95
	k, n := successes, trials
	middle, half := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
	return Interval{max(middle-half, 0), min(middle+half, 1)}
}

// Rate is a share of wins. Matches on one seed tend to end alike, so its interval counts them for less.
type Rate struct {
	Wins, Matches int
	// The sums of squares and products are over the seeds. w and n count the latest, and are in them.
	ww, wn, nn, w, n float64
	seed             engine.Seed
}

// Note counts a match. Those of one seed must come together.
func (r *Rate) Note(seed engine.Seed, won bool) {
	if seed != r.seed {
		r.w, r.n, r.seed = 0, 0, seed
	}
	r.ww, r.wn, r.nn = r.ww-r.w*r.w, r.wn-r.w*r.n, r.nn-r.n*r.n
	if r.Matches, r.n = r.Matches+1, r.n+1; won {
		r.Wins, r.w = r.Wins+1, r.w+1
	}
	r.ww, r.wn, r.nn = r.ww+r.w*r.w, r.wn+r.w*r.n, r.nn+r.n*r.n
}

// Share is 0 before any match.
func (r Rate) Share() float64 { return float64(r.Wins) / float64(max(r.Matches, 1)) }

// Interval is Wilson's, on the matches divided by the design effect of the seeds. With all won or
// all lost that cannot be estimated, and each seed counts once.
func (r Rate) Interval() Interval {
	if r.Matches == 0 {
		return Interval{0, 1}
	}
	p, n := r.Share(), float64(r.Matches)
	effect := r.nn / n
	if p > 0 && p < 1 {
		effect = max((r.ww-2*p*r.wn+p*p*r.nn)/(n*p*(1-p)), 1)
	}
	return Wilson(p*n/effect, n/effect)
}

// String gives the share with its interval.
func (r Rate) String() string {
	if r.Matches == 0 {
		return "–"
	}
	return fmt.Sprintf("%.1f%% (%.0f–%.0f)", 100*r.Share(), 100*r.Interval().Low, 100*r.Interval().High)
}

// MarshalJSON writes the counts and the interval.
func (r Rate) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Wins    int `json:"wins"`
		Matches int `json:"matches"`
		Interval
	}{r.Wins, r.Matches, r.Interval()})
}
