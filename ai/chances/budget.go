package chances

import (
	"cmp"
	"context"

	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/games"
)

// DefaultBudget is the most that a match is analysed in, with a review of one player, counted in matches between planners.
const DefaultBudget = 1000

// The shares of a budget. The rest is a margin, since the work of a planner match is itself an estimate.
const (
	// graphShare is for the points, and analysisShare for those and the turning points together.
	graphShare    = 0.4
	analysisShare = 0.58
	reviewShare   = 0.22
	compareShare  = 0.5
	// pointShare is the most that one point takes before it is in doubt.
	pointShare = 0.048
)

func (e *effort) share(share float64) work { return work(share * float64(e.budget)) }

func (m *Match) budget() int { return cmp.Or(m.Budget, DefaultBudget) }

// The limits of measuring a match between planners.
const (
	// measuringShare is the share of a budget that goes on it.
	measuringShare = 0.024
	fewestMeasured = 2
	// longestMatch is in decisions. A budget does not grow further with the length of a match.
	longestMatch = 2000
)

// begin starts a piece of work, whose budget it sets.
func (m *Match) begin(ctx context.Context) (*effort, error) {
	if m.measuredFor != m.budget() {
		if err := m.measurePlannerMatch(ctx); err != nil {
			return nil, err
		}
	}
	// The measuring is left out of the account, so that no result depends on whether it had been done before.
	return &effort{workers: m.Workers, budget: work(m.budget()) * m.plannerMatch}, nil
}

// measurePlannerMatch plays other deals, since this match's own may be a quick or a slow one.
func (m *Match) measurePlannerMatch(ctx context.Context) error {
	e := &effort{workers: m.Workers}
	count := max(int(measuringShare*float64(m.budget())), fewestMeasured)
	results, err := e.playAll(count, func(i int) (playout, error) {
		deal, err := m.otherDeal(engine.Seed(i))
		if err != nil {
			return playout{}, err
		}
		return deal.playOut(ctx, i, nil)
	})
	if err != nil {
		return err
	}
	unfinished := 0
	for _, result := range results {
		if result.win == halfAWin {
			unfinished++
		}
	}
	if 2*unfinished > count {
		return fault.New("planners seldom end a match under these rules within %d turns, so it has no chances", longestPlayout)
	}
	m.plannerMatch = min(e.spent/work(count), longestMatch*m.last.workOfDecision(0))
	m.measuredFor = m.budget()
	return nil
}

// otherDeal is the match's own if it began from a set position.
func (m *Match) otherDeal(seed engine.Seed) (*Position, error) {
	if m.setup.Opening != nil {
		return m.kept[0], nil
	}
	setup := m.setup
	setup.Seed = seed
	game, err := games.Deal(setup)
	if err != nil {
		return nil, err
	}
	return PositionOf(setup, game)
}
