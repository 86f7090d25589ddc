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
	const zSquared = z95 * z95
	failures := trials - successes
	middle := (successes + zSquared/2) / (trials + zSquared)
	halfWidth := z95 * math.Sqrt(successes*failures/trials+zSquared/4) / (trials + zSquared)
	return Interval{Low: max(middle-halfWidth, 0), High: min(middle+halfWidth, 1)}
}

// Rate is a share of wins. Matches on one seed tend to end alike, so its interval counts them for less.
type Rate struct {
	Wins, Matches int

	// seed is the latest, and seedWins and seedMatches count only its matches.
	seed                  engine.Seed
	seedWins, seedMatches float64
	// These are sums over all the seeds, the latest included.
	winsSquared, winsTimesMatches, matchesSquared float64
}

// Add counts a match. Those of one seed must come together.
func (r *Rate) Add(seed engine.Seed, won bool) {
	if seed != r.seed {
		r.seed = seed
		r.seedWins = 0
		r.seedMatches = 0
	}
	// The seed's counts are taken out of the sums, and put back once they have grown.
	r.addSeedToSums(-1)
	r.Matches++
	r.seedMatches++
	if won {
		r.Wins++
		r.seedWins++
	}
	r.addSeedToSums(+1)
}

func (r *Rate) addSeedToSums(sign float64) {
	r.winsSquared += sign * r.seedWins * r.seedWins
	r.winsTimesMatches += sign * r.seedWins * r.seedMatches
	r.matchesSquared += sign * r.seedMatches * r.seedMatches
}

// Share is 0 before any match.
func (r Rate) Share() float64 { return float64(r.Wins) / float64(max(r.Matches, 1)) }

// Interval is Wilson's, on as many independent matches as these are worth.
func (r Rate) Interval() Interval {
	if r.Matches == 0 {
		return Interval{Low: 0, High: 1}
	}
	matches := float64(r.Matches)
	effect := r.designEffect()
	return Wilson(r.Share()*matches/effect, matches/effect)
}

// designEffect is how many of these matches are worth one independent match.
func (r Rate) designEffect() float64 {
	share := r.Share()
	matches := float64(r.Matches)
	if share <= 0 || share >= 1 {
		// With all won or all lost there is no variance to compare, and each seed counts once.
		return r.matchesSquared / matches
	}
	varianceOfSeeds := r.winsSquared - 2*share*r.winsTimesMatches + share*share*r.matchesSquared
	varianceIfIndependent := matches * share * (1 - share)
	return max(varianceOfSeeds/varianceIfIndependent, 1)
}

// String gives the share with its interval.
func (r Rate) String() string {
	if r.Matches == 0 {
		return "–"
	}
	interval := r.Interval()
	return fmt.Sprintf("%.1f%% (%.0f–%.0f)", 100*r.Share(), 100*interval.Low, 100*interval.High)
}

// MarshalJSON writes the counts and the interval.
func (r Rate) MarshalJSON() ([]byte, error) {
	type stored struct {
		Wins    int `json:"wins"`
		Matches int `json:"matches"`
		Interval
	}
	return json.Marshal(stored{Wins: r.Wins, Matches: r.Matches, Interval: r.Interval()})
}
