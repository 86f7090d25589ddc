// Package forecast works out where a seat's opponents can be. What the seat knows goes in. Out come the places
// that each opponent can have reached, now and after this turn, and who gets to a point first.
// Bots plan with it, the map draws it, and the prompt states it.
//
// It never rules out where an opponent really is, unless their false trail has misled it, by a clue or by silence. It keeps
// traces: each says where someone was at some moment, and how much ground they can have covered since.
package forecast

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Forecast is what follows from one seat's knowledge, as a turn is being decided.
type Forecast struct {
	// Opponents are in the order of the situation's.
	Opponents []Opponent
	// Thefts has an entry for each seal that is out of its cache. Only a detective's forecast has any.
	Thefts []Theft

	situation *shadows.Situation
}

// Opponent is where one of the other team can be.
type Opponent struct {
	ID engine.SeatID
	shadows.Powers
	// Release is the turn in which a prisoner acts again, and 0 for someone at large.
	Release int
	// Traces all hold at once, and the most exact is first. With none, the opponent can be anywhere.
	Traces []Trace
	// Pace is a turn's walk with empty hands, and Dash the most that can be covered in this turn.
	Pace, Dash district.Length
}

// Of makes the forecast of a seat from its situation and its memories. It keeps the situation, which must not change.
func Of(situation *shadows.Situation, memories []engine.Memory) Forecast {
	f := Forecast{situation: situation, Opponents: make([]Opponent, len(situation.Opponents))}
	past := recall(situation, memories)
	for i := range situation.Opponents {
		f.Opponents[i] = past.opponent(i)
	}
	if situation.You.Team == shadows.Detectives {
		f.Thefts = past.thefts(f.Opponents)
	}
	return f
}

// Opponent returns nil for anyone who is not of the other team.
func (f *Forecast) Opponent(id engine.SeatID) *Opponent {
	for i := range f.Opponents {
		if f.Opponents[i].ID == id {
			return &f.Opponents[i]
		}
	}
	return nil
}

// Latest is the most exact trace, if there is any.
func (o *Opponent) Latest() (*Trace, bool) {
	if len(o.Traces) == 0 {
		return nil, false
	}
	return &o.Traces[0], true
}

// Gap is the least that the opponent has still to walk to a node. It is 0 wherever the traces allow them to be now.
func (o *Opponent) Gap(node district.NodeID) district.Length {
	var gap district.Length
	for i := range o.Traces {
		trace := &o.Traces[i]
		gap = max(gap, trace.WalkTo(node)-trace.Covered)
	}
	return gap
}
