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

// Outcry is the talk against a guest before a vote.
const Outcry moment.Kind = "outcry"

// outcries has one for each guest who was spoken against, the loudest last.
func (t teller) outcries(voteBegins engine.Event) []brief.Finding {
	// Each guest's latest word against someone is counted as a vote would be.
	voices := castle.Ballot{Votes: map[engine.SeatID]engine.SeatID{}}
	words := map[engine.SeatID]engine.Event{}
	for _, event := range t.today(engine.Event{Turn: voteBegins.Turn + 1}) {
		if speech, isSpeech := event.Fact.(engine.Speech); isSpeech && isToAll(speech.Message()) {
			if against := castle.StatementIn(speech).Against(); against != "" {
				voices.Votes[speech.Message().Speaker] = against
				words[speech.Message().Speaker] = event
			}
		}
	}
	var found []brief.Finding
	for _, guest := range castle.Guests {
		var said []engine.Event
		for _, accuser := range votersFor(voices, guest.ID) {
			said = append(said, words[accuser])
		}
		if len(said) == 0 {
			continue
		}
		slices.SortFunc(said, func(a, b engine.Event) int { return a.ID - b.ID })
		found = append(found, t.outcry(guest.ID, voices, said, voteBegins.Turn))
	}
	slices.SortStableFunc(found, func(a, b brief.Finding) int { return len(a.Records) - len(b.Records) })
	return found
}

// outcry cites the words of everyone whom it counts.
func (t teller) outcry(guest engine.SeatID, voices castle.Ballot, said []engine.Event, turn int) brief.Finding {
	finding := brief.Finding{
		Kind:       Outcry,
		Lead:       turn - said[0].Turn,
		Seats:      append([]engine.SeatID{guest}, votersFor(voices, guest)...),
		Quotes:     brief.QuoteOf(t.History, said[0], ""),
		Weight:     moment.Slight,
		Favours:    castle.Traitors,
		NeedsSwing: true,
	}
	for _, event := range said {
		finding.Records = append(finding.Records, event.ID)
	}
	id := locale.ID("keep.outcry")
	if t.isTraitor(guest) {
		id, finding.Favours = "keep.outcry_at_traitor", castle.Faithful
	}
	finding.Clause = t.clause(id, about{who: guest, count: len(said)})
	return finding
}

// count is what a vote came to, before anyone has left by it.
func (t teller) count(voted castle.Voted) []brief.Finding {
	finding := brief.Finding{Kind: moments.Vote, Weight: moment.Slight, NeedsSwing: true}
	for _, guest := range castle.Guests {
		if votes := len(votersFor(voted.Ballot, guest.ID)); votes > 0 && votes >= mostForAnother(voted.Ballot, guest.ID) {
			finding.Seats = append(finding.Seats, guest.ID)
		}
	}
	if len(finding.Seats) == 0 {
		return nil
	}
	words := phrase.Words{"names": t.names(finding.Seats, "")}
	finding.Clause = t.clause("keep.most_votes", about{who: finding.Seats[0], count: len(finding.Seats), words: words})
	return []brief.Finding{finding}
}
