package adviser

import (
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// isWorthShowing leaves out the memories that the present already states, or has made stale.
func (a secondAdviser) isWorthShowing(memory engine.Memory) bool {
	if a.mind.Compact() && !a.isFresh(memory) {
		return false
	}
	isLatest := memory.Turn >= a.Turn-1
	switch fact := memory.Fact.(type) {
	case shadows.Moved, shadows.ClueGiven, shadows.FootstepsHeard:
		return false
	case shadows.Searched, shadows.Sprinted:
		return isLatest
	case shadows.ExitClosing:
		return fact.Last >= a.Turn
	case shadows.Sighted:
		return !a.isLastSeenIn(fact.Who, memory.Turn)
	case shadows.Heard:
		return !a.isLastSeenIn(fact.Who, memory.Turn)
	case shadows.Shown:
		return !a.isLastSeenIn(fact.Who, memory.Turn)
	default:
		return true
	}
}

// For how many turns a memory is of use to the full mind.
const (
	// The present states what has come of most results.
	resultTurns = 2
	traceTurns  = 4
	// A teammate's last message may be a plan that still stands.
	messageTurns     = 3
	lastMessageTurns = 8
)

// isFresh is false of what has stopped mattering. An arrest, and a seat's own notes, never do.
func (a secondAdviser) isFresh(memory engine.Memory) bool {
	age := a.Turn - memory.Turn
	switch fact := memory.Fact.(type) {
	case shadows.Arrested, shadows.Found, engine.Wrote:
		return true
	case shadows.Arrived, shadows.Hid, shadows.CacheSeen, shadows.Released, shadows.TokenEarned:
		return age <= 1
	case shadows.TrailLaid:
		return age <= a.Rules.ClueEvery
	case shadows.Testified, shadows.Witnessed, shadows.Climbed, shadows.Pinpointed:
		return age <= traceTurns
	case engine.Said:
		return age <= messageTurns || age <= lastMessageTurns && !a.hasSpokenSince(fact.Speaker, memory.Turn)
	default:
		return age <= resultTurns
	}
}

// isOldArrest is true of one that matters only to a route that leads there again.
func (a secondAdviser) isOldArrest(memory engine.Memory) bool {
	arrest, isArrest := memory.Fact.(shadows.Arrested)
	return isArrest && arrest.Release < a.Turn
}

// lastingImportance keeps old words from being recalled: they are plans that newer ones have replaced.
func lastingImportance(fact engine.Fact) float64 {
	if source := fact.Source(); source == engine.Own || source == engine.Told {
		return 0
	}
	return importance(fact)
}

func (a secondAdviser) hasSpokenSince(speaker engine.SeatID, turn int) bool {
	return slices.ContainsFunc(a.observation.Memories, func(memory engine.Memory) bool {
		said, isSpeech := memory.Fact.(engine.Said)
		return isSpeech && said.Speaker == speaker && memory.Turn > turn
	})
}

// kindOf is in the words of the rules.
func (a secondAdviser) kindOf(fact engine.Fact) engine.Kind {
	switch fact := fact.(type) {
	case shadows.TokenEarned:
		if a.Rules.NoSharperClue {
			return "sprints_earned"
		}
	case shadows.Arrived:
		if a.isOpponent(fact.Place) {
			return "reached_last_known_spot"
		}
	}
	return fact.Kind()
}

func (a secondAdviser) isOpponent(target engine.Target) bool {
	return slices.ContainsFunc(a.Opponents, func(known shadows.Opponent) bool { return engine.Target(known.ID) == target })
}

// placesNamedIn gives the id of each place that words call by another name.
func (a secondAdviser) placesNamedIn(text string) map[string]district.PlaceID {
	ids := map[string]district.PlaceID{}
	for _, place := range a.Places {
		if place.Name != "" && strings.Contains(text, place.Name) && !strings.EqualFold(place.Name, string(place.ID)) {
			ids[engine.Clip(place.Name, longestName)] = place.ID
		}
	}
	return ids
}

func (a secondAdviser) isLastSeenIn(who engine.SeatID, turn int) bool {
	return slices.ContainsFunc(a.Opponents, func(known shadows.Opponent) bool {
		return known.ID == who && known.LastSeen != nil && known.LastSeen.Sighting.Turn == turn
	})
}

// trace is any fact that puts someone somewhere. It has a spot if the fact has a node, and otherwise an area and a point.
type trace struct {
	Who         engine.SeatID    `json:"who"`
	Spot        engine.Target    `json:"spot,omitempty"`
	Approaching engine.Target    `json:"about_to_reach,omitempty"`
	From        engine.Target    `json:"from,omitempty"`
	Area        district.PlaceID `json:"area,omitempty"`
	East        *int             `json:"east,omitempty"`
	North       *int             `json:"north,omitempty"`
	Carrying    bool             `json:"with_seal,omitempty"`
	Witness     engine.Target    `json:"witness,omitempty"`
	SeenTurn    int              `json:"seen_in_turn,omitempty"`
	Going       district.Compass `json:"going,omitempty"`
}

func traceAt(who engine.SeatID, area district.PlaceID, point district.Point, carrying bool) trace {
	return trace{Who: who, Area: area, East: new(point.X.Metres()), North: new(point.Y.Metres()), Carrying: carrying}
}

// traceIn is false for a fact of another sort.
func (a secondAdviser) traceIn(fact engine.Fact) (trace, bool) {
	switch fact := fact.(type) {
	case shadows.Sighted:
		if !a.Rules.SharedSight {
			return traceAt(fact.Who, fact.Area, fact.Point, fact.Carrying), true
		}
		if fact.Point != a.District.Nodes[fact.Node] {
			return trace{Who: fact.Who, Approaching: a.spot(fact.Node), Carrying: fact.Carrying}, true
		}
		return trace{Who: fact.Who, Spot: a.spot(fact.Node), Carrying: fact.Carrying}, true
	case shadows.Moved:
		return traceAt(fact.Who, a.District.AreaOf(fact.To), fact.To, false), true
	case shadows.Pinpointed:
		return traceAt(fact.Who, fact.Area, fact.Point, fact.Carrying), true
	case shadows.Heard:
		return trace{Who: fact.Who, Spot: a.spot(fact.Node)}, true
	case shadows.Shown:
		return trace{Who: fact.Who, Spot: a.spot(fact.Node)}, true
	case shadows.Climbed:
		return trace{Who: fact.Who, From: a.spot(fact.Node)}, true
	case shadows.Hid:
		return trace{Who: fact.Who, Spot: a.NameOf(fact.Hideout)}, true
	case shadows.Witnessed:
		return trace{Who: fact.Who, Witness: a.spot(fact.Corner)}, true
	case shadows.Testified:
		return trace{Who: fact.Who, Witness: a.spot(fact.Corner), SeenTurn: fact.Turn, Going: fact.Heading}, true
	default:
		return trace{}, false
	}
}

// reword gives a fact without the engine's centimetres, nodes, ticks and signals.
func (a secondAdviser) reword(fact engine.Fact) agent.Fields {
	if found, isTrace := a.traceIn(fact); isTrace {
		return agent.FieldsOf(found)
	}
	switch fact := fact.(type) {
	case engine.Said:
		return agent.FieldsOf(struct {
			Speaker engine.SeatID               `json:"speaker"`
			Text    string                      `json:"text"`
			Places  map[string]district.PlaceID `json:"places,omitempty"`
		}{fact.Speaker, fact.Text, a.placesNamedIn(fact.Text)})
	case shadows.FootstepsHeard:
		return agent.FieldsOf(footsteps{Hearer: fact.Hearer, Direction: fact.Direction})
	case engine.Refused:
		fact.Target = a.NameOf(fact.Target)
		return agent.FieldsOf(fact)
	case shadows.Failed:
		fact.Target = a.NameOf(fact.Target)
		return agent.FieldsOf(fact)
	case shadows.Arrived:
		if a.isOpponent(fact.Place) {
			return agent.Keyed("reason", string(fact.Place)+" slipped out of sight, and may be hiding near or have gone on")
		}
		fact.Place = a.NameOf(fact.Place)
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
			Reason    string           `json:"reason,omitempty"`
		}{fact.Shadow, fact.Detective, fact.Area, fact.Release, a.whyArrested(fact)})
	case shadows.CacheSeen:
		return agent.FieldsOf(struct {
			shadows.CacheSeen
			Reason string `json:"reason,omitempty"`
		}{fact, a.whyEmpty(fact)})
	default:
		return agent.FieldsOf(fact)
	}
}
