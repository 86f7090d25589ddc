package bots

import (
	"slices"

	"stiny/ai/castle/voice"
	"stiny/engine"
	"stiny/engine/castle"
)

// The chances of what a guest of an average habit does in company.
const (
	leaveRoomChance    = 0.12
	plotChance         = 0.15
	confideChance      = 0.22
	tellInRoomChance   = 0.3
	askInRoomChance    = 0.3
	acceptInRoomChance = 0.8
	pactChance         = 0.08
	accuseInRoomChance = 0.15
	smallTalkChance    = 0.4
)

func (p *planning) spendFreeTime() engine.Decision {
	isAlone := len(p.Company) == 0
	if p.Round < p.Rounds && (isAlone || p.roll(leaveRoomChance)) {
		return p.goToAnotherRoom()
	}
	if isAlone || p.style != "" {
		return keepingQuiet
	}
	if fellow := slices.IndexFunc(p.Company, p.isAlly); fellow >= 0 && p.roll(plotChance) {
		return p.remark(aimedAt(castle.Whisper, p.Company[fellow]), voice.Plotting, p.scapegoat())
	}
	statement := p.firstOf(
		urge{acceptInRoomChance, p.replyToProposal},
		urge{protestChance, p.protest},
		urge{p.slanderChanceInRoom(), p.slanderIfTraitor},
		urge{confideChance * p.habit.confides, p.confidence},
		urge{tellInRoomChance, p.newsForRoom},
		urge{askInRoomChance * p.habit.asks, p.question},
		urge{pactChance * p.habit.bargains, p.proposal},
		urge{accuseInRoomChance * p.habit.accuses, p.reasonedAccusation},
	)
	if statement.Verb == "" && p.Round == 1 && p.roll(smallTalkChance) {
		return p.remark(keepingQuiet.Action, p.smallTalk(), p.Record.VictimOn(p.Day))
	}
	return p.say(statement)
}

// goToAnotherRoom relies on the legal actions beginning with a move to each other room.
func (p *planning) goToAnotherRoom() engine.Decision {
	otherRooms := len(castle.Rooms) - 1
	return engine.Decision{Action: p.observation.Legal[p.dice.IntN(otherRooms)]}
}

// acceptsWithin is how much less than its own suspect a guest may want another gone, and still join a vote for them.
const acceptsWithin = 0.8

// replyToProposal takes up a vote that someone has proposed, or turns it down.
func (p *planning) replyToProposal() castle.Statement {
	for _, stance := range p.Stances() {
		hasLeftRoom := p.Phase == castle.FreeTime && !slices.Contains(p.Company, stance.Who)
		if stance.Verb != castle.Propose || stance.About == p.You.ID || stance.About == p.promise() || hasLeftRoom {
			continue
		}
		if p.wishToBanish(stance.About) > p.wishToBanish(p.suspect())-acceptsWithin {
			return p.regarding(castle.Agree, stance.Who)
		}
		dispute := p.regarding(castle.Dispute, stance.Who)
		dispute.Grounds = p.defence(stance.About).Grounds
		return dispute
	}
	return castle.Statement{}
}

// safeSlanderChance is how often a traitor lies about the record among guests who seldom check it.
const safeSlanderChance = 0.4

func (p *planning) slanderChanceInRoom() float64 {
	wouldCheck := func(seat engine.SeatID) bool {
		return !p.isAlly(seat) && habits[p.Rules.Guests.Guest(seat).Temperament].checks > 0.5
	}
	if slices.ContainsFunc(p.Company, wouldCheck) {
		return 0
	}
	return safeSlanderChance
}

// confidence whispers what the guest has noticed, or whom it suspects and why, to whom it trusts most.
func (p *planning) confidence() castle.Statement {
	confidant := best(p.Company, func(seat engine.SeatID) float64 { return -p.believes().Of(seat) })
	whisper := castle.Statement{Verb: castle.Whisper, To: confidant}
	if whisper.Grounds = p.news(); whisper.Grounds.Kind == "" {
		whisper.About = p.suspect()
		whisper.Grounds = p.argument(whisper.About, against)
	}
	isAboutConfidant := whisper.About == confidant || whisper.Grounds.Who == confidant
	hasWhispered := p.hasSaid(func(said castle.Statement) bool { return said.Verb == castle.Whisper })
	if isAboutConfidant || hasWhispered || p.isAlly(confidant) || whisper.Grounds.Kind == "" && p.Rules.Statements {
		return castle.Statement{}
	}
	return whisper
}

func (p *planning) newsForRoom() castle.Statement {
	if news := p.news(); news.Kind != "" {
		return p.telling(news)
	}
	return castle.Statement{}
}

// reasonedAccusation is for away from the table, where a mere hunch is kept to oneself.
func (p *planning) reasonedAccusation() castle.Statement {
	if accusation := p.freshAccusation(); accusation.Grounds.Kind != "" {
		return accusation
	}
	return castle.Statement{}
}

func (p *planning) smallTalk() voice.Remark {
	switch {
	case p.Day == 1:
		return voice.Greeting
	case p.Record.VictimOn(p.Day) == "":
		return voice.Relief
	}
	return voice.Mourning
}
