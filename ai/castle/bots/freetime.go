package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// The chances of what a guest does in company, in the order that they are tried in.
const (
	leaveRoomChance    = 0.2
	plotChance         = 0.15
	confideChance      = 0.16
	accuseInRoomChance = 0.3
	smallTalkChance    = 0.35
)

// leastWeightToAccuseInRoom is how good an argument must be to be made away from the table.
const leastWeightToAccuseInRoom = 0.4

func (p *planning) spendFreeTime() engine.Decision {
	if rumour, ok := p.gossip(); ok {
		return rumour
	}
	company := p.bySuspicion(p.Company)
	isAlone := len(company) == 0
	if p.Round < p.Rounds && (isAlone || p.roll(leaveRoomChance)) {
		return p.goToAnotherRoom()
	}
	if isAlone {
		return engine.Decision{Action: waiting}
	}
	return p.talkTo(company)
}

// goToAnotherRoom relies on the legal actions beginning with a move to each other room.
func (p *planning) goToAnotherRoom() engine.Decision {
	otherRooms := len(castle.Rooms) - 1
	return engine.Decision{Action: p.observation.Legal[p.dice.IntN(otherRooms)]}
}

// talkTo takes the others in the room, the most suspect first.
func (p *planning) talkTo(company []engine.SeatID) engine.Decision {
	suspect := p.primeSuspect(p.Record.StillIn)
	fellow := slices.IndexFunc(company, p.isAlly)
	if fellow >= 0 && p.roll(plotChance) {
		return engine.Decision{Action: aimedAt(castle.Whisper, company[fellow]), Message: p.lineAbout(plotting, suspect)}
	}
	mostTrusted := company[len(company)-1]
	if p.roll(confideChance) && mostTrusted != suspect {
		return engine.Decision{
			Action:  aimedAt(castle.Whisper, mostTrusted),
			Message: p.lineAbout(confiding, suspect),
			Signal:  engine.Signal{Kind: castle.Accuses, Who: suspect},
		}
	}
	if p.cases[suspect].strongestAgainst.weight > leastWeightToAccuseInRoom && p.roll(accuseInRoomChance) {
		return p.accuse(suspect)
	}
	if p.Round == 1 && p.roll(smallTalkChance) {
		return engine.Decision{Action: waiting, Message: p.smallTalk()}
	}
	return engine.Decision{Action: waiting}
}

func (p *planning) smallTalk() string {
	if p.Day == 1 {
		return p.line(greeting)
	}
	return p.line(mourning)
}
