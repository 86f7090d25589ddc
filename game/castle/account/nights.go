package account

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/brief"
	"stiny/game/castle/moments"
	"stiny/game/locale"
	"stiny/game/moment"
)

// murder makes more of a victim who had found a traitor out.
func (t teller) murder(event engine.Event, victim engine.SeatID) brief.Finding {
	finding := brief.Finding{Kind: moments.Murder, Seats: []engine.SeatID{victim}, Weight: moment.Notable, Favours: castle.Traitors}
	finding.Records = []int{event.ID}
	finding.Clause = t.clause("keep.murder", about{who: victim})
	finding.Quotes = t.conclaveWords(event, victim)
	for _, earlier := range t.today(event) {
		suspected, areScores := earlier.Fact.(castle.Suspected)
		if !areScores || suspected.Who != victim {
			continue
		}
		if suspect := clearSuspect(suspected); t.isTraitor(suspect) {
			finding.Weight = moment.Major
			finding.Clause = t.clause("keep.murder_of_seer", about{who: victim, other: suspect})
			finding.Records = append(finding.Records, earlier.ID)
			finding.Quotes = append(t.diaryOf(victim, earlier.Turn, suspect), finding.Quotes...)
		}
	}
	for _, quote := range finding.Quotes {
		if quote.Seat != victim {
			finding.Seats = append(finding.Seats, quote.Seat)
		}
	}
	return finding
}

// clearSuspect is the one guest with the highest score, if there is just one.
func clearSuspect(suspected castle.Suspected) engine.SeatID {
	ranked := mostSuspected(suspected)
	if len(ranked) == 0 || len(ranked) > 1 && suspected.Scores[ranked[0]] == suspected.Scores[ranked[1]] {
		return ""
	}
	return ranked[0]
}

// diaryOf quotes what a guest wrote in a turn, and of a long entry the part about someone.
func (t teller) diaryOf(author engine.SeatID, turn int, subject engine.SeatID) []brief.Quote {
	return brief.Written(t.History, author, turn, t.guest(subject).Name)
}

// conclaveWords quotes the traitor who suggested a victim, or else the last who spoke in that conclave.
func (t teller) conclaveWords(night engine.Event, victim engine.SeatID) []brief.Quote {
	var last []brief.Quote
	for _, event := range t.eventsIn(night.Turn-1, night.Turn) {
		said, isSpeech := engine.SaidIn(event.Fact)
		if !isSpeech || said.Where != engine.Target(castle.Conclave) || said.Text == "" {
			continue
		}
		if said.Signal.Who == victim {
			return brief.QuoteOf(t.History, event, "")
		}
		if said.Signal.Who == "" {
			last = brief.QuoteOf(t.History, event, "")
		}
	}
	return last
}

func (t teller) foiledMurder(event engine.Event, victim engine.SeatID) brief.Finding {
	return brief.Finding{
		Kind:    moments.ShieldSaved,
		Seats:   []engine.SeatID{victim},
		Clause:  t.clause("keep.shield_saved", about{who: victim}),
		Quotes:  t.conclaveWords(event, victim),
		Weight:  moment.Major,
		Favours: castle.Faithful,
	}
}

// Cloak is a guest's glimpse of the traitor who walks by night, which may be of the wrong guest.
const Cloak moment.Kind = "cloak"

func (t teller) cloak(noticed castle.Noticed) []brief.Finding {
	if noticed.Grounds.Kind != castle.Cloak {
		return nil
	}
	seen := noticed.Grounds.Who
	finding := brief.Finding{Kind: Cloak, Seats: []engine.SeatID{noticed.Who, seen}, Weight: moment.Slight, NeedsSwing: true}
	id := locale.ID("keep.cloak_of_faithful")
	finding.Favours = castle.Traitors
	if t.isTraitor(seen) {
		id, finding.Favours = "keep.cloak_of_traitor", castle.Faithful
	}
	finding.Clause = t.clause(id, about{who: noticed.Who, other: seen})
	return []brief.Finding{finding}
}
