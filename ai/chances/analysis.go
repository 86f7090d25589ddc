package chances

import (
	"cmp"
	"context"
	"math"
	"slices"

	"stiny/engine"
)

// Analysis is the course of a match's chances.
type Analysis struct {
	// Teams are the game's two. Each chance and each change is that of the first.
	Teams [2]engine.Team `json:"teams"`
	// Points are in the order of their turns, from the deal to the last turn played.
	Points []Point `json:"points"`
	// TurningPoints has the swings that cannot be noise, the largest first.
	TurningPoints []TurningPoint `json:"turning_points"`
}

// InOrderOfTime returns a copy that has the earliest turning point first.
func (a Analysis) InOrderOfTime() Analysis {
	a.TurningPoints = slices.Clone(a.TurningPoints)
	slices.SortFunc(a.TurningPoints, func(a, b TurningPoint) int { return cmp.Compare(a.Last, b.Last) })
	return a
}

// StandsOut reports whether a turning point is the largest of several.
func (a Analysis) StandsOut(point TurningPoint) bool {
	bySize := func(a, b TurningPoint) int { return cmp.Compare(a.Size(), b.Size()) }
	return len(a.TurningPoints) > 1 && point == slices.MaxFunc(a.TurningPoints, bySize)
}

// Point is the chance after a turn. Turn 0 is the deal.
type Point struct {
	Turn   int     `json:"turn"`
	Chance float64 `json:"chance"`
	// Playouts is 0 once the match is over.
	Playouts int `json:"playouts"`
}

// TurningPoint is a swing between two neighbouring points, in the turns from First to Last.
type TurningPoint struct {
	First  int        `json:"first_turn"`
	Last   int        `json:"last_turn"`
	Before float64    `json:"before"`
	After  float64    `json:"after"`
	Change Difference `json:"change"`
}

// Holds reports whether a turn is one of the swing's.
func (t TurningPoint) Holds(turn int) bool { return t.First <= turn && turn <= t.Last }

// Size is the same whichever team gained.
func (t TurningPoint) Size() float64 { return math.Abs(t.Change.Estimate) }

// Gainer is the index of the team that the swing favoured.
func (t TurningPoint) Gainer() int {
	if t.Change.Estimate > 0 {
		return 0
	}
	return 1
}

// At is the chance of the latest point up to a turn.
func (a Analysis) At(turn int) float64 {
	chance := 0.5
	for _, point := range a.Points {
		if point.Turn <= turn {
			chance = point.Chance
		}
	}
	return chance
}

// For turns a chance of the first team into that of any.
func (a Analysis) For(team engine.Team, chance float64) float64 {
	if team == a.Teams[0] {
		return chance
	}
	return 1 - chance
}

// Analyse draws the graph, and then spends more playouts on the swings that seem large.
func (m *Match) Analyse(ctx context.Context) (Analysis, error) {
	e, err := m.begin(ctx)
	if err != nil {
		return Analysis{}, err
	}
	if m.Progress != nil {
		e.charged = func() { m.Progress(min(float64(e.spent)/float64(e.share(analysisShare)), 1)) }
	}
	samples, err := m.sampleGraph(ctx, e)
	if err != nil {
		return Analysis{}, err
	}
	var swings []contrast
	for i := 1; i < len(samples); i++ {
		swings = append(swings, contrast{from: samples[i-1], to: samples[i]})
	}
	width, err := e.race(ctx, swings, e.share(analysisShare), func(contrast, float64) bool { return true })
	if err != nil {
		return Analysis{}, err
	}

	analysis := Analysis{Teams: m.teams(), Points: pointsOf(samples), TurningPoints: []TurningPoint{}}
	for _, swing := range swings {
		if swing.isWorthTelling(width) {
			analysis.TurningPoints = append(analysis.TurningPoints, TurningPoint{
				First:  swing.from.from.Played() + 1,
				Last:   swing.to.from.Played(),
				Before: swing.from.chance(),
				After:  swing.to.chance(),
				Change: swing.difference(width),
			})
		}
	}
	slices.SortStableFunc(analysis.TurningPoints, func(a, b TurningPoint) int { return cmp.Compare(b.Size(), a.Size()) })
	return analysis, nil
}

func pointsOf(samples []*sample) []Point {
	var points []Point
	for _, s := range samples {
		points = append(points, s.point())
	}
	return points
}

// sampleGraph begins with the two ends, and halves the most promising gap until none is left or its share is spent.
func (m *Match) sampleGraph(ctx context.Context, e *effort) ([]*sample, error) {
	var samples []*sample
	for {
		at, turn, found := m.nextPoint(samples)
		hasBothEnds := len(samples) >= 2
		if !found || hasBothEnds && e.spent >= e.share(graphShare) {
			return samples, nil
		}
		s := &sample{from: m.positionAfter(turn, e)}
		if err := e.fill(ctx, s, pointPlayouts, e.share(pointShare)); err != nil {
			return nil, err
		}
		samples = slices.Insert(samples, at, s)
		if m.Sketched != nil {
			m.Sketched(pointsOf(samples))
		}
	}
}

// lengthWeight makes a gap of a third of the match as promising as the largest swing, so that one which hides two is opened too.
const lengthWeight = 3

// nextPoint returns a turn that has no sample, and the index that its sample belongs at.
func (m *Match) nextPoint(samples []*sample) (at, turn int, found bool) {
	switch len(samples) {
	case 0:
		return 0, 0, true
	case 1:
		return 1, len(m.Turns), len(m.Turns) > 0
	}
	best := 0.0
	for i := 1; i < len(samples); i++ {
		left, _ := slices.BinarySearch(m.telling, samples[i-1].from.Played())
		right, _ := slices.BinarySearch(m.telling, samples[i].from.Played())
		swing := math.Abs(samples[i].chance() - samples[i-1].chance())
		promise := swing + lengthWeight*float64(right-left)/float64(len(m.telling))
		if right-left > 1 && promise > best {
			best = promise
			at, turn, found = i, m.telling[(left+right)/2], true
		}
	}
	return at, turn, found
}
