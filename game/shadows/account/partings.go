package account

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/story"
)

// The ways in which words part from what the speaker knew or did, beside [moments.BrokenPact].
const (
	// ReportedAndStayed is a detective who reports Shadows somewhere, and then stands elsewhere.
	ReportedAndStayed moment.Kind = "reported_and_stayed"
	// UnfoundedReport is a report of opponents who were not there, and of whom the team had no trace there.
	UnfoundedReport moment.Kind = "unfounded_report"
	// WentElsewhere is a speaker who names a goal, and gets no nearer to it. PlanNotFollowed is the same for a model's plan.
	WentElsewhere   moment.Kind = "went_elsewhere"
	PlanNotFollowed moment.Kind = "plan_not_followed"
	// FalseFact is a stated fact that the engine knew its speaker to know better.
	FalseFact moment.Kind = "false_fact"
)

// message is one that has been read.
type message struct {
	reading
	event   engine.Event
	speaker engine.Seat
}

// inquiry sets words beside deeds.
type inquiry struct {
	teller
	messages []message
}

func (t teller) partings() []brief.Finding {
	q := inquiry{teller: t}
	q.messages = q.readMessages()
	found := slices.Concat(q.reportFindings(), q.goalFindings())
	for _, event := range t.Events {
		switch fact := event.Fact.(type) {
		case shadows.PactChanged:
			found = append(found, q.brokenPact(event, fact.Pact)...)
		case engine.Reflected:
			found = append(found, q.planNotFollowed(event, fact)...)
		case engine.Checked:
			found = append(found, q.falseFact(event, fact)...)
		}
	}
	return withoutRepeats(found)
}

func (q inquiry) readMessages() []message {
	facts := map[turnOfSeat][]engine.Belief{}
	for _, answer := range q.Answers {
		if answer.Decision != nil {
			facts[turnOfSeat{answer.Turn, answer.Seat}] = answer.Decision.Facts
		}
	}
	var messages []message
	for _, event := range q.Events {
		said, isSpeech := engine.SaidIn(event.Fact)
		if !isSpeech {
			continue
		}
		speaker := *story.Narrator{Cast: q.Seats}.Seat(said.Speaker)
		read := reader{gazetteer: q.gazetteer, speaker: speaker, cast: q.Seats}.read(said.Text)
		if len(read.reports) == 0 {
			read.reports = q.statedReports(speaker, facts[turnOfSeat{event.Turn, speaker.ID}])
		}
		messages = append(messages, message{reading: read, event: event, speaker: speaker})
	}
	return messages
}

type turnOfSeat struct {
	turn int
	seat engine.SeatID
}

// statedReports has the facts beside a message that put an opponent at a place.
func (q inquiry) statedReports(speaker engine.Seat, facts []engine.Belief) []report {
	var reports []report
	for _, fact := range facts {
		place, isPlace := q.District.Place(district.PlaceID(fact.Target))
		if fact.Kind == shadows.IsAt && isPlace && q.TeamOf(fact.Who) == shadows.Opponents(speaker.Team) {
			reports = append(reports, report{where: q.gazetteer.place(place), who: fact.Who})
		}
	}
	return reports
}

// parting begins a finding that is about a message.
func (q inquiry) parting(kind moment.Kind, m message) brief.Finding {
	return brief.Finding{
		Kind:    kind,
		Turn:    m.event.Turn,
		Seats:   []engine.SeatID{m.speaker.ID},
		Quotes:  brief.QuoteOf(q.History, m.event, ""),
		Records: []int{m.event.ID},
		Weight:  moment.Notable,
		Words:   brief.Parted,
	}
}

// brokenPact is one whose holder never came. It quotes the turn in which they took it on.
func (q inquiry) brokenPact(event engine.Event, pact shadows.Pact) []brief.Finding {
	if !moments.IsBroken(pact) {
		return nil
	}
	place := district.PlaceID(pact.Covers)
	finding := q.deed(moments.BrokenPact, moment.Notable, place, pact.Who)
	finding.Turn = event.Turn
	finding.Tick = tickOf(event.Fact)
	finding.Records = []int{event.ID}
	finding.Words = brief.Parted
	finding.Favours = ""
	for _, earlier := range q.eventsIn(0, event.Turn) {
		change, isChange := earlier.Fact.(shadows.PactChanged)
		if isChange && change.ID == pact.ID && change.Who == pact.Who && change.State == shadows.Confirmed {
			finding.Records = append(finding.Records, earlier.ID)
			finding.Quotes = brief.LastSaid(q.History, pact.Who, story.Turns{First: earlier.Turn, Last: earlier.Turn})
			break
		}
	}
	goal, isPlace := q.pointOf(place)
	if holder := q.past.after(pact.Who, event.Turn); isPlace && holder.isKnown {
		blanks := q.about(pact.Who, "")
		blanks["metres"] = metres(holder.point.Distance(goal))
		finding.Details = []string{blanks.Say("detail.from_pact")}
	}
	return []brief.Finding{finding}
}

func (q inquiry) falseFact(event engine.Event, checked engine.Checked) []brief.Finding {
	if len(checked.Wrong) == 0 {
		return nil
	}
	narrator := story.Narrator{Cast: q.Seats, District: q.District}
	blanks := q.about(checked.Who, "")
	blanks["claim"] = narrator.Belief(checked.Wrong[0].Belief)
	return []brief.Finding{{
		Kind:    FalseFact,
		Turn:    event.Turn,
		Seats:   []engine.SeatID{checked.Who},
		Clause:  blanks.Say("deed_told.false_fact"),
		Quotes:  brief.LastSaid(q.History, checked.Who, story.Turns{First: event.Turn, Last: event.Turn}),
		Records: []int{event.ID},
		Weight:  moment.Slight,
		Words:   brief.Untrue,
	}}
}

// withoutRepeats folds findings that read alike into the first, which then cites the others.
func withoutRepeats(findings []brief.Finding) []brief.Finding {
	var kept []brief.Finding
	repeats := map[string][]int{}
	for _, finding := range findings {
		if _, isRepeat := repeats[finding.Clause]; isRepeat {
			repeats[finding.Clause] = append(repeats[finding.Clause], finding.Records[0])
		} else {
			repeats[finding.Clause] = nil
			kept = append(kept, finding)
		}
	}
	for i := range kept {
		addRepeats(&kept[i], repeats[kept[i].Clause], nil, "detail.repeated")
	}
	return kept
}

// addRepeats says how many there were, if any, and cites them.
func addRepeats(finding *brief.Finding, records []int, blanks story.Blanks, id locale.ID) {
	if len(records) > 0 {
		finding.Details = append(finding.Details, blanks.Count(id, len(records)))
		finding.Repeats = append(finding.Repeats, records...)
	}
}
