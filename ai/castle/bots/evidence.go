package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// The weights of evidence, in log odds of being a traitor. Those with "traitor" count once that traitor is unmasked.
const (
	votedForTraitorWeight   = -0.9
	votedForByTraitorWeight = -0.6
	votedOutFaithfulWeight  = 0.25
	namedByVictimWeight     = 0.6
	votedForMeWeight        = 0.2

	accusedTraitorWeight       = -0.35
	accusedByTraitorWeight     = -0.3
	defendedTraitorWeight      = 0.9
	defendedByTraitorWeight    = 0.7
	whisperedWithTraitorWeight = 0.5

	// falseClueWeight is for a clue that is known to be false, and disputedClueWeight for each of two that disagree.
	falseClueWeight    = 1.3
	disputedClueWeight = 0.4
)

// buildCases weighs the ballots, and then all that the bot remembers, in order.
func (p *planning) buildCases() {
	p.openCases()
	for _, ballot := range p.Record.Ballots {
		p.weighBallot(ballot)
	}
	p.weighMemories()
	p.weighBelievedClaims()
}

func (p *planning) weighMemories() {
	// recordThen is the public record as it stood at each memory.
	recordThen := castle.Record{TraitorsLeft: p.Rules.Traitors}
	missionClues := map[engine.SeatID]castle.Clue{}
	for _, memory := range p.observation.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Voted:
			recordThen.Ballots = append(recordThen.Ballots, fact.Ballot)
		case castle.Left:
			recordThen.Gone = append(recordThen.Gone, castle.Fate{Who: fact.Who, How: fact.How, Role: fact.Role})
			if fact.Role == castle.Traitors {
				recordThen.TraitorsLeft--
			}
		case castle.Whispered:
			p.addIfUnmasked(fact.Who, evidence{weight: whisperedWithTraitorWeight, argument: whisperedWith, other: fact.To})
			p.addIfUnmasked(fact.To, evidence{weight: whisperedWithTraitorWeight, argument: whisperedWith, other: fact.Who})
		case castle.Worked:
			if fact.Done {
				missionClues[fact.Who] = fact.Clue
			}
		case castle.MissionEnded:
			p.weighClues(missionClues, fact)
			clear(missionClues)
		case engine.Said:
			if clue, shared := p.clueSharedIn(fact); shared {
				missionClues[fact.Speaker] = clue
			}
			// A traitor judges as the faithful will, who never hear the conclave.
			if fact.Where != engine.Target(castle.Conclave) {
				p.weighAccusationOrDefence(fact, memory.Turn)
				p.weighClaims(fact, memory.Turn, recordThen)
			}
		}
	}
}

// addIfUnmasked counts a link to another guest only if that one has been shown to be a traitor.
func (p *planning) addIfUnmasked(seat engine.SeatID, point evidence) {
	if fate := p.Record.FateOf(point.other); fate != nil && fate.Role == castle.Traitors {
		p.addEvidence(seat, point)
	}
}

func (p *planning) weighBallot(ballot castle.Ballot) {
	for _, guest := range castle.Guests {
		voter := guest.ID
		named, voted := ballot.Votes[voter]
		if !voted {
			continue
		}
		p.addIfUnmasked(voter, evidence{weight: votedForTraitorWeight, argument: votedOutTraitor, other: named})
		p.addIfUnmasked(named, evidence{weight: votedForByTraitorWeight, argument: huntedByTraitor, other: voter})
		if p.wasWronglyBanished(named, ballot.Day) {
			point := evidence{weight: votedOutFaithfulWeight, other: named}
			// It is no argument for one who voted the same way.
			if ballot.Votes[p.You.ID] != named {
				point.argument = votedOutFaithful
			}
			p.addEvidence(voter, point)
		}
		if p.wasMurdered(voter, ballot.Day+1) {
			p.addEvidence(named, evidence{weight: namedByVictimWeight, argument: namedByVictim, other: voter})
		}
		if named == p.You.ID {
			p.addEvidence(voter, evidence{weight: votedForMeWeight, argument: againstMe})
		}
	}
}

func (p *planning) wasWronglyBanished(seat engine.SeatID, day int) bool {
	fate := p.Record.FateOf(seat)
	return fate != nil && fate.How == castle.ByVote && fate.Role == castle.Faithful && fate.Day == day
}

func (p *planning) wasMurdered(seat engine.SeatID, day int) bool {
	fate := p.Record.FateOf(seat)
	return fate != nil && fate.How == castle.ByMurder && fate.Day == day
}

func (p *planning) weighAccusationOrDefence(said engine.Said, turn int) {
	speaker := said.Speaker
	subject := said.Signal.Who
	switch said.Signal.Kind {
	case castle.Accuses:
		accusation := evidence{weight: p.weightOfTalk(said, turn), other: speaker}
		if speaker != p.You.ID {
			accusation.argument = accusedBy
		}
		p.addEvidence(subject, accusation)
		p.addIfUnmasked(speaker, evidence{weight: accusedTraitorWeight, argument: votedOutTraitor, other: subject})
		p.addIfUnmasked(subject, evidence{weight: accusedByTraitorWeight, argument: huntedByTraitor, other: speaker})
	case castle.Defends:
		p.addEvidence(subject, evidence{weight: -p.weightOfTalk(said, turn)})
		p.addIfUnmasked(speaker, evidence{weight: defendedTraitorWeight, argument: defendedTraitor, other: subject})
		p.addIfUnmasked(subject, evidence{weight: defendedByTraitorWeight, argument: defendedByTraitor, other: speaker})
	}
}

// The weight of a bare accusation, or against it of a defence.
const (
	talkWeight         = 0.16
	gullibleTalkWeight = 0.3
	// idleTalkDivisor is for talk that is older than one round table, or the bot's own, or about the speaker.
	idleTalkDivisor = 8
)

func (p *planning) weightOfTalk(said engine.Said, turn int) float64 {
	weight := talkWeight
	if p.isGullible() {
		weight = gullibleTalkWeight
	}
	isStale := p.Turn-turn > p.Rules.TableRounds+1
	if isStale || said.Speaker == p.You.ID || said.Speaker == said.Signal.Who {
		weight /= idleTalkDivisor
	}
	return weight
}

// weighClues blames those whose clue the code disproves or, if the code was not found, those whose clues disagree.
func (p *planning) weighClues(clues map[engine.SeatID]castle.Clue, ended castle.MissionEnded) {
	trueClues := castle.LockOf(ended.Mission).CluesTo(ended.Code)
	for _, guest := range castle.Guests {
		clue, gave := clues[guest.ID]
		switch {
		case !gave:
		case !ended.Solved:
			p.weighDisputes(guest.ID, clues)
		case !slices.Contains(trueClues, clue):
			p.addEvidence(guest.ID, evidence{weight: falseClueWeight, argument: falseClue})
		}
	}
}

// weighDisputes counts each other clue that contradicts a guest's. The bot knows its own to be true.
func (p *planning) weighDisputes(seat engine.SeatID, clues map[engine.SeatID]castle.Clue) {
	clue := clues[seat]
	for _, other := range castle.Guests {
		rival := clues[other.ID]
		if rival.Part() != clue.Part() || rival == clue {
			continue
		}
		weight := disputedClueWeight
		if other.ID == p.You.ID {
			weight = falseClueWeight
		}
		p.addEvidence(seat, evidence{weight: weight, argument: falseClue})
	}
}
