package account

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/brief"
	"stiny/game/moment"
	"stiny/game/story"
)

const (
	// turnsToSetOut is how many turns a character has to get nearer to a goal, the one in which they name it included.
	turnsToSetOut = 3
	// leastProgress is how much nearer that must be.
	leastProgress = 30 * district.Metre
)

func (q inquiry) goalFindings() []brief.Finding {
	var found []brief.Finding
	for _, m := range q.messages {
		if m.goal == nil || q.isToldAsStay(m) || !q.keepsAway(m.speaker.ID, *m.goal, m.event.Turn) {
			continue
		}
		finding := q.parting(WentElsewhere, m)
		finding.Weight = moment.Major
		blanks := q.about(m.speaker.ID, "")
		blanks["goal"] = q.gazetteer.toward(*m.goal)
		q.addWhatWasDone(&finding, blanks)
		finding.Clause = blanks.Say("deed_told.went_elsewhere")
		found = append(found, finding)
	}
	return found
}

func (q inquiry) isToldAsStay(m message) bool {
	if len(m.reports) == 0 || m.goal.place != m.reports[0].place {
		return false
	}
	stay, stays := q.stayAfter(m)
	return stays && q.isFarFrom(m, stay)
}

// planNotFollowed is a plan whose maker set out for another place in the same breath, and got no nearer to any of its own.
func (q inquiry) planNotFollowed(event engine.Event, thought engine.Reflected) []brief.Finding {
	if len(thought.Plan.Targets) == 0 || q.orderOf(thought.Who, event.Turn).ID == 0 {
		return nil
	}
	var names []string
	for _, target := range thought.Plan.Targets {
		place, isPlace := q.District.Place(district.PlaceID(target))
		if !isPlace || !q.keepsAway(thought.Who, q.gazetteer.place(place), event.Turn) {
			return nil
		}
		names = append(names, place.Name)
	}
	finding := q.parting(PlanNotFollowed, message{event: event, speaker: engine.Seat{ID: thought.Who}})
	finding.Quotes = brief.LastSaid(q.History, thought.Who, story.Turns{First: event.Turn, Last: event.Turn})
	finding.Weight = moment.Slight
	blanks := q.about(thought.Who, "")
	blanks["places"] = story.List(names)
	q.addWhatWasDone(&finding, blanks)
	finding.Clause = blanks.Say("deed_told.plan_not_followed")
	return []brief.Finding{finding}
}

// addWhatWasDone fills {did} with where the finding's character went instead, and cites it.
func (q inquiry) addWhatWasDone(finding *brief.Finding, blanks story.Blanks) {
	seat := finding.Seats[0]
	end := q.past.after(seat, finding.Turn+turnsToSetOut-1)
	finding.Place = q.District.AreaOf(end.point)
	blanks["place"] = q.placeName(finding.Place)
	order := q.orderOf(seat, finding.Turn)
	switch {
	case order.ID != 0:
		acted, _ := order.Fact.(shadows.Acted)
		blanks["place"] = q.placeName(acted.Area)
		blanks["did"] = blanks.Say(q.wordingOfWalk("did.set_out", acted, order.Turn))
		finding.Records = append(finding.Records, order.ID)
	case end.turn < finding.Turn:
		blanks["did"] = blanks.Say("did.stood")
		finding.Records = append(finding.Records, end.record)
	default:
		blanks["did"] = blanks.Count("did.no_nearer", turnsToSetOut)
		finding.Records = append(finding.Records, end.record)
	}
}

// orderOf is the event of a character's new move in a turn, or the zero value.
func (q inquiry) orderOf(seat engine.SeatID, turn int) engine.Event {
	for _, event := range q.eventsIn(turn, turn) {
		if acted, isAct := event.Fact.(shadows.Acted); isAct && acted.Who == seat && acted.Action == shadows.Move {
			return event
		}
	}
	return engine.Event{}
}

// keepsAway is true only if a character was free to go to a goal for some turns, and neither aimed at it nor got nearer.
func (q inquiry) keepsAway(seat engine.SeatID, goal where, turn int) bool {
	last := turn + turnsToSetOut - 1
	for t := turn - 1; t <= last; t++ {
		if !q.past.after(seat, t).isKnown {
			return false
		}
	}
	isExcuse := func(event engine.Event) bool { return q.excuses(event, seat, goal) }
	return last <= q.Played && !q.comesTo(seat, goal, turn) && !slices.ContainsFunc(q.eventsIn(turn, last), isExcuse) &&
		!q.isOnRouteTo(seat, goal, turn)
}

// excuses is true of an event by which a character aimed at a goal, or was kept from it.
func (q inquiry) excuses(event engine.Event, seat engine.SeatID, goal where) bool {
	switch fact := event.Fact.(type) {
	case shadows.Acted:
		return fact.Who == seat && aimsAt(fact, goal)
	case shadows.Hid:
		return fact.Who == seat
	case shadows.Diverted:
		return fact.Detective == seat
	case engine.Refused:
		return fact.Who == seat
	case engine.Reflected:
		// A bot's way to its goal may begin with a detour.
		return fact.Who == seat && fact.Aim.Target == engine.Target(goal.place)
	}
	return false
}

func aimsAt(acted shadows.Acted, goal where) bool {
	return acted.Area == goal.place || acted.Toward == engine.Target(goal.place)
}

// isOnRouteTo is true of a character who walked on in a turn, by an earlier order that leads to a goal.
func (q inquiry) isOnRouteTo(seat engine.SeatID, goal where, turn int) bool {
	for _, event := range slices.Backward(q.eventsIn(0, turn)) {
		if acted, isAct := event.Fact.(shadows.Acted); isAct && acted.Who == seat && (acted.Area != "" || acted.Toward != "") {
			return aimsAt(acted, goal) && q.past.after(seat, turn).turn == turn
		}
	}
	return false
}

// comesTo is true of a character who was at a goal in a turn, or got nearer to it in that turn or the next few.
func (q inquiry) comesTo(seat engine.SeatID, goal where, turn int) bool {
	start := q.past.after(seat, turn-1).point
	if start.Within(nearby, goal.point) || q.District.AreaOf(start) == goal.place {
		return true
	}
	for t := turn; t < turn+turnsToSetOut; t++ {
		now := q.past.after(seat, t).point
		isNearer := start.Distance(goal.point)-now.Distance(goal.point) >= leastProgress
		isThatWay := goal.compass != "" && progress(goal.compass, now)-progress(goal.compass, start) >= leastProgress
		if isNearer || isThatWay {
			return true
		}
	}
	return false
}
