package account

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/brief"
	"stiny/game/castle/moments"
	"stiny/game/locale"
	"stiny/game/moment"
)

// Turnabout is a vote against what the voter last said to all: for a guest whom they defended, or at the fire to banish again
// after calling for the end.
const Turnabout moment.Kind = "turnabout"

// lastStatement finds a guest's latest of the day up to an event, among those that a test accepts.
func (t teller) lastStatement(who engine.SeatID, upTo engine.Event, accepts func(castle.Statement) bool) (engine.Event, castle.Statement) {
	for _, event := range slices.Backward(t.today(upTo)) {
		speech, isSpeech := event.Fact.(engine.Speech)
		if isSpeech && speech.Message().Speaker == who && accepts(castle.StatementIn(speech)) {
			return event, castle.StatementIn(speech)
		}
	}
	return engine.Event{}, castle.Statement{}
}

// parted begins a finding about words that a vote then went against.
func (t teller) parted(kind moment.Kind, words engine.Event, seats ...engine.SeatID) brief.Finding {
	return brief.Finding{
		Kind:    kind,
		Seats:   seats,
		Quotes:  brief.QuoteOf(t.History, words, ""),
		Records: []int{words.ID},
		Weight:  moment.Slight,
		Words:   brief.Parted,
	}
}

// brokenPromise makes more of one that would have changed who led the vote.
func (t teller) brokenPromise(event engine.Event, broken castle.PromiseBroken) []brief.Finding {
	promise, _ := t.lastStatement(broken.Who, event, func(s castle.Statement) bool { return s.Promised() == broken.Promised })
	finding := t.parted(moments.BrokenPromise, promise, broken.Who, broken.Promised)
	id := locale.ID("keep.promise_broken")
	if broken.Voted == "" {
		id = "keep.promise_unkept"
	}
	finding.Clause = t.clause(id, about{who: broken.Who, other: broken.Promised, to: broken.Voted})

	_, cast := t.ballotBefore(event)
	kept := castle.Ballot{Votes: map[engine.SeatID]engine.SeatID{broken.Who: broken.Promised}}
	for voter, choice := range cast.Votes {
		if voter != broken.Who {
			kept.Votes[voter] = choice
		}
	}
	if leads(kept, broken.Promised) && !leads(cast, broken.Promised) {
		finding.Weight = moment.Major
		finding.Details = []string{t.sentence("keep.promise_mattered", about{who: broken.Promised})}
	}
	return []brief.Finding{finding}
}

func leads(ballot castle.Ballot, guest engine.SeatID) bool {
	return len(votersFor(ballot, guest)) > mostForAnother(ballot, guest)
}

// turnabouts passes over the second vote of a tie, in which a voter may have had no other choice.
func (t teller) turnabouts(event engine.Event, voted castle.Voted) []brief.Finding {
	isVote := func(earlier engine.Event) bool { return earlier.Fact.Kind() == voted.Kind() }
	if slices.ContainsFunc(t.today(event), isVote) {
		return nil
	}
	var found []brief.Finding
	for _, guest := range castle.Guests {
		named, hasVoted := voted.Votes[guest.ID]
		words, statement := t.lastStatement(guest.ID, event, func(s castle.Statement) bool { return s.About == named })
		if hasVoted && statement.Verb == castle.Defend {
			finding := t.parted(Turnabout, words, guest.ID, named)
			finding.Weight = moment.Notable
			finding.Clause = t.clause("keep.turnabout", about{who: guest.ID, other: named})
			found = append(found, finding)
		}
	}
	return found
}

func (t teller) secondThoughtsAtFire(event engine.Event, voted castle.FireVoted) []brief.Finding {
	var found []brief.Finding
	for _, guest := range voted.Again {
		words, statement := t.lastStatement(guest, event, func(s castle.Statement) bool { return s.Verb != "" })
		if statement.ProposesToEnd() {
			finding := t.parted(Turnabout, words, guest)
			finding.Weight = moment.Notable
			finding.Clause = t.clause("keep.turnabout_at_fire", about{who: guest})
			found = append(found, finding)
		}
	}
	return found
}
