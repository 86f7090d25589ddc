package match

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync/atomic"

	"stiny/ai/chances"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/commentary"
	"stiny/game/locale"
	"stiny/game/screens/graph"
	"stiny/game/story"
)

// NoChances is the [Config.ChancesBudget] that works none out.
const NoChances = -1

// chancesWork works a match's chances out in the background. A seat's player has no way to them before the end: their
// updates hold no position, and package chances refuses their run.
type chancesWork struct {
	budget  int
	details story.Details
	account func(record.Transcript) brief.Account
	ctx     context.Context
	stop    context.CancelFunc

	// report has only points until the analysis is done.
	report commentary.Report
	// estimating is true while a live position is being played on.
	estimating bool
	// analysing is true from the start of the whole match's analysis, and done once all of it is known.
	analysing, done bool
	// sketch has the points of an analysis that is under way.
	sketch atomic.Pointer[[]chances.Point]
	// failure is shown in place of the graph.
	failure error

	inBar, atEnd graph.Graph
}

func (m *Match) prepareChances(config Config) {
	c := &m.chances
	c.budget = config.ChancesBudget
	c.details = config.Details
	c.account = config.Account
	c.ctx, c.stop = context.WithCancel(m.Jobs.Context())
	c.report.Teams = m.descriptor().Teams
}

// followChances begins whatever work is due, and never waits. It is called only while a graph is on the screen.
func (m *Match) followChances() {
	c := &m.chances
	if sketch := c.sketch.Swap(nil); sketch != nil && !c.isAnalysed() {
		c.report.Points = *sketch
	}
	switch {
	case c.analysing || c.failure != nil:
	case m.replay != nil || m.Stopped() != nil && m.Playback.Settled().Outcome != nil:
		m.analyseRun()
	case !c.estimating:
		m.estimateLatest()
	}
}

// isAnalysed is true once the whole graph and its turning points are known.
func (c *chancesWork) isAnalysed() bool { return c.report.TurningPoints != nil }

// spacingOfDearPoints is in turns. The garbage of a point jerks several slow frames, so the gaps are filled once the camera rests.
const spacingOfDearPoints = 4

// estimateLatest takes one position at a time on one goroutine, the latest first, so that a quick match leaves gaps and never waits.
func (m *Match) estimateLatest() {
	c := &m.chances
	spacing := 1
	if m.framesAreDear() {
		spacing = spacingOfDearPoints
	}
	for _, update := range slices.Backward(m.Playback.History) {
		position := update.Position
		if position == nil {
			return
		}
		if c.hasPointNearer(spacing, update.Played) || !position.IsTelling() {
			continue
		}
		c.estimating = true
		estimate := func(ctx context.Context) (chances.Point, error) { return position.Point(ctx, 1) }
		if m.framesAreDear() {
			estimate = position.LeisurelyPoint
		}
		m.Jobs.Start(func() func() {
			point, err := estimate(c.ctx)
			return func() { c.addPoint(point, err) }
		})
		return
	}
}

// hasPointNearer reports whether a point is less than so many turns from a turn.
func (c *chancesWork) hasPointNearer(turns, turn int) bool {
	at, _ := c.pointAfter(turn - turns + 1)
	return at < len(c.report.Points) && c.report.Points[at].Turn < turn+turns
}

// pointAfter returns the index that the point of a turn has, or belongs at.
func (c *chancesWork) pointAfter(turn int) (at int, known bool) {
	return slices.BinarySearchFunc(c.report.Points, turn, func(point chances.Point, turn int) int { return cmp.Compare(point.Turn, turn) })
}

func (c *chancesWork) addPoint(point chances.Point, err error) {
	c.estimating = false
	if c.analysing {
		return
	}
	c.failure = err
	if at, known := c.pointAfter(point.Turn); err == nil && !known {
		c.report.Points = slices.Insert(c.report.Points, at, point)
	}
}

// analyseRun shows the turning points as soon as they are known, and then looks for the player's moves.
func (m *Match) analyseRun() {
	c := &m.chances
	c.analysing = true
	hasGraph := len(c.report.Points) > 0
	m.Jobs.Start(func() func() {
		run, err := chances.Open(m.Dir)
		if err != nil {
			return func() { c.failure = err }
		}
		run.Budget = c.budget
		// The other cores are left to the window.
		run.Workers = max(runtime.GOMAXPROCS(0)/2, 1)
		if !hasGraph {
			run.Sketched = func(points []chances.Point) { c.sketch.Store(&points) }
		}
		analysis, err := run.Analyse(c.ctx)
		if err != nil {
			return func() { c.failure = err }
		}
		commentator := commentary.New(run.History(), m.narration, c.details, c.account)
		report := commentator.Report(analysis.InOrderOfTime(), nil)
		return func() {
			c.report = report
			c.done = !run.WasAttended()
			if !c.done {
				m.reviewRun(run, commentator)
			}
		}
	})
}

func (m *Match) reviewRun(run *chances.Run, commentator commentary.Commentator) {
	c := &m.chances
	m.Jobs.Start(func() func() {
		review, err := run.Review(c.ctx, chances.Attended)
		moves := commentator.Moves(review)
		return func() {
			c.failure = err
			c.report.Review = &review
			c.report.Moves = moves
			c.done = true
		}
	})
}

// excuse says why there is no graph, and is empty if there is one.
func (c *chancesWork) excuse() string {
	switch {
	case errors.Is(c.failure, chances.ErrSecret):
		return locale.Text("chances.secret")
	case c.failure != nil:
		return locale.Explain(c.failure)
	}
	return ""
}
