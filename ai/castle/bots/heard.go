package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// heard is a statement, and where and when it was made.
type heard struct {
	castle.Statement
	speaker   engine.SeatID
	day, turn int
	// toAll is true if everyone heard it.
	toAll bool
}

// hearing says whether only what was said before everyone counts.
type hearing bool

const (
	anywhere  hearing = false
	beforeAll hearing = true
)

// wasCited reports whether anyone has given some grounds. The guest's own testimony is as it knows it, with no witness.
func (p *planning) wasCited(grounds castle.Grounds, where hearing) bool {
	return slices.ContainsFunc(p.heard, func(h heard) bool { return (h.toAll || where == anywhere) && p.groundsOf(h) == grounds })
}

// wasCitedToday reports whether some grounds have been given today, among those who would hear them now.
// The same testimony from another witness counts, unless it is the guest's own.
func (p *planning) wasCitedToday(grounds castle.Grounds) bool {
	return slices.ContainsFunc(p.talk(), func(h heard) bool {
		cited := p.groundsOf(h)
		if grounds.Witness != "" {
			cited.Witness = grounds.Witness
		}
		return cited == grounds
	})
}

// groundsOf returns those of a statement as this guest would give them.
func (p *planning) groundsOf(h heard) castle.Grounds {
	grounds := h.Grounds
	if grounds.Kind.IsTestimony() && grounds.Witness == "" {
		grounds.Witness = h.speaker
	}
	if grounds.Witness == p.You.ID {
		grounds.Witness = ""
	}
	return grounds
}

// today lists the statements of this day.
func (p *planning) today() []heard {
	first := len(p.heard)
	for first > 0 && p.heard[first-1].day == p.Day {
		first--
	}
	return p.heard[first:]
}

// talk lists today's statements at the table or, in free time, in the rooms.
func (p *planning) talk() []heard {
	today := p.today()
	if p.Phase == castle.FreeTime {
		return today
	}
	first := len(today)
	for first > 0 && today[first-1].toAll {
		first--
	}
	return today[first:]
}

// hasSaid reports whether the guest has made such a statement in this talk.
func (p *planning) hasSaid(matches func(castle.Statement) bool) bool {
	return slices.ContainsFunc(p.talk(), func(h heard) bool { return h.speaker == p.You.ID && matches(h.Statement) })
}
