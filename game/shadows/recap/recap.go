// Package recap looks back on a match of the pursuit. The views of its turns go in; out come its turning points, why it ended as
// it did, what each character did, and the closest call.
package recap

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/story"
)

// Match is a finished one.
type Match struct {
	District *district.District
	Rules    shadows.Rules
	// Views show everything: the deal, and then each turn.
	Views []*shadows.View
}

// Event is a turning point, and the spot where it happened.
type Event struct {
	moment.Moment
	Point district.Point
}

func (m Match) last() *shadows.View { return m.Views[len(m.Views)-1] }

func (m Match) name(seat engine.SeatID) string {
	if seat == "" {
		return ""
	}
	return m.last().Figure(seat).Name
}

// IsArrest is true of a find too.
func (e Event) IsArrest() bool { return moments.IsArrest(e.Moment) }

func (m Match) turn(number int) moments.Turn {
	return moments.Turn{District: m.District, Before: m.Views[number-1], View: m.Views[number]}
}

// untold are the kinds of moments that are too common to be turning points.
var untold = []moment.Kind{moments.FalseTrail, moments.Hiding, moments.Sighting, moments.NearMiss}

// Events lists the turning points of the whole match.
func (m Match) Events() []Event {
	var events []Event
	for turn := 1; turn < len(m.Views); turn++ {
		for _, happened := range m.turn(turn).Moments() {
			if slices.Contains(untold, happened.Kind) {
				continue
			}
			track := m.Views[turn].Figure(moments.Subject(happened)).Track
			if exit, known := m.District.Place(happened.Place); known && happened.Kind == moments.Closure {
				events = append(events, Event{Moment: happened, Point: m.District.Nodes[exit.Node]})
			} else if spot := track[happened.Tick]; spot != nil {
				events = append(events, Event{Moment: happened, Point: spot.Point})
			}
		}
	}
	return events
}

// Tell words an event briefly.
func (m Match) Tell(event Event) string {
	return locale.Fill(locale.Of("moment", event.Kind), locale.Args{Who: m.name(event.Who), Other: m.name(event.Other)})
}

// Where names the place nearest to an event.
func (m Match) Where(event Event) string {
	if event.Place != "" {
		return story.PlaceName(m.District, event.Place)
	}
	return m.placeNear(event.Point)
}

func (m Match) placeNear(point district.Point) string {
	return story.PlaceName(m.District, m.District.AreaOf(point))
}

// Why says in a sentence what decided the match. The events must be the match's own.
func (m Match) Why(events []Event) string {
	switch m.last().Outcome.Reason {
	case shadows.SealsDelivered:
		return m.whyDelivered(events)
	case shadows.CaughtWithSeals:
		return m.whyCaught(events)
	case shadows.AllArrested:
		return m.whyAllArrested(events)
	}
	return m.whyTimeRanOut(events)
}

func lastOf(events []Event, matches func(Event) bool) (event Event, found bool) {
	for _, event := range slices.Backward(events) {
		if matches(event) {
			return event, true
		}
	}
	return Event{}, false
}

func (m Match) whyDelivered(events []Event) string {
	delivery, found := lastOf(events, func(event Event) bool { return event.Kind == moments.Delivery })
	if !found {
		return ""
	}
	nearest := district.Unreachable
	var who string
	for _, detective := range m.last().Figures[:district.TeamSize] {
		if distance := detective.Location.Point.Distance(delivery.Point); distance < nearest {
			nearest = distance
			who = detective.Name
		}
	}
	args := locale.Args{Who: m.name(delivery.Who), Place: m.Where(delivery), Other: who, Count: nearest.Metres()}
	return locale.Fill("why.delivered", args)
}

func (m Match) whyCaught(events []Event) string {
	catch, found := lastOf(events, func(event Event) bool { return event.IsArrest() && m.turn(event.Turn).Carries(event.Other) })
	if !found {
		return ""
	}
	args := locale.Args{Who: m.name(catch.Who), Other: m.name(catch.Other)}
	args.Place, args.Count = m.nearestExit(catch.Point)
	if args.Count <= m.Rules.ArrestReach.Metres() {
		return locale.Fill("why.caught_at_exit", args)
	}
	return locale.Fill("why.caught", args)
}

func (m Match) whyAllArrested(events []Event) string {
	arrest, found := lastOf(events, Event.IsArrest)
	if !found {
		return ""
	}
	return locale.Fill("why.all_arrested", locale.Args{Who: m.name(arrest.Who), Other: m.name(arrest.Other), Place: m.Where(arrest)})
}

func (m Match) whyTimeRanOut(events []Event) string {
	view := m.last()
	missing := m.Rules.SealsToWin - view.SealsThatAre(shadows.Delivered)
	nearest := locale.Args{Count: district.Unreachable.Metres()}
	for _, figure := range view.Figures {
		if !figure.Carrying {
			continue
		}
		if exit, metres := m.nearestExit(figure.Location.Point); metres < nearest.Count {
			nearest = locale.Args{Who: figure.Name, Place: exit, Count: metres}
		}
	}
	_, anyTheft := lastOf(events, func(event Event) bool { return event.Kind == moments.Theft })
	beganWithTheft := slices.ContainsFunc(m.Views[0].Seals, func(seal shadows.Seal) bool { return seal.State != shadows.AtSite })
	switch {
	case nearest.Who != "" && missing == 1 && nearest.Count <= m.Rules.ArrestReach.Metres():
		return locale.Fill("why.too_late_at_exit", nearest)
	case nearest.Who != "" && missing == 1:
		return locale.Fill("why.too_late", nearest)
	case !anyTheft && !beganWithTheft:
		return locale.Text("why.no_theft")
	}
	return locale.Fill("why.short", locale.Args{Count: missing})
}

// nearestExit names it, and gives the straight line to it.
func (m Match) nearestExit(point district.Point) (name string, metres int) {
	least := district.Unreachable
	for _, exit := range m.District.PlacesThatAre(district.Exit) {
		if distance := point.Distance(m.District.Nodes[exit.Node]); distance < least {
			least = distance
			name = exit.Name
		}
	}
	return name, least.Metres()
}
