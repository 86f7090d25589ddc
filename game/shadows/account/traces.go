package account

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// trace is something that told a speaker where an opponent was.
type trace struct {
	point district.Point
	// isExact is false for a trace that names only an area, whose place then stands for it.
	isExact bool
}

// tracesBefore lists what a speaker learned in some turns before a message.
func (q inquiry) tracesBefore(m message, turns int) []trace {
	var traces []trace
	for _, event := range q.eventsIn(m.event.Turn-turns, m.event.Turn-1) {
		if slices.Contains(event.Audience, m.speaker.ID) {
			traces = append(traces, q.tracesIn(event)...)
		}
	}
	return traces
}

func (q inquiry) tracesIn(event engine.Event) []trace {
	exactly := func(point district.Point) []trace { return []trace{{point: point, isExact: true}} }
	switch fact := event.Fact.(type) {
	case shadows.Sighted:
		return exactly(fact.Point)
	case shadows.Heard:
		return exactly(fact.Point)
	case shadows.Shown:
		return exactly(fact.Point)
	case shadows.Pinpointed:
		return exactly(fact.Point)
	case shadows.Testified:
		return exactly(fact.Point)
	case shadows.Climbed:
		return exactly(fact.Point)
	case shadows.ClueGiven:
		return q.tracesAt(fact.Areas...)
	case shadows.SealTaken:
		return q.tracesAt(fact.Cache)
	case shadows.SealMarked:
		return q.tracesAt(fact.Cache)
	case shadows.Noticed:
		return q.tracesAt(fact.Area)
	case shadows.Arrested:
		return q.tracesAt(fact.Area)
	}
	return nil
}

func (q inquiry) tracesAt(places ...district.PlaceID) []trace {
	var traces []trace
	for _, place := range places {
		if point, isPlace := q.pointOf(place); isPlace {
			traces = append(traces, trace{point: point})
		}
	}
	return traces
}

// isUnfounded is true only if the record shows both that no opponent was there, and that nothing had lately told the speaker so.
func (q inquiry) isUnfounded(m message, said report, earlier []message) bool {
	own := q.past.after(m.speaker.ID, m.event.Turn-1)
	if said.isPast || said.isUnderway || !own.isKnown || q.heardFootsteps(m, said) {
		return false
	}
	fits := func(point district.Point) bool { return q.gazetteer.fits(said.where, point, own.point) }
	for _, seat := range q.Seats {
		spot := q.past.after(seat.ID, m.event.Turn-1)
		if seat.Team != m.speaker.Team && !spot.isHeld && (!spot.isKnown || fits(spot.point)) {
			return false
		}
	}
	for _, other := range slices.Backward(earlier) {
		if other.event.Turn < m.event.Turn-freshTurns {
			break
		}
		isTeammates := other.speaker.Team == m.speaker.Team && other.speaker.ID != m.speaker.ID && other.event.Turn < m.event.Turn
		if isTeammates && slices.ContainsFunc(other.reports, func(theirs report) bool { return fits(theirs.point) }) {
			return false
		}
	}
	return !slices.ContainsFunc(q.tracesBefore(m, freshTurns), func(t trace) bool { return fits(t.point) })
}

// heardFootsteps is true if the team lately heard some that point to what is reported, or heard them there.
func (q inquiry) heardFootsteps(m message, said report) bool {
	return slices.ContainsFunc(q.eventsIn(m.event.Turn-freshTurns, m.event.Turn-1), func(event engine.Event) bool {
		steps, areSteps := event.Fact.(shadows.FootstepsHeard)
		if !areSteps || !slices.Contains(event.Audience, m.speaker.ID) {
			return false
		}
		hearer := q.past.after(steps.Hearer, event.Turn).point
		isThatWay := said.compass != "" && isAbout(said.compass, steps.Direction)
		return isThatWay || isAbout(hearer.CompassTo(said.point), steps.Direction) || hearer.Within(nearby, said.point)
	})
}
