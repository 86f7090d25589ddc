package account

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/story"
)

const (
	// freshTurns is how long a trace is grounds for saying where opponents are.
	freshTurns = 3
	// shortestStay is how many turns of standing make a stay, and shortestGuard the same for one beside a seal.
	shortestStay  = 2
	shortestGuard = 4
	// longestWalk is how many turns a speaker may take to finish their walk before a stay begins.
	longestWalk = 4
	// atPost is how near a place one must stand to be said to stand at it.
	atPost = 80 * district.Metre
)

// stay is some turns in which a character stood still.
type stay struct {
	story.Turns
	point district.Point
	place district.Place
	// record is the walk that ended there, if there was one.
	record int
}

func (s stay) length() int { return s.Last - s.First + 1 }

func (q inquiry) reportFindings() []brief.Finding {
	var stays, unfounded []brief.Finding
	// reports has the records of those that were made in each stay, which goes by its last turn.
	reports := map[turnOfSeat][]int{}
	var order []turnOfSeat
	for i, m := range q.messages {
		if len(m.reports) == 0 {
			continue
		}
		isUnfounded := q.isUnfounded(m, m.reports[0], q.messages[:i])
		stay, hasStay := q.stayAfter(m)
		staysAway := hasStay && q.isFarFrom(m, stay)
		key := turnOfSeat{stay.Last, m.speaker.ID}
		switch {
		case reports[key] != nil && m.event.Turn <= stay.Last:
			reports[key] = append(reports[key], m.event.ID)
		case staysAway && (isUnfounded || !q.hasReason(m, stay)):
			reports[key] = []int{m.event.ID}
			order = append(order, key)
			stays = append(stays, q.reportedAndStayed(m, stay, isUnfounded))
		case isUnfounded:
			unfounded = append(unfounded, q.unfoundedReport(m, m.reports[0]))
		}
	}
	for i, key := range order {
		addRepeats(&stays[i], reports[key][1:], q.about(key.seat, ""), "detail.said_again")
	}
	return append(stays, unfounded...)
}

// stayAfter finds the stay that a detective began, or went on with, by the walk that they were on as they spoke.
func (q inquiry) stayAfter(m message) (stay, bool) {
	seat, turn := m.speaker.ID, m.event.Turn
	first := turn
	for q.past.after(seat, first).turn == first && first <= turn+longestWalk {
		first++
	}
	found := stay{Turns: story.Turns{First: first, Last: q.Played}}
	if next, moves := q.past.nextMove(seat, first-1); moves {
		found.Last = next - 1
	}
	for _, event := range q.eventsIn(turn, found.Last) {
		if q.setsToWork(event, m) {
			found.Last = event.Turn - 1
			break
		}
	}
	spot := q.past.after(seat, first)
	found.point = spot.point
	found.record = spot.record
	found.place, _ = q.District.Place(q.District.AreaOf(spot.point))
	return found, m.speaker.Team == shadows.Detectives && spot.isKnown && found.length() >= shortestStay
}

// setsToWork is true of an event after which a speaker's standing is no longer of their own choice, or no longer idle.
func (q inquiry) setsToWork(event engine.Event, m message) bool {
	switch fact := event.Fact.(type) {
	case shadows.Diverted:
		return fact.Detective == m.speaker.ID
	case shadows.Arrested:
		return fact.Detective == m.speaker.ID
	case shadows.Acted:
		isNewWalk := event.Turn > m.event.Turn && (fact.Action == shadows.Move || fact.Toward != "")
		isWork := !slices.Contains([]engine.ActionType{shadows.Move, shadows.Stop, shadows.SearchFor}, fact.Action)
		return fact.Who == m.speaker.ID && (isNewWalk || isWork)
	}
	return false
}

// isFarFrom is false if any report of the message is of the speaker's own surroundings, or the team has just placed an opponent there.
func (q inquiry) isFarFrom(m message, s stay) bool {
	for _, report := range m.reports {
		if s.point.Within(nearby, report.point) || s.place.ID == report.place {
			return false
		}
	}
	for _, trace := range q.tracesBefore(m, 1) {
		if trace.isExact && trace.point.Within(nearby, s.point) {
			return false
		}
	}
	return true
}

// hasReason is true if the record shows why a detective would stay: an exit to guard while a seal is out, a seal to guard for a few
// turns, a pact for the place, or a teammate who was called and went.
func (q inquiry) hasReason(m message, s stay) bool {
	if m.goal != nil && m.goal.place == m.reports[0].place {
		return false
	}
	isSealOut := len(q.past.sealsAfter(m.event.Turn-1).carriers) > 0 || len(q.past.sealsAfter(s.First).carriers) > 0
	guardsExit := s.place.Is(district.Exit) && isSealOut
	guardsSeal := q.guardsSeal(s) && s.length() < shortestGuard
	wasSent := func(teammate engine.SeatID) bool { return q.comesTo(teammate, m.reports[0].where, m.event.Turn) }
	return guardsExit || guardsSeal || q.holdsPact(m.speaker.ID, s) || slices.ContainsFunc(m.teammates, wasSent)
}

func (q inquiry) guardsSeal(s stay) bool { return q.past.sealsAfter(s.Last - 1).stocked[s.place.ID] }

func (q inquiry) holdsPact(seat engine.SeatID, s stay) bool {
	for _, event := range slices.Backward(q.eventsIn(0, s.First)) {
		if pact, isPact := event.Fact.(shadows.PactChanged); isPact && pact.Who == seat && pact.Covers == engine.Target(s.place.ID) {
			return pact.State == shadows.Confirmed
		}
	}
	return false
}

func (q inquiry) reportedAndStayed(m message, s stay, isUnfounded bool) brief.Finding {
	report := m.reports[0]
	finding := q.parting(ReportedAndStayed, m)
	finding.Weight = moment.Major
	finding.Place = s.place.ID
	finding.Records = append(finding.Records, s.record)
	blanks := q.reportBlanks(m, report)
	blanks["turns"] = story.Counted("pursuit.turns", s.length())
	blanks["post"] = q.postInWords(s)
	finding.Clause = blanks.Say("deed_told.reported_and_stayed")

	blanks["metres"] = metres(s.point.Distance(report.point))
	blanks["place"] = q.placeName(report.place)
	finding.Details = []string{blanks.Say("detail.distance")}
	if report.compass != "" {
		finding.Details = []string{blanks.Say("detail.distance_that_way")}
	}
	saysGoing := m.goal != nil && m.goal.place == report.place
	if saysGoing {
		finding.Details = append(finding.Details, blanks.Say("detail.said_going"))
	}
	if isUnfounded {
		finding.Details = append(finding.Details, blanks.Count("detail.unfounded", freshTurns))
	}
	if s.place.Is(district.Cache) && q.isAtPost(s) {
		finding.Details = append(finding.Details, blanks.Say(q.textOfCache(s)))
	}
	if q.guardsSeal(s) && !isUnfounded && !saysGoing {
		// It is worth telling, but to guard a seal is no quarrel with one's words.
		finding.Words = ""
	}
	return finding
}

func (q inquiry) textOfCache(s stay) locale.ID {
	switch {
	case q.guardsSeal(s):
		return "detail.seal_there"
	case q.past.sealsAfter(s.First - 1).stocked[s.place.ID]:
		return "detail.seal_gone"
	}
	return "detail.no_seal_there"
}

func (q inquiry) isAtPost(s stay) bool { return s.point.Within(atPost, q.District.Nodes[s.place.Node]) }

func (q inquiry) postInWords(s stay) string {
	blanks := story.Blanks{"place": s.place.Name}
	if q.isAtPost(s) {
		return blanks.Say("where.at")
	}
	return blanks.Say("where.near")
}

func (q inquiry) unfoundedReport(m message, report report) brief.Finding {
	finding := q.parting(UnfoundedReport, m)
	finding.Words = brief.Untrue
	finding.Place = report.place
	blanks := q.reportBlanks(m, report)
	finding.Clause = blanks.Say("deed_told.unfounded_report")
	finding.Details = []string{blanks.Count("detail.no_trace", freshTurns)}
	return finding
}

// reportBlanks has {report}, such as "Shadows in the north".
func (q inquiry) reportBlanks(m message, report report) story.Blanks {
	blanks := q.about(m.speaker.ID, report.who)
	switch {
	case report.isFootsteps:
		blanks["whom"] = locale.Text("reported.footsteps")
	case report.who != "":
		blanks["whom"] = blanks["other:acc"]
	default:
		blanks["whom"] = locale.Name("reported", shadows.Opponents(m.speaker.Team))
	}
	id := locale.ID("reported.at")
	blanks["where"] = q.gazetteer.at(report.where)
	if report.isUnderway {
		id = "reported.underway"
		blanks["where"] = q.gazetteer.toward(report.where)
	}
	blanks["report"] = blanks.Say(id)
	return blanks
}
