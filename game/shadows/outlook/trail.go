package outlook

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// The ages, in turns, up to which the map shows what a witness said, and where dogs barked.
const (
	testimonyTurns = 4
	barkingTurns   = 1
)

// Trail is the recent evidence in a view's memories. It needs no forecast, so a view of everything has one too.
type Trail struct {
	// Passings has the latest that each witness has told of each Shadow, the latest first.
	Passings []shadows.Passing
	Barks    []Bark
}

// Bark is where a climb began.
type Bark struct {
	shadows.Climbed
	Age int
}

// TrailOf leaves out whoever has been arrested since.
func TrailOf(view *shadows.View) Trail {
	var trail Trail
	arrested := map[engine.SeatID]bool{}
	for _, memory := range slices.Backward(view.Memories) {
		age := view.Played - memory.Turn
		if age > testimonyTurns {
			break
		}
		switch fact := memory.Fact.(type) {
		case shadows.Arrested:
			arrested[fact.Shadow] = true
		case shadows.Climbed:
			if age <= barkingTurns && !arrested[fact.Who] {
				trail.Barks = append(trail.Barks, Bark{Climbed: fact, Age: age})
			}
		case shadows.Testified:
			isLater := func(other shadows.Passing) bool { return other.Corner == fact.Corner && other.Who == fact.Who }
			if view.Played-fact.Turn <= testimonyTurns && !arrested[fact.Who] && !slices.ContainsFunc(trail.Passings, isLater) {
				trail.Passings = append(trail.Passings, fact.Passing)
			}
		}
	}
	return trail
}

// ToldAt reports whether the witness at a corner has told of anyone.
func (t Trail) ToldAt(corner district.NodeID) bool {
	return slices.ContainsFunc(t.Passings, func(passing shadows.Passing) bool { return passing.Corner == corner })
}
