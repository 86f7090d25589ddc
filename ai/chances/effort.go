package chances

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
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
	// charged, if set, is called each time that playouts have been paid for.
	charged func()
}

// extend plays a sample on until it has so many playouts.
func (e *effort) extend(ctx context.Context, s *sample, playouts int) error {
	first := len(s.wins)
	if s.isOver() || playouts <= first {
		return nil
	}
	if first == 0 && s.held != nil {
		s.settledByHeld = s.from.settledBy(s.held)
	}
	results, err := e.playAll(playouts-first, func(i int) (playout, error) { return s.from.playOut(ctx, first+i, s.held) })
	if err != nil {
		return err
	}
	for _, result := range results {
		s.wins = append(s.wins, result.win)
		s.work += result.work
	}
	return nil
}

// playAll plays so many playouts side by side, and charges them.
func (e *effort) playAll(count int, play func(i int) (playout, error)) ([]playout, error) {
	results := make([]playout, count)
	var group errgroup.Group
	group.SetLimit(cmp.Or(e.workers, runtime.GOMAXPROCS(0)))
	for i := range results {
		group.Go(func() (err error) {
			results[i], err = play(i)
			return err
		})
	}
	err := group.Wait()
	for _, result := range results {
		e.spent += result.work
	}
	if e.charged != nil {
		e.charged()
	}
	return results, err
}

// fill gives a sample so many playouts, or fewer if they would take more than a limit.
func (e *effort) fill(ctx context.Context, s *sample, playouts int, limit work) error {
	if err := e.extend(ctx, s, fewestPlayouts); err != nil || s.isOver() {
		return err
	}
	affordable := int(limit * work(len(s.wins)) / s.work)
	return e.extend(ctx, s, min(playouts, affordable))
}

// smallestSwing is the least difference that is worth telling.
const smallestSwing = 0.12

// looksPerContrast widens the intervals of a race, which looks at each contrast several times and so gives noise more chances.
const looksPerContrast = 4

// race spends playouts on the contrasts that seem large, until each is clear or has faded, or a limit of work is reached.
// It passes over those that are no longer wanted. It returns the width that an interval then needs: see [widthFor].
func (e *effort) race(ctx context.Context, contrasts []contrast, limit work, wanted func(contrast, float64) bool) (float64, error) {
	width := widthFor(looksPerContrast * len(contrasts))
	for {
		var open []contrast
		for _, c := range contrasts {
			affordable := e.spent+c.from.workUpTo(c.nextPlayouts())+c.to.workUpTo(c.nextPlayouts()) <= limit
			if affordable && c.isInDoubt(width) && wanted(c, width) {
				open = append(open, c)
			}
		}
		if len(open) == 0 {
			return width, nil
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
func (c contrast) isWorthTelling(width float64) bool { return c.isLarge() && c.strength() > width }

// isInDoubt is true of one that is large, and may yet be either noise or clear.
func (c contrast) isInDoubt(width float64) bool {
	strengthAtBest := c.strength() * math.Sqrt(mostPlayouts/float64(c.playouts()))
	return c.isLarge() && c.strength() <= width && c.nextPlayouts() <= mostPlayouts && strengthAtBest > width
}
