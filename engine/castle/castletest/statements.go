package castletest

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Statements lists one of every shape that a guest can make on a day: each verb with each kind of grounds or none, about
// the speaker, the one addressed and others, at first hand and at second.
func Statements(speaker engine.SeatID, day int) []castle.Statement {
	chair := castle.ChairOf(speaker)
	neighbour := func(chairsOn int) engine.SeatID { return castle.Guests[(chair+chairsOn)%len(castle.Guests)].ID }
	to, third, fourth := neighbour(1), neighbour(2), neighbour(3)
	allGrounds := groundsAmong([]engine.SeatID{speaker, to, third, fourth}, day)
	var statements []castle.Statement
	for _, statement := range bareStatements(speaker, to, third) {
		needsGrounds := statement.Verb == castle.Tell || statement.Verb == castle.Whisper && statement.About == ""
		if !needsGrounds {
			statements = append(statements, statement)
		}
		for _, statement.Grounds = range allGrounds {
			statements = append(statements, statement)
		}
	}
	return statements
}

func bareStatements(speaker, to, third engine.SeatID) []castle.Statement {
	statements := []castle.Statement{
		{Verb: castle.Accuse, About: third},
		{Verb: castle.Defend, About: third},
		{Verb: castle.Defend, About: speaker},
		{Verb: castle.Tell},
		{Verb: castle.Propose, About: third},
		{Verb: castle.Propose},
		{Verb: castle.Whisper, To: to},
		{Verb: castle.Whisper, To: to, About: third},
		{Verb: castle.Whisper, To: to, About: to},
		{Verb: castle.Answer, To: to, Topic: castle.OfSuspect, About: third},
		{Verb: castle.Answer, To: to, Topic: castle.OfSuspect, About: to},
	}
	for _, topic := range []castle.Topic{castle.OfNight, castle.OfSuspect, castle.OfVote, castle.OfMission} {
		statements = append(statements, castle.Statement{Verb: castle.Ask, To: to, Topic: topic})
		statements = append(statements, castle.Statement{Verb: castle.Answer, To: to, Topic: topic})
	}
	stances := []castle.Stance{
		{Verb: castle.Tell}, {Verb: castle.Propose}, {Verb: castle.Defend, About: to},
	}
	for _, about := range []engine.SeatID{speaker, third} {
		for _, verb := range []engine.ActionType{castle.Accuse, castle.Defend, castle.Propose} {
			stances = append(stances, castle.Stance{Verb: verb, About: about})
		}
	}
	for _, stance := range stances {
		statements = append(statements, castle.Statement{Verb: castle.Dispute, To: to, Regarding: stance.Verb, About: stance.About})
		if stance.About != speaker || stance.Verb == castle.Defend {
			statements = append(statements, castle.Statement{Verb: castle.Agree, To: to, Regarding: stance.Verb, About: stance.About})
		}
	}
	return statements
}

// groundsAmong lists grounds of every kind about some guests, the first of whom is the speaker.
func groundsAmong(seats []engine.SeatID, day int) []castle.Grounds {
	all := []castle.Grounds{
		{Kind: castle.Nothing, Day: day}, {Kind: castle.Shielded, Day: day}, castle.HintOf(day, seats[:3]), castle.HintOf(day, seats[1:]),
	}
	for _, wing := range castle.Wings {
		all = append(all, castle.Grounds{Kind: castle.Steps, Day: day, Wing: wing})
	}
	for _, kind := range castle.GroundsKinds {
		for i, who := range seats {
			if kind.Names() == 1 || kind == castle.Shielded {
				all = append(all, castle.Grounds{Kind: kind, Day: day, Who: who})
			} else if kind.Names() == 2 {
				all = append(all, castle.Grounds{Kind: kind, Day: day, Who: who, Other: seats[(i+1)%len(seats)]})
			}
		}
	}
	for _, grounds := range slices.Clone(all) {
		if grounds.Kind.IsTestimony() {
			for _, grounds.Witness = range []engine.SeatID{seats[1], seats[3]} {
				all = append(all, grounds)
			}
		}
	}
	return all
}
