package chances

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// DefaultBudget is the most that a match is analysed in, with a review of one player, counted in matches between planners.
const DefaultBudget = 1000

// The shares of a budget. The rest is a margin, since the work of a planner match is itself an estimate.
const (
	// graphShare is for the points, and analysisShare for those and the turning points together.
	graphShare    = 0.42
	analysisShare = 0.6
	reviewShare   = 0.22
	compareShare  = 0.5
	// pointShare is the most that one point takes before it is in doubt.
	pointShare = 0.048
)

// Counts of playouts.
const (
	pointPlayouts  = 32
	fewestPlayouts = 8
	mostPlayouts   = 256
)

// effort plays the playouts of one piece of work, and keeps their account.
type effort struct {
	// workers is 0 for every core.
	workers       int
	budget, spent work
}

// extend plays a sample on until it has so many playouts.
func (e *effort) extend(ctx context.Context, s *sample, playouts int) error {
	first := len(s.wins)
	if s.isCertain() || playouts <= first {
		return nil
	}
	results := make([]playout, playouts-first)
	var group errgroup.Group
	group.SetLimit(cmp.Or(e.workers, runtime.GOMAXPROCS(0)))
	for i := range results {
		group.Go(func() (err error) {
			results[i], err = s.from.playOut(ctx, first+i, s.held)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, result := range results {
		s.wins = append(s.wins, result.win)
		s.work += result.work
		e.spent += result.work
	}
	return nil
}

// longestMatch is in decisions. A budget does not grow further with the length of a match between planners.
const longestMatch = 4000

// setBudget measures a planner match by so many playouts from the deal, which it returns.
func (e *effort) setBudget(ctx context.Context, deal *Position, matches, playouts int) (*sample, error) {
	opening := &sample{from: deal}
	if err := e.extend(ctx, opening, fewestPlayouts); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(opening.wins, func(win float64) bool { return win != halfAWin }) {
		return nil, fmt.Errorf("planners do not end a match under these rules within %d turns, so it has no chances", longestPlayout)
	}
	if err := e.extend(ctx, opening, min(playouts, int(pointShare*float64(matches)))); err != nil {
		return nil, err
	}
	ofMatch := min(opening.work/work(len(opening.wins)), longestMatch*deal.workOfDecision(0))
	e.budget = work(matches) * ofMatch
	return opening, nil
}

func (e *effort) share(share float64) work { return work(share * float64(e.budget)) }

// fill gives a sample so many playouts, or fewer if they would take more than a limit.
func (e *effort) fill(ctx context.Context, s *sample, playouts int, limit work) error {
	if err := e.extend(ctx, s, fewestPlayouts); err != nil || s.isCertain() {
		return err
	}
	affordable := int(limit * work(len(s.wins)) / s.work)
	return e.extend(ctx, s, min(playouts, affordable))
}

// smallestSwing is the least difference that is worth telling.
const smallestSwing = 0.12

// looksPerContrast widens the intervals of a race, which looks at each contrast several times and so gives noise more chances.
const looksPerContrast = 2

// race spends playouts on the contrasts that seem large, until each is clear or has faded, or a limit of work is reached.
// It passes over those that are no longer wanted. It returns how many standard errors an interval then needs.
func (e *effort) race(ctx context.Context, contrasts []contrast, limit work, wanted func(c contrast, errors float64) bool) (float64, error) {
	errors := errorsFor(looksPerContrast * len(contrasts))
	for {
		var open []contrast
		for _, c := range contrasts {
			affordable := e.spent+c.from.workUpTo(c.nextPlayouts())+c.to.workUpTo(c.nextPlayouts()) <= limit
			if affordable && c.isInDoubt(errors) && wanted(c, errors) {
				open = append(open, c)
			}
		}
		if len(open) == 0 {
			return errors, nil
		}
		leader := slices.MaxFunc(open, func(a, b contrast) int { return cmp.Compare(a.strength(), b.strength()) })
		playouts := leader.nextPlayouts()
		if err := e.extend(ctx, leader.from, playouts); err != nil {
			return 0, err
		}
		if err := e.extend(ctx, leader.to, playouts); err != nil {
			return 0, err
		}
	}
}

// strength is the size of a contrast in standard errors.
func (c contrast) strength() float64 { return math.Abs(c.estimate()) / c.standardError() }

func (c contrast) nextPlayouts() int { return c.playouts() + min(c.playouts(), pointPlayouts) }

func (c contrast) isLarge() bool { return math.Abs(c.estimate()) >= smallestSwing }

// isWorthTelling is true of a contrast that is large, and cannot be noise.
func (c contrast) isWorthTelling(errors float64) bool { return c.isLarge() && c.strength() > errors }

// isInDoubt is true of one that is large, and may yet be either noise or clear.
func (c contrast) isInDoubt(errors float64) bool {
	strengthAtBest := c.strength() * math.Sqrt(mostPlayouts/float64(c.playouts()))
	return c.isLarge() && c.strength() <= errors && c.nextPlayouts() <= mostPlayouts && strengthAtBest > errors
}
