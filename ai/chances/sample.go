package chances

import (
	"cmp"
	"math"

	"stiny/engine"
)

// sample is the first so many playouts from one position.
type sample struct {
	from *Position
	// held has the decisions of the first turn, if they are given.
	held Decisions
	// settledByHeld is the team that those make sure of winning, if any. It is known from the first playout on.
	settledByHeld engine.Team
	// wins has the result of each playout for the first team.
	wins []float64
	work work
}

// isOver is true of a match that has ended, which needs no playouts.
func (s *sample) isOver() bool { return s.from.game.Outcome() != nil }

// winner is the team that is sure to win, if one is.
func (s *sample) winner() engine.Team { return cmp.Or(s.settledByHeld, s.from.settledFor(s.from.game)) }

func (s *sample) isCertain() bool { return s.winner() != "" }

// evenPlayouts is how many wins, and as many losses, are added to those played. Without them a few lucky playouts
// would claim a certainty that is not there.
const evenPlayouts = 1

// chance is that of the first team.
func (s *sample) chance() float64 {
	if !s.isCertain() {
		return shareOf(s.wins, evenPlayouts)
	}
	if s.winner() == s.from.team {
		return 1
	}
	return 0
}

// shareOf is the mean of some results, after adding so many wins and as many losses.
func shareOf(wins []float64, added float64) float64 {
	sum := added
	for _, win := range wins {
		sum += win
	}
	return sum / (float64(len(wins)) + 2*added)
}

func (s *sample) point() Point {
	return Point{Turn: s.from.Played(), Chance: s.chance(), Playouts: len(s.wins)}
}

// workUpTo is about what it would take to have so many playouts.
func (s *sample) workUpTo(playouts int) work {
	if len(s.wins) == 0 || playouts <= len(s.wins) {
		return 0
	}
	return s.work * work(playouts-len(s.wins)) / work(len(s.wins))
}

// variance is that of the sample's chance.
func (s *sample) variance() float64 {
	if s.isCertain() {
		return 0
	}
	chance := s.chance()
	return chance * (1 - chance) / float64(len(s.wins))
}

// Difference is how far one chance lies above another, with an interval that holds the truth 95 times in 100.
type Difference struct {
	Estimate float64 `json:"estimate"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
}

// Clear is false if the interval covers zero, so that the difference may be noise.
func (d Difference) Clear() bool { return d.Low > 0 || d.High < 0 }

// Reversed is the same difference as the other team sees it.
func (d Difference) Reversed() Difference {
	// Negating a zero would print as -0.
	return Difference{Estimate: 0 - d.Estimate, Low: 0 - d.High, High: 0 - d.Low}
}

// Percent rounds a chance, so that the two teams' add up to 100. Only a certainty is 0 or 100.
func Percent(chance float64) int {
	// The first rounding takes off the error of a subtraction, which could tip a half either way.
	percent := int(math.RoundToEven(math.Round(chance*1e6) / 1e4))
	if chance > 0 && chance < 1 {
		return min(max(percent, 1), 99)
	}
	return percent
}

// Margin is the most points that a chance from so many playouts is off by, 95 times in 100.
func Margin(playouts int) int {
	const widestDeviation = 0.5
	return int(math.Ceil(100 * widthFor(1) * widestDeviation / math.Sqrt(float64(playouts))))
}

// InPoints rounds a difference that ends at a chance. The estimate is the step between the two as [Percent] shows them.
func (d Difference) InPoints(end float64) (estimate, low, high int) {
	start := math.Round((end-d.Estimate)*1e9) / 1e9
	estimate = Percent(end) - Percent(start)
	return estimate, min(int(math.Round(100*d.Low)), estimate), max(int(math.Round(100*d.High)), estimate)
}

// contrast is the step from one sample to another.
type contrast struct {
	from, to *sample
}

func (c contrast) estimate() float64 { return c.to.chance() - c.from.chance() }

// playouts is how many the smaller sample has. One that is over does not count.
func (c contrast) playouts() int {
	if c.to.isOver() {
		return len(c.from.wins)
	}
	return min(len(c.from.wins), len(c.to.wins))
}

// standardError is the smaller, the more often playouts with the same seed end alike.
func (c contrast) standardError() float64 {
	variance := c.from.variance() + c.to.variance()
	pairs := min(len(c.from.wins), len(c.to.wins))
	if pairs == 0 || c.from.isCertain() && c.to.isCertain() {
		return math.Sqrt(variance)
	}
	from, to := c.from.wins[:pairs], c.to.wins[:pairs]
	fromShare, toShare := shareOf(from, 0), shareOf(to, 0)
	products := 0.0
	for i := range pairs {
		products += (from[i] - fromShare) * (to[i] - toShare)
	}
	covariance := products / float64(pairs+2*evenPlayouts)
	variance -= 2 * covariance / float64(max(len(c.from.wins), len(c.to.wins)))
	// No error is smaller than one playout.
	return max(math.Sqrt(max(variance, 0)), 1/float64(pairs))
}

// difference has an interval of a width, in standard errors on each side.
func (c contrast) difference(width float64) Difference {
	estimate, margin := c.estimate(), width*c.standardError()
	return Difference{Estimate: estimate, Low: max(estimate-margin, -1), High: min(estimate+margin, 1)}
}

// widthFor is how many standard errors on each side make so many intervals hold all at once, 95 times in 100.
func widthFor(intervals int) float64 {
	const risk = 0.05
	return math.Sqrt2 * math.Erfcinv(risk/float64(max(intervals, 1)))
}
