package forecast

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
)

// placing is a remembered moment at which an opponent was on a node, or walking to it.
type placing struct {
	who        engine.SeatID
	turn, tick int
	node       district.NodeID
}

// placingIn reads a memory. Only where sight is shared do the facts say enough.
func placingIn(memory *engine.Memory) (placing, bool) {
	switch fact := memory.Fact.(type) {
	case shadows.Sighted:
		return placing{who: fact.Who, turn: memory.Turn, tick: fact.Tick, node: fact.Node}, true
	case shadows.Heard:
		return placing{who: fact.Who, turn: memory.Turn, tick: street.Ticks, node: fact.Node}, true
	case shadows.Shown:
		return placing{who: fact.Who, turn: memory.Turn, tick: street.Ticks, node: fact.Node}, true
	case shadows.Testified:
		return placing{who: fact.Who, turn: fact.Turn, tick: fact.Tick, node: fact.Node}, true
	}
	return placing{}, false
}

// alibiTurns is how near in time to a theft a placing is still looked at. In more, one can cross most of a district.
const alibiTurns = 4

// hasAlibi reports whether the opponent with an index was once placed too far from a trace to have left it.
func (p *past) hasAlibi(index int, trace *Trace) bool {
	if !p.Rules.SharedSight {
		return false
	}
	// A witness tells of a moment some turns after it.
	memories := p.memoriesOf(trace.Turn-alibiTurns, trace.Turn+alibiTurns+p.Rules.WitnessMemory)
	for i := range memories {
		placed, isPlacing := placingIn(&memories[i])
		if !isPlacing || placed.who != p.Opponents[index].ID || placed.turn > trace.Turn+alibiTurns {
			continue
		}
		if p.deeds[index].jumpedWithin(min(placed.turn, trace.Turn), max(placed.turn, trace.Turn)) {
			continue
		}
		elsewhere := p.traceOf(index, Seen, placed.turn, placed.tick, []Origin{{Node: placed.node}})
		if !trace.fits(p.District, &elsewhere) {
			return true
		}
	}
	return false
}

// jumpedWithin reports whether there was a climb or a release in any turn from one to another.
func (d *deeds) jumpedWithin(first, last int) bool {
	return slices.ContainsFunc(d.jumpTurns, func(turn int) bool { return turn >= first && turn <= last })
}

// shownAt returns the one Shadow whom a mark showed on a node as a turn ended. With none or several it is empty.
func (p *past) shownAt(node district.NodeID, turn int) engine.SeatID {
	var only engine.SeatID
	for _, memory := range p.memoriesOf(turn, turn) {
		shown, isShown := memory.Fact.(shadows.Shown)
		if !isShown || shown.Node != node {
			continue
		}
		if only != "" {
			return ""
		}
		only = shown.Who
	}
	return only
}
