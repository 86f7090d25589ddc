package tournament

import (
	"fmt"

	"stiny/ai/arena"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/game/session"
)

// funding starts only the matches that the caps can finish, since a stopped match counts for nobody.
type funding struct {
	pool *llm.Budget
	// finished has what the matches of each pairing have cost, which outranks any estimate.
	finished map[int]costs
	// running has the matches under way.
	running map[int]*commitment
}

// costs sums up some finished matches.
type costs struct {
	matches        int
	total, dearest engine.Money
}

// commitment is what a match has cost, and what is held for the rest of it.
type commitment struct {
	pairing int
	spent   engine.Money
}

// forecast is what a whole match of a pairing is expected to cost.
type forecast struct {
	likely, most engine.Money
	// headroom is the worst case of one call, and unsure is true until a server has shown what a call costs.
	headroom engine.Money
	unsure   bool
}

func (f *funding) noteFinished(pairing int, cost engine.Money) {
	c := f.finished[pairing]
	c.matches++
	c.total += cost
	c.dearest = max(c.dearest, cost)
	f.finished[pairing] = c
}

// forecast trusts the estimate until a match has been played. The next may then be a quarter dearer than any before it.
func (f *funding) forecast(pairing int, e session.Estimate) forecast {
	expected := forecast{likely: e.Likely, most: e.Longest, headroom: e.Headroom, unsure: e.Unsure}
	if c := f.finished[pairing]; c.matches > 0 {
		expected.likely = c.total / engine.Money(c.matches)
		expected.most = c.dearest + c.dearest/4
	}
	return expected
}

// verdict says whether a match may start now. If it may not, it waits for those under way, or else the tournament pauses.
func (f *funding) verdict(next arena.Fixture, spent engine.Money, expect func(pairing int) forecast) (start bool, err error) {
	own := expect(next.Pairing)
	for _, other := range f.running {
		if expect(other.pairing).unsure {
			return false, nil
		}
	}
	if own.most == 0 {
		return true, nil
	}
	left, reason, err := f.pool.Left()
	if err != nil {
		return false, err
	}
	// Alone, a match needs only its likely cost: waiting would free no more.
	if len(f.running) == 0 {
		needed := max(own.likely-spent, 0) + own.headroom
		if needed > left {
			return false, &engine.Pause{Reason: reason, Cause: &Shortfall{Match: next.Number, Needed: needed, Left: left, Reason: reason}}
		}
		return true, nil
	}
	needed := max(own.most-spent, 0) + own.headroom
	for _, other := range f.running {
		theirs := expect(other.pairing)
		needed += max(theirs.most-other.spent, 0) + theirs.headroom
	}
	return needed <= left, nil
}

// Shortfall is the cause of a pause: a match that is not started, since a cap could not finish it.
type Shortfall struct {
	Match        int
	Needed, Left engine.Money
	Reason       engine.Reason
}

func (s *Shortfall) Error() string {
	limit := "the tournament's cap"
	if s.Reason == engine.OverCampaign {
		limit = "the campaign"
	}
	return fmt.Sprintf("match %d needs about %s to finish and %s has %s left, so it is not started", s.Match+1, s.Needed, limit, s.Left)
}
