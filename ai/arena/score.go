package arena

import (
	"fmt"
	"math"

	"stiny/engine"
	"stiny/engine/shadows"
)

// Score counts wins.
type Score struct {
	Matches int                 `json:"matches"`
	Wins    map[engine.Team]int `json:"wins"`
}

func (s *Score) add(winner engine.Team) {
	if s.Wins == nil {
		s.Wins = map[engine.Team]int{shadows.Detectives: 0, shadows.Shadows: 0}
	}
	s.Matches++
	s.Wins[winner]++
}

// Share is a team's part of the wins.
func (s Score) Share(team engine.Team) float64 { return float64(s.Wins[team]) / float64(s.Matches) }

// Describe gives a team's share with its interval.
func (s Score) Describe(team engine.Team) string {
	i := Wilson(s.Wins[team], s.Matches)
	return fmt.Sprintf("%.1f%% (%.0f–%.0f)", 100*s.Share(team), 100*i.Low, 100*i.High)
}

// Interval bounds a share.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Wilson is the 95% score interval of at least one trial.
func Wilson(successes, trials int) Interval {
	const z = 1.959964
	k, n := float64(successes), float64(trials)
	middle, half := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
	return Interval{max(middle-half, 0), min(middle+half, 1)}
}
