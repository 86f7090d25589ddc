package bots

import (
	"slices"

	"stiny/ai/castle/deduce"
	"stiny/ai/castle/voice"
	"stiny/engine"
	"stiny/engine/castle"
)

// How many guests of an average habit do each in a round, if all have reason to. A table so has a few lines, and not ten.
const (
	askers    = 1.2
	accusers  = 1.3
	defenders = 1.5
	proposers = 1.3
	agreers   = 2.4
	repliers  = 2.5
	exposers  = 4
	// plainAccusers is under the classic rules, where there is little else to say.
	plainAccusers = 4
)

// protestChance is how often a guest who has been accused speaks up at once.
const protestChance = 0.6

// speakAtTable plays one round of the round table.
func (p *planning) speakAtTable() engine.Decision {
	switch p.style {
	case Silent, Meek:
		return keepingQuiet
	case Loud:
		return p.say(p.accusation(p.suspect()))
	}
	isLastRound := p.Round == p.Rounds
	news := p.news()
	tellChance := newsworthiness[news.Kind]
	if isLastRound && news.Kind != "" {
		tellChance = 1
	}
	each := 1 / float64(len(p.Record.StillIn))
	// Bargains are struck once there has been some talk.
	bargains := p.habit.bargains * each
	if !isLastRound {
		bargains /= 2
	}
	accuses := accusers * p.habit.accuses * each
	if !p.Rules.Statements {
		accuses = plainAccusers * p.habit.accuses * each
	}
	return p.say(p.firstOf(
		urge{tellChance, func() castle.Statement { return p.telling(news) }},
		urge{exposers * each, p.exposure},
		urge{protestChance, p.protest},
		urge{p.skill.blunders / 4, p.slanderIfTraitor},
		urge{repliers * each, p.replyToProposal},
		urge{agreers * bargains, p.agreement},
		urge{defenders * each * p.habit.defends, p.objection},
		urge{askers * each * p.habit.asks, p.question},
		urge{proposers * bargains, p.proposal},
		urge{accuses, p.freshAccusation},
	))
}

// exposure points out a lie, a clash, a silence or a broken promise that the table has not heard of.
func (p *planning) exposure() castle.Statement {
	faults := []castle.GroundsKind{castle.Lie, castle.Clash, castle.Silence, castle.BrokenPromise}
	for _, grounds := range slices.Backward(p.known) {
		if !slices.Contains(faults, grounds.Kind) || p.isAlly(grounds.Who) || p.Record.FateOf(grounds.Who) != nil {
			continue
		}
		trustsOtherLess := grounds.Kind == castle.Clash && p.believes().Of(grounds.Other) > p.believes().Of(grounds.Who)
		if trustsOtherLess || deduce.Bearing(&p.Record, grounds, grounds.Who) <= 0 {
			continue
		}
		if p.mayCite(grounds) && !p.wasCited(grounds, beforeAll) {
			return castle.Statement{Verb: castle.Accuse, About: grounds.Who, Grounds: grounds}
		}
	}
	return castle.Statement{}
}

// protest answers the last guest to have spoken against this one.
func (p *planning) protest() castle.Statement {
	for _, stance := range slices.Backward(p.Stances()) {
		if stance.About == p.You.ID && stance.Verb != castle.Defend {
			dispute := p.regarding(castle.Dispute, stance.Who)
			dispute.Grounds = p.defence(p.You.ID).Grounds
			return dispute
		}
	}
	if !p.Rules.Statements && p.pressureOn(p.You.ID) > 1 {
		return p.defence(p.You.ID)
	}
	return castle.Statement{}
}

func (p *planning) slanderIfTraitor() castle.Statement {
	if !p.isTraitor() {
		return castle.Statement{}
	}
	return p.slander()
}

// agreement backs a guest who has spoken against the suspect, and one who has proposed a vote before any other.
func (p *planning) agreement() castle.Statement {
	suspect := p.suspect()
	var agreement castle.Statement
	for _, stance := range p.Stances() {
		if stance.About != suspect || stance.Verb == castle.Defend || agreement.Regarding == castle.Propose {
			continue
		}
		agreement = p.regarding(castle.Agree, stance.Who)
	}
	if agreement.Verb == "" || p.promise() == suspect {
		return castle.Statement{}
	}
	// Only a reason that has not been heard is worth adding.
	if grounds := p.argument(suspect, against); !p.wasCitedToday(grounds) {
		agreement.Grounds = grounds
	}
	return agreement
}

// trustedBelow is the share of an average suspicion under which a guest is worth standing up for.
const trustedBelow = 0.9

// objection stands up for an accused guest whom this one trusts.
func (p *planning) objection() castle.Statement {
	average := float64(p.Record.TraitorsLeft) / float64(len(p.Others()))
	for _, seat := range p.Others() {
		if p.pressureOn(seat) <= 0 || p.believes().Of(seat) > trustedBelow*average {
			continue
		}
		defence := p.defence(seat)
		if p.hasSaid(func(said castle.Statement) bool { return said.For() == seat }) || p.wasCitedToday(defence.Grounds) {
			continue
		}
		for _, stance := range p.Stances() {
			if stance.About == seat && stance.Verb != castle.Defend {
				dispute := p.regarding(castle.Dispute, stance.Who)
				dispute.Grounds = defence.Grounds
				return dispute
			}
		}
		return defence
	}
	return castle.Statement{}
}

// proposal calls for a vote against the suspect, unless someone has.
func (p *planning) proposal() castle.Statement {
	suspect := p.suspect()
	isProposed := slices.ContainsFunc(p.talk(), func(h heard) bool { return h.Promised() == suspect })
	proposal := p.accusation(suspect)
	if isProposed || !p.isLegal(castle.Propose) || proposal.Grounds.Kind == "" {
		return castle.Statement{}
	}
	proposal.Verb = castle.Propose
	return proposal
}

// freshAccusation is one that the guest has not made, with grounds that have not been heard today.
func (p *planning) freshAccusation() castle.Statement {
	accusation := p.accusation(p.suspect())
	isRepeat := accusation.Grounds.Kind != "" && p.wasCitedToday(accusation.Grounds)
	if isRepeat || p.hasSpokenAgainst(accusation.About) {
		return castle.Statement{}
	}
	return accusation
}

func (p *planning) hasSpokenAgainst(seat engine.SeatID) bool {
	return p.hasSaid(func(said castle.Statement) bool {
		return said.Against() == seat || said.Verb == castle.Dispute && said.To == seat
	})
}

// regarding returns the statement that agrees with a guest's stance or disputes it. It has no verb if that is not legal.
func (p *planning) regarding(verb engine.ActionType, seat engine.SeatID) castle.Statement {
	action := aimedAt(verb, seat)
	if !slices.Contains(p.observation.Legal, action) {
		return castle.Statement{}
	}
	return p.StatementOf(action)
}

// answerTheTable is the round of those who were accused or asked. One who was only asked has said enough by answering.
func (p *planning) answerTheTable() engine.Decision {
	if p.style == Silent || p.style == Meek {
		return keepingQuiet
	}
	if news := p.news(); news.Kind != "" {
		return p.say(p.telling(news))
	}
	if p.pressureOn(p.You.ID) <= 0 && len(p.Questions) > 0 {
		return keepingQuiet
	}
	defence := p.defence(p.You.ID)
	isHeard := p.hasSaid(func(said castle.Statement) bool { return said.For() == p.You.ID })
	if defence.Grounds.Kind != "" && !p.wasCitedToday(defence.Grounds) {
		return p.say(defence)
	}
	counter := p.accusation(p.suspect())
	if isHeard || counter.Grounds.Kind != "" {
		counter.Verb = castle.Propose
		return p.say(counter)
	}
	return p.say(defence)
}

// sayLastWords names a suspect, which counts for much if the guest then proves faithful.
func (p *planning) sayLastWords() engine.Decision {
	if p.style == Silent {
		return keepingQuiet
	}
	if news := p.news(); news.Kind != "" && !p.isTraitor() {
		return p.say(p.telling(news))
	}
	if accusation := p.accusation(p.suspect()); accusation.Grounds.Kind != "" && p.roll(p.habit.accuses) {
		return p.say(accusation)
	}
	return p.remark(keepingQuiet.Action, voice.Farewell, "")
}
