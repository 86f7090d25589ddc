package recap

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
)

// MomentKind is a kind of turning point.
type MomentKind string

// The kinds of moments.
const (
	Theft     MomentKind = "theft"
	Pass      MomentKind = "pass"
	Delivery  MomentKind = "delivery"
	Mark      MomentKind = "mark"
	Climb     MomentKind = "climb"
	Arrest    MomentKind = "arrest"
	Closure   MomentKind = "closure"
	Diversion MomentKind = "diversion"
	// Find is the arrest of a Shadow who was hiding.
	Find MomentKind = "find"
)

// Moment is a turning point of a match.
type Moment struct {
	Kind MomentKind
	Turn int
	// Who did it, and Other is whom they arrested, diverted or passed a seal to.
	Who, Other engine.SeatID
	// Place is empty for a pass and a diversion.
	Place district.PlaceID
	// tick is unset for a mark, whose fact does not have it.
	tick int
}

// IsArrest is true of a find too.
func (m Moment) IsArrest() bool { return m.Kind == Arrest || m.Kind == Find }

// Subject is whom to look at: the prisoner of an arrest, and else whoever acted.
func (m Moment) Subject() engine.SeatID {
	if m.IsArrest() {
		return m.Other
	}
	return m.Who
}

// MomentsOf lists those of a view's last turn whose actor the viewer knows, in their order. Before is the view of the turn
// before. If it is nil, a Shadow's view may take a find for a plain arrest.
func MomentsOf(before, view *shadows.View) []Moment {
	var moments []Moment
	for fact := range view.Latest() {
		var moment Moment
		switch fact := fact.(type) {
		case shadows.SealTaken:
			moment = Moment{Kind: Theft, Who: fact.By, Place: fact.Cache, tick: street.Ticks}
		case shadows.SealDelivered:
			moment = Moment{Kind: Delivery, Who: fact.By, Place: fact.Exit, tick: street.Ticks}
		case shadows.SealPassed:
			moment = Moment{Kind: Pass, Who: fact.From, Other: fact.To}
		case shadows.SealMarked:
			moment = Moment{Kind: Mark, Who: fact.Who, Place: fact.Cache}
		case shadows.Climbed:
			moment = Moment{Kind: Climb, Who: fact.Who, Place: fact.Area}
		case shadows.Diverted:
			moment = Moment{Kind: Diversion, Who: fact.Shadow, Other: fact.Detective}
		case shadows.ExitClosing:
			moment = Moment{Kind: Closure, Who: closerOf(view, fact.Exit), Place: fact.Exit}
		case shadows.Arrested:
			moment = Moment{Kind: Arrest, Who: fact.Detective, Other: fact.Shadow, Place: fact.Area, tick: fact.Tick}
			if wasHiding(before, view, fact) {
				moment.Kind = Find
			}
		}
		if moment.Who != "" {
			moment.Turn = view.Played
			moments = append(moments, moment)
		}
	}
	return moments
}

// closerOf is empty unless the view shows everything.
func closerOf(view *shadows.View, exit district.PlaceID) engine.SeatID {
	for fact := range view.Latest() {
		if acted, isAct := fact.(shadows.Acted); isAct && acted.Action == shadows.CloseExit && acted.Target == engine.Target(exit) {
			return acted.Who
		}
	}
	return ""
}

// worthAPhoto has the best first.
var worthAPhoto = []MomentKind{Find, Arrest, Delivery, Theft, Pass, Mark, Climb}

// BestOf picks the moment to photograph among those in which one of some seats had a part.
func BestOf(moments []Moment, seats []engine.SeatID) (best Moment, found bool) {
	for _, kind := range worthAPhoto {
		for _, moment := range moments {
			if moment.Kind == kind && (slices.Contains(seats, moment.Who) || slices.Contains(seats, moment.Other)) {
				return moment, true
			}
		}
	}
	return Moment{}, false
}

// TickIn is when in its turn a moment happened, as far as the view of that turn shows.
func (m Moment) TickIn(d *district.District, view *shadows.View) int {
	if m.Kind != Mark {
		return m.tick
	}
	place, _ := d.Place(m.Place)
	nearest := street.Ticks
	least := district.Unreachable
	for tick, spot := range view.Figure(m.Who).Track {
		if spot != nil && spot.Point.Distance(d.Nodes[place.Node]) < least {
			least = spot.Point.Distance(d.Nodes[place.Node])
			nearest = tick
		}
	}
	return nearest
}

// wasHiding goes by the report of the search for the detectives, and by who hid for everyone else.
func wasHiding(before, view *shadows.View, arrest shadows.Arrested) bool {
	for fact := range view.Latest() {
		switch fact := fact.(type) {
		case shadows.Searched:
			if view.Team == shadows.Detectives && fact.Found && fact.Who == arrest.Detective {
				return true
			}
		case shadows.Hid:
			if fact.Who == arrest.Shadow {
				return true
			}
		}
	}
	if before == nil || !before.Figure(arrest.Shadow).Hidden {
		return false
	}
	track := view.Figure(arrest.Shadow).Track
	return track[0] != nil && track[arrest.Tick] != nil && track[0].Point == track[arrest.Tick].Point
}
