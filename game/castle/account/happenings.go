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

// happenings lists what the votes, the nights and the missions came to.
func (t teller) happenings() []brief.Finding {
	var found []brief.Finding
	for _, event := range t.Events {
		for _, finding := range t.findingsOf(event) {
			finding.Turn = event.Turn
			if finding.Kind != Outcry {
				finding.Records = append(finding.Records, event.ID)
			}
			isDecision := moments.IsDeparture(moment.Moment{Kind: finding.Kind}) || finding.Kind == moments.FireVote
			finding.Final = finding.Final || isDecision && event.Turn == t.Played && t.Outcome() != nil
			found = append(found, finding)
		}
	}
	return found
}

func (t teller) findingsOf(event engine.Event) []brief.Finding {
	switch fact := event.Fact.(type) {
	case castle.Left:
		if fact.How == castle.ByMurder {
			return []brief.Finding{t.murder(event, fact.Who)}
		}
		return []brief.Finding{t.banishment(event, fact)}
	case castle.Prowled:
		if fact.Shielded {
			return []brief.Finding{t.foiledMurder(event, fact.Victim)}
		}
	case castle.MissionEnded:
		if !fact.Solved {
			return t.missionLost(event)
		}
		return []brief.Finding{t.missionWon(event)}
	case castle.Began:
		if fact.Phase == castle.Voting {
			return t.outcries(event)
		}
	case castle.Voted:
		return slices.Concat(t.count(fact), t.turnabouts(event, fact))
	case castle.Noticed:
		return t.cloak(fact)
	case castle.PromiseBroken:
		return t.brokenPromise(event, fact)
	case castle.FireVoted:
		return slices.Concat(t.fire(event, fact), t.secondThoughtsAtFire(event, fact))
	}
	return nil
}

// today has the events before one, back to the last departure or night.
func (t teller) today(event engine.Event) []engine.Event {
	events := t.eventsIn(0, event.Turn-1)
	for i, earlier := range slices.Backward(events) {
		switch earlier.Fact.(type) {
		case castle.Left, castle.Spared:
			return events[i+1:]
		}
	}
	return events
}

func (t teller) fire(event engine.Event, voted castle.FireVoted) []brief.Finding {
	traitors := t.traitorsAfter(event.Turn)
	wary := slices.DeleteFunc(slices.Clone(voted.Again), t.isTraitor)
	if len(wary) == 0 && len(voted.Again) > 0 {
		clause := locale.Text("keep.fire_traitors")
		return []brief.Finding{{Kind: moments.FireVote, Seats: voted.Again, Clause: clause, Weight: moment.Slight, NeedsSwing: true}}
	}
	finding := brief.Finding{Kind: moments.FireVote, Seats: wary, Weight: moment.Decisive, Favours: castle.Traitors}
	filling := about{count: len(wary), words: phrase.Words{"names": t.names(wary, ""), "traitors": t.names(traitors, "")}}
	var id locale.ID
	switch {
	case len(voted.Again) == 0 && len(traitors) > 0:
		id, finding.Seats = "keep.fire_fooled", traitors
	case len(voted.Again) == 0:
		id, finding.Seats, finding.Favours = "keep.fire_right", voted.End, castle.Faithful
	case len(traitors) > 0:
		id, finding.Weight, finding.Favours = "keep.fire_wary", moment.Notable, castle.Faithful
	default:
		id = "keep.fire_needless"
		// Under a blind finale this vote has lost the match, whoever is banished next.
		finding.Final = t.Outcome() != nil && t.Outcome().Reason == castle.Distrust
	}
	if len(finding.Seats) > 0 {
		filling.who = finding.Seats[0]
		finding.Quotes = brief.LastSaid(t.History, finding.Seats[0], story.Turns{First: event.Turn - 1, Last: event.Turn})
	}
	finding.Clause = t.clause(id, filling)
	return []brief.Finding{finding}
}
