package account

import (
	"slices"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/brief"
	"stiny/game/castle/moments"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/story"
)

func (t teller) banishment(event engine.Event, left castle.Left) brief.Finding {
	vote, ballot := t.ballotBefore(event)
	finding := brief.Finding{
		Kind:    moments.Banishment,
		Lead:    event.Turn - vote.Turn,
		Seats:   []engine.SeatID{left.Who},
		Records: []int{event.ID, vote.ID},
		Weight:  moment.Major,
		Favours: castle.Traitors,
	}
	if t.isTraitor(left.Who) {
		finding.Kind, finding.Weight, finding.Favours = moments.Unmasking, moment.Decisive, castle.Faithful
	}
	votes := story.Spelled("keep.votes", len(votersFor(ballot, left.Who)))
	margin := story.Blanks{"votes": votes, "all": story.Spelled("keep.out_of", len(ballot.Votes))}.Say("keep.by_votes")
	if left.ByLot {
		margin = locale.Text("keep.by_lot")
	}
	finding.Clause = t.clause(locale.Of("keep", finding.Kind), about{who: left.Who, words: phrase.Words{"margin": margin}})
	finding.Details = t.traitorsPart(ballot, left)
	if left.Role == "" && t.isTraitor(left.Who) {
		finding.Details = append(finding.Details, t.sentence("keep.role_hidden", about{who: left.Who}))
	}
	if accusation, found := t.firstAccusation(left.Who, vote); found {
		finding.Quotes = brief.QuoteOf(t.History, accusation, "")
	}
	finding.Quotes = append(finding.Quotes, brief.LastSaid(t.History, left.Who, story.Turns{First: vote.Turn - 1, Last: event.Turn})...)
	for _, quote := range finding.Quotes {
		if quote.Seat != left.Who {
			finding.Seats = append(finding.Seats, quote.Seat)
		}
	}
	return finding
}

func (t teller) ballotBefore(event engine.Event) (engine.Event, castle.Ballot) {
	for _, earlier := range slices.Backward(t.eventsIn(0, event.Turn)) {
		if voted, isVote := earlier.Fact.(castle.Voted); isVote {
			return earlier, voted.Ballot
		}
	}
	return event, castle.Ballot{}
}

// votersFor is in the order of the table.
func votersFor(ballot castle.Ballot, named engine.SeatID) []engine.SeatID {
	var voters []engine.SeatID
	for _, guest := range castle.Guests {
		if choice, voted := ballot.Votes[guest.ID]; voted && choice == named {
			voters = append(voters, guest.ID)
		}
	}
	return voters
}

// mostForAnother is the most votes that anyone but one guest got.
func mostForAnother(ballot castle.Ballot, named engine.SeatID) int {
	most := 0
	for _, choice := range ballot.Votes {
		if choice != named {
			most = max(most, len(votersFor(ballot, choice)))
		}
	}
	return most
}

// traitorsPart says if a traitor gave up a fellow, or if traitors' votes made up the lead.
func (t teller) traitorsPart(ballot castle.Ballot, left castle.Left) []string {
	voters := votersFor(ballot, left.Who)
	traitors := slices.DeleteFunc(slices.Clone(voters), func(seat engine.SeatID) bool { return !t.isTraitor(seat) })
	lead := len(voters) - mostForAnother(ballot, left.Who)
	switch {
	case len(traitors) > 0 && t.isTraitor(left.Who):
		return []string{t.sentence("keep.gave_up_fellow", about{who: traitors[0]})}
	case len(traitors) == 0 && len(voters) > 0 && !t.isTraitor(left.Who):
		return []string{locale.Text("keep.no_traitors_vote")}
	case len(traitors) >= lead && lead > 0:
		return []string{t.sentence("keep.traitors_decided", about{who: traitors[0], count: len(traitors)})}
	}
	return nil
}

// firstAccusation finds the first words against a guest that all heard before a vote.
func (t teller) firstAccusation(guest engine.SeatID, vote engine.Event) (engine.Event, bool) {
	for _, event := range t.today(vote) {
		speech, isSpeech := event.Fact.(engine.Speech)
		if isSpeech && isToAll(speech.Message()) && speech.Message().Text != "" && castle.StatementIn(speech).Against() == guest {
			return event, true
		}
	}
	return engine.Event{}, false
}

func isToAll(said engine.Said) bool { return said.To == "" && said.Where == "" }

// Outcry is the talk before a vote, when more guests speak against one than against any other.
const Outcry moment.Kind = "outcry"

func (t teller) outcry(voteBegins engine.Event) []brief.Finding {
	afterTalk := engine.Event{Turn: voteBegins.Turn + 1}
	// Each guest's latest word against someone is counted as a vote would be.
	voices := castle.Ballot{Votes: map[engine.SeatID]engine.SeatID{}}
	for _, event := range t.today(afterTalk) {
		if speech, isSpeech := event.Fact.(engine.Speech); isSpeech && isToAll(speech.Message()) {
			if against := castle.StatementIn(speech).Against(); against != "" {
				voices.Votes[speech.Message().Speaker] = against
			}
		}
	}
	for _, guest := range castle.Guests {
		accusers := votersFor(voices, guest.ID)
		first, isQuoted := t.firstAccusation(guest.ID, afterTalk)
		if len(accusers) < 2 || !leads(voices, guest.ID) || !isQuoted {
			continue
		}
		finding := brief.Finding{
			Kind:       Outcry,
			Lead:       voteBegins.Turn - first.Turn,
			Seats:      append([]engine.SeatID{guest.ID}, accusers...),
			Clause:     t.clause("keep.outcry", about{who: guest.ID, count: len(accusers)}),
			Quotes:     brief.QuoteOf(t.History, first, ""),
			Records:    []int{first.ID},
			Weight:     moment.Slight,
			Favours:    castle.Traitors,
			NeedsSwing: true,
		}
		if t.isTraitor(guest.ID) {
			finding.Favours = castle.Faithful
			finding.Clause = t.clause("keep.outcry_at_traitor", about{who: guest.ID, count: len(accusers)})
		}
		return []brief.Finding{finding}
	}
	return nil
}
