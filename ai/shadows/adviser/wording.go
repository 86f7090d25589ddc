package adviser

import (
	"slices"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// isWorthShowing leaves out the memories that the present already states, or has made stale.
func (b briefing) isWorthShowing(memory engine.Memory) bool {
	isLatest := memory.Turn >= b.Turn-1
	switch fact := memory.Fact.(type) {
	case shadows.Moved, shadows.ClueGiven, shadows.FootstepsHeard:
		return false
	case shadows.Searched, shadows.Sprinted:
		return isLatest
	case shadows.ExitClosing:
		return fact.Last >= b.Turn
	case shadows.Sighted:
		return !b.isLastSeenIn(fact.Who, memory.Turn)
	case shadows.Heard:
		return !b.isLastSeenIn(fact.Who, memory.Turn)
	case shadows.Shown:
		return !b.isLastSeenIn(fact.Who, memory.Turn)
	default:
		return true
	}
}

func (b briefing) isLastSeenIn(who engine.SeatID, turn int) bool {
	return slices.ContainsFunc(b.Opponents, func(known shadows.Opponent) bool {
		return known.ID == who && known.LastSeen != nil && known.LastSeen.Sighting.Turn == turn
	})
}

// trace is any fact that puts someone somewhere. It has a spot if the fact has a node, and otherwise an area and a point.
type trace struct {
	Who      engine.SeatID    `json:"who"`
	Spot     engine.Target    `json:"spot,omitempty"`
	From     engine.Target    `json:"from,omitempty"`
	Area     district.PlaceID `json:"area,omitempty"`
	East     *int             `json:"east,omitempty"`
	North    *int             `json:"north,omitempty"`
	Carrying bool             `json:"with_seal,omitempty"`
	Witness  engine.Target    `json:"witness,omitempty"`
	SeenTurn int              `json:"seen_in_turn,omitempty"`
	Going    district.Compass `json:"going,omitempty"`
}

func traceAt(who engine.SeatID, area district.PlaceID, point district.Point, carrying bool) trace {
	return trace{Who: who, Area: area, East: new(point.X.Metres()), North: new(point.Y.Metres()), Carrying: carrying}
}

// traceIn is false for a fact of another sort.
func (b briefing) traceIn(fact engine.Fact) (trace, bool) {
	switch fact := fact.(type) {
	case shadows.Sighted:
		if !b.Rules.SharedSight {
			return traceAt(fact.Who, fact.Area, fact.Point, fact.Carrying), true
		}
		return trace{Who: fact.Who, Spot: b.spot(fact.Node), Carrying: fact.Carrying}, true
	case shadows.Pinpointed:
		return traceAt(fact.Who, fact.Area, fact.Point, fact.Carrying), true
	case shadows.Heard:
		return trace{Who: fact.Who, Spot: b.spot(fact.Node)}, true
	case shadows.Shown:
		return trace{Who: fact.Who, Spot: b.spot(fact.Node)}, true
	case shadows.Climbed:
		return trace{Who: fact.Who, From: b.spot(fact.Node)}, true
	case shadows.Hid:
		return trace{Who: fact.Who, Spot: b.NameOf(fact.Hideout)}, true
	case shadows.Witnessed:
		return trace{Who: fact.Who, Witness: b.spot(fact.Corner)}, true
	case shadows.Testified:
		return trace{Who: fact.Who, Witness: b.spot(fact.Corner), SeenTurn: fact.Turn, Going: fact.Heading}, true
	default:
		return trace{}, false
	}
}

// reword gives a fact without the engine's centimetres, nodes, ticks and signals.
func (b briefing) reword(fact engine.Fact) agent.Fields {
	if found, isTrace := b.traceIn(fact); isTrace {
		return agent.FieldsOf(found)
	}
	switch fact := fact.(type) {
	case engine.Said:
		return agent.FieldsOf(engine.Said{Speaker: fact.Speaker, Text: fact.Text})
	case engine.Refused:
		fact.Target = b.NameOf(fact.Target)
		return agent.FieldsOf(fact)
	case shadows.Failed:
		fact.Target = b.NameOf(fact.Target)
		return agent.FieldsOf(fact)
	case shadows.Arrived:
		fact.Place = b.NameOf(fact.Place)
		return agent.FieldsOf(fact)
	case shadows.Searched:
		fact.Hideouts = nil
		return agent.FieldsOf(fact)
	case shadows.Arrested:
		return agent.FieldsOf(struct {
			Shadow    engine.SeatID    `json:"shadow"`
			Detective engine.SeatID    `json:"detective"`
			Area      district.PlaceID `json:"area"`
			Release   int              `json:"release_turn"`
		}{fact.Shadow, fact.Detective, fact.Area, fact.Release})
	default:
		return agent.FieldsOf(fact)
	}
}
