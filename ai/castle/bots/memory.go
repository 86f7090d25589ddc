package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// remember goes through the memories. A traitor sets aside what it really noticed, and keeps what it has said that it did.
func (p *planning) remember() {
	day := 1
	for _, memory := range p.observation.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Began:
			day = fact.Day
		case engine.Speech:
			said := fact.Message()
			if statement := p.statementIn(fact, day); statement.Verb != "" {
				made := heard{Statement: statement, speaker: said.Speaker, day: day, turn: memory.Turn, toAll: isToAll(said)}
				p.heard = append(p.heard, made)
			}
		}
	}
	p.known = castle.KnownTo(p.You.ID, p.observation.Memories)
	if !p.Rules.WorksInPairs() {
		p.known = append(p.known, p.wrongCluesShared()...)
	}
	if !p.Rules.Statements {
		p.known = append(p.known, p.liesOfTheRecord()...)
	}
	p.known = slices.DeleteFunc(p.known, p.overlooks)
	p.onTrust = append(p.hearsay(), p.evasions()...)
	p.known = append(p.known, p.onTrust...)
	if p.isTraitor() {
		p.takeUpCover()
	}
}

func isToAll(said engine.Said) bool { return said.To == "" && said.Where == "" }

// overlooks is true of a lie that the guest has not checked and nobody has pointed out, and of testimony that it has forgotten.
func (p *planning) overlooks(grounds castle.Grounds) bool {
	if grounds.Kind == castle.Lie {
		return !p.settled("checking "+string(grounds.Who), grounds.Day, p.habit.checks) && !p.wasCited(grounds, anywhere)
	}
	isOld := grounds.Witness != "" && grounds.Day < p.Day
	return isOld && p.skill.forgets > 0 && p.settled("forgetting "+string(grounds.Witness), grounds.Day, p.skill.forgets)
}

// hearsay is what the guest takes on trust from someone whom it has not caught lying: a vote that never was, or the
// testimony of a witness whom it has not heard itself.
func (p *planning) hearsay() []castle.Grounds {
	var believed []castle.Grounds
	for _, h := range p.heard {
		grounds := h.Grounds
		isFalseVote := grounds.Kind == castle.VoteFor && grounds.Who != p.You.ID && p.Record.RulesOut(grounds)
		isSecondHand := grounds.Witness != "" && grounds.Witness != p.You.ID
		if !isFalseVote && !isSecondHand || p.isTraitor() || h.speaker == p.You.ID {
			continue
		}
		isCaught := slices.Contains(p.known, castle.Grounds{Kind: castle.Lie, Day: h.day, Who: h.speaker})
		if isCaught || slices.Contains(p.known, grounds) || slices.Contains(believed, grounds) {
			continue
		}
		if isFalseVote || !p.settled("checking "+string(h.speaker), h.day, p.habit.checks) {
			believed = append(believed, grounds)
		}
	}
	return believed
}

// evasions has a silence for each guest who was asked about the night, and put the question off with mere words.
func (p *planning) evasions() []castle.Grounds {
	var silences []castle.Grounds
	for _, h := range p.heard {
		// In free time, anyone but the asker may have left the room before the answer.
		hasWaited := h.turn < p.Turn-1 && (h.toAll || h.speaker == p.You.ID)
		if h.Verb != castle.Ask || h.Topic != castle.OfNight || !hasWaited || h.To == p.You.ID {
			continue
		}
		silence := castle.Grounds{Kind: castle.Silence, Day: h.day, Who: h.To}
		tellsOfNight := func(later heard) bool {
			return later.speaker == h.To && later.day == h.day && later.Grounds.Kind.IsTrace()
		}
		if !slices.ContainsFunc(p.heard, tellsOfNight) && !slices.Contains(p.known, silence) && !slices.Contains(silences, silence) {
			silences = append(silences, silence)
		}
	}
	return silences
}
