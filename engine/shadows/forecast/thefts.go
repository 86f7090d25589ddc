package forecast

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
)

// Theft is what the detectives can tell of a seal that is out of its cache.
type Theft struct {
	Seal  shadows.SealID
	Cache district.PlaceID
	// Last is where the seal was last known to be: at the alarm, or in someone's hands.
	Last Trace
	// Suspects are those who can have had it then, and have been at large ever since. Each has the traces that
	// hold if it was them. The seal itself may since have been passed on.
	Suspects []Opponent
}

func (p *past) thefts(opponents []Opponent) []Theft {
	var thefts []Theft
	for _, seal := range p.Seals {
		if seal.State != shadows.Carried {
			continue
		}
		if theft, remembered := p.theftOf(seal.ID, opponents); remembered {
			thefts = append(thefts, theft)
		}
	}
	return thefts
}

// lastHold is when and where a seal was last known to be in someone's hands. The holder is empty if nobody saw who.
type lastHold struct {
	source     Source
	holder     engine.SeatID
	turn, tick int
	node       district.NodeID
}

func (p *past) theftOf(seal shadows.SealID, opponents []Opponent) (Theft, bool) {
	cache, hold := p.lastHoldOf(seal)
	if hold.source == "" {
		return Theft{}, false
	}
	theft := Theft{Seal: seal, Cache: cache}
	origins := []Origin{originAt(p.District, hold.node)}
	for i := range opponents {
		last := p.traceOf(i, hold.source, hold.turn, hold.tick, origins)
		last.Carrying = true
		if i == 0 || last.Covered > theft.Last.Covered {
			theft.Last = last
		}
		if hold.holder != "" && hold.holder != opponents[i].ID {
			continue
		}
		if suspect, possible := p.suspect(i, opponents[i], last); possible {
			theft.Suspects = append(theft.Suspects, suspect)
		}
	}
	return theft, true
}

func (p *past) lastHoldOf(seal shadows.SealID) (cache district.PlaceID, hold lastHold) {
	for _, memory := range slices.Backward(p.Milestones) {
		switch fact := memory.Fact.(type) {
		case shadows.Sighted:
			if fact.Seal == seal && hold.source == "" {
				hold = lastHold{source: Seen, holder: fact.Who, turn: memory.Turn, tick: fact.Tick, node: fact.Node}
			}
		case shadows.SealTaken:
			if fact.Seal != seal {
				continue
			}
			if hold.source == "" {
				place, _ := p.District.Place(fact.Cache)
				hold = lastHold{source: Alarm, turn: memory.Turn, tick: street.Ticks, node: place.Node}
			}
			if hold.source == Alarm && fact.Marked && p.Rules.SharedSight {
				hold.holder = p.shownAt(hold.node, hold.turn)
			}
			return fact.Cache, hold
		}
	}
	return "", hold
}

// suspect adds to an opponent's traces that they had the seal, unless something rules that out. A clue does not, since it can lie.
func (p *past) suspect(index int, opponent Opponent, last Trace) (Opponent, bool) {
	done := &p.deeds[index]
	if opponent.Release > 0 || done.releaseTurn >= last.Turn && done.releaseTurn > 0 || p.hasAlibi(index, &last) {
		return Opponent{}, false
	}
	if done.climbTurn > last.Turn {
		return opponent, true
	}
	traces := []Trace{last}
	for _, trace := range opponent.Traces {
		switch {
		case trace.Source != Clue && !trace.fits(p.District, &last):
			return Opponent{}, false
		case trace.IsExact() && !trace.isBefore(&last):
			traces[0] = trace
		case last.isBefore(&trace) && trace.fits(p.District, &last):
			traces = append(traces, trace)
		}
	}
	opponent.Traces = traces
	return opponent, true
}
