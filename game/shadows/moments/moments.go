// Package moments finds the moments of the pursuit. A turn goes in, as one viewer knows it. Out come its moments, a title and the
// stakes of each, those that are worth a scene, and the tension.
package moments

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/moment"
)

// The kinds of moments. Other is the one who is arrested, found, diverted, passed to, seen, missed or let down.
const (
	Theft     moment.Kind = "theft"
	Pass      moment.Kind = "pass"
	Delivery  moment.Kind = "delivery"
	Mark      moment.Kind = "mark"
	Climb     moment.Kind = "climb"
	Arrest    moment.Kind = "arrest"
	Closure   moment.Kind = "closure"
	Diversion moment.Kind = "diversion"
	// Alarm is a theft as the detectives know it, with no Who.
	Alarm moment.Kind = "alarm"
	// Find is the arrest of a Shadow who was hiding.
	Find       moment.Kind = "find"
	FalseTrail moment.Kind = "false_trail"
	Hiding     moment.Kind = "hiding"
	Sighting   moment.Kind = "sighting"
	NearMiss   moment.Kind = "near_miss"
	BrokenPact moment.Kind = "broken_pact"
)

// Kinds lists them.
var Kinds = []moment.Kind{
	Theft, Alarm, Pass, Delivery, Mark, Climb, Arrest, Closure, Diversion, Find, FalseTrail, Hiding, Sighting, NearMiss, BrokenPact,
}

// Turn is one that has been played, as a viewer knows it.
type Turn struct {
	District *district.District
	// Before is the view of the turn before, and View that of this one.
	Before, View *shadows.View
}

// IsArrest is true of a find too.
func IsArrest(m moment.Moment) bool { return m.Kind == Arrest || m.Kind == Find }

// Subject is whom to look at: the Shadow in an arrest or a near miss, and else whoever acted. An alarm has none.
func Subject(m moment.Moment) engine.SeatID {
	if IsArrest(m) || m.Kind == NearMiss {
		return m.Other
	}
	return m.Who
}

// Moments lists the alarms and those whose actor the viewer knows, in the order in which they happened.
func (t Turn) Moments() []moment.Moment {
	var found []moment.Moment
	for fact := range t.View.Latest() {
		if m := t.momentOf(fact); m.Who != "" || m.Kind == Alarm {
			found = append(found, m)
		}
	}
	found = append(found, t.nearMisses()...)
	found = append(found, t.sightings(found)...)
	for i := range found {
		found[i].Turn = t.View.Played
		found[i].Weight = t.weightOf(found[i])
	}
	slices.SortStableFunc(found, func(a, b moment.Moment) int { return cmp.Compare(a.Tick, b.Tick) })
	return found
}

func (t Turn) momentOf(fact engine.Fact) moment.Moment {
	switch fact := fact.(type) {
	case shadows.SealTaken:
		if t.View.Team == shadows.Detectives {
			return moment.Moment{Kind: Alarm, Place: fact.Cache, Tick: street.Ticks}
		}
		return moment.Moment{Kind: Theft, Who: fact.By, Place: fact.Cache, Tick: street.Ticks}
	case shadows.SealDelivered:
		return moment.Moment{Kind: Delivery, Who: fact.By, Place: fact.Exit, Tick: street.Ticks}
	case shadows.SealPassed:
		return moment.Moment{Kind: Pass, Who: fact.From, Other: fact.To}
	case shadows.SealMarked:
		place, _ := t.District.Place(fact.Cache)
		return moment.Moment{Kind: Mark, Who: fact.Who, Place: fact.Cache, Tick: t.tickNearest(fact.Who, t.District.Nodes[place.Node])}
	case shadows.Climbed:
		return moment.Moment{Kind: Climb, Who: fact.Who, Place: fact.Area}
	case shadows.TrailLaid:
		return moment.Moment{Kind: FalseTrail, Who: fact.Who, Place: fact.Area}
	case shadows.Hid:
		return t.hiding(fact)
	case shadows.Diverted:
		return moment.Moment{Kind: Diversion, Who: fact.Shadow, Other: fact.Detective}
	case shadows.ExitClosing:
		return moment.Moment{Kind: Closure, Who: t.closerOf(fact.Exit), Place: fact.Exit}
	case shadows.PactChanged:
		return brokenPact(fact.Pact)
	case shadows.Arrested:
		arrest := moment.Moment{Kind: Arrest, Who: fact.Detective, Other: fact.Shadow, Place: fact.Area, Tick: fact.Tick}
		if t.wasHiding(fact) {
			arrest.Kind = Find
		}
		return arrest
	}
	return moment.Moment{}
}

func (t Turn) weightOf(m moment.Moment) moment.Weight {
	switch m.Kind {
	case Delivery:
		return moment.Decisive
	case Arrest, Find:
		if t.Carries(m.Other) || t.View.Outcome != nil {
			return moment.Decisive
		}
		return moment.Major
	case Theft, Alarm:
		return moment.Major
	case Pass, Diversion, Closure, BrokenPact, Climb, FalseTrail:
		return moment.Notable
	}
	if t.Carries(m.Who) || m.Other != "" && t.Carries(m.Other) {
		return moment.Notable
	}
	return moment.Slight
}

// Carries reports whether the viewer knows that someone had a seal while everyone moved, which is after passes and before thefts.
func (t Turn) Carries(seat engine.SeatID) bool {
	carrying := t.Before.Figure(seat).Carrying
	var prisoner engine.SeatID
	for fact := range t.View.Latest() {
		switch fact := fact.(type) {
		case shadows.SealPassed:
			if fact.From == seat || fact.To == seat {
				carrying = fact.To == seat
			}
		case shadows.Sighted:
			if fact.Who == seat && fact.Tick < street.Ticks && t.View.Team == shadows.Detectives {
				carrying = fact.Carrying
			}
		case shadows.Arrested:
			prisoner = fact.Shadow
		case shadows.SealReturned:
			if prisoner == seat {
				return true
			}
		}
	}
	return carrying
}

// tickNearest is the first at which the viewer knows someone to have been nearest to a point.
func (t Turn) tickNearest(seat engine.SeatID, point district.Point) int {
	nearest := street.Ticks
	least := district.Unreachable
	for tick, spot := range t.View.Figure(seat).Track {
		if spot != nil && spot.Point.Distance(point) < least {
			least = spot.Point.Distance(point)
			nearest = tick
		}
	}
	return nearest
}

// hiding is dated by the arrival at the hideout. One who is found in the same turn has only that moment.
func (t Turn) hiding(hid shadows.Hid) moment.Moment {
	hider := t.View.Figure(hid.Who)
	if hider.Location == nil {
		return moment.Moment{}
	}
	return moment.Moment{Kind: Hiding, Who: hid.Who, Place: hid.Area, Tick: t.tickNearest(hid.Who, hider.Location.Point)}
}

// IsBroken is true of a pact whose holder never came. A bot's loose terms promise nothing.
func IsBroken(pact shadows.Pact) bool {
	return pact.State == shadows.Lapsed && !pact.Loose && pact.Kept != nil && !*pact.Kept
}

func brokenPact(pact shadows.Pact) moment.Moment {
	if !IsBroken(pact) {
		return moment.Moment{}
	}
	broken := moment.Moment{Kind: BrokenPact, Who: pact.Who, Place: district.PlaceID(pact.Covers), Tick: street.Ticks}
	if pact.By != pact.Who {
		broken.Other = pact.By
	}
	return broken
}

// closerOf is empty unless the view shows everything.
func (t Turn) closerOf(exit district.PlaceID) engine.SeatID {
	for fact := range t.View.Latest() {
		if acted, isAct := fact.(shadows.Acted); isAct && acted.Action == shadows.CloseExit && acted.Target == engine.Target(exit) {
			return acted.Who
		}
	}
	return ""
}

// HasFind reports whether a search found someone. It needs no district.
func (t Turn) HasFind() bool {
	for fact := range t.View.Latest() {
		if arrest, isArrest := fact.(shadows.Arrested); isArrest && t.wasHiding(arrest) {
			return true
		}
	}
	return false
}

// wasHiding goes by the report of the search for the detectives, and by who hid for everyone else.
func (t Turn) wasHiding(arrest shadows.Arrested) bool {
	for fact := range t.View.Latest() {
		search, _ := fact.(shadows.Searched)
		if t.View.Team == shadows.Detectives && search.Found && search.Who == arrest.Detective {
			return true
		}
	}
	return t.IsHidden(arrest.Shadow, arrest.Tick)
}

// IsHidden reports whether the viewer knows that a Shadow was in a hideout at a tick, or on the way into one.
func (t Turn) IsHidden(shadow engine.SeatID, tick int) bool {
	for fact := range t.View.Latest() {
		if hid, _ := fact.(shadows.Hid); hid.Who == shadow {
			return true
		}
	}
	track := t.View.Figure(shadow).Track
	stayed := track[0] != nil && track[tick] != nil && track[0].Point == track[tick].Point
	return t.Before.Figure(shadow).Hidden && stayed
}
