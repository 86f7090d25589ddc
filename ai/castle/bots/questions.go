package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// What makes a question worth asking, beside the chance that the one asked is a traitor.
const (
	// couldHaveSeenWorth is for the night of a guest who sleeps in the victim's wing.
	nightWorth         = 0.2
	couldHaveSeenWorth = 0.5
	missionWorth       = 0.05
	oddVoteWorth       = 0.2
	// quietWorth is for the suspect of a guest who has not spoken against anyone today.
	quietWorth = 0.1
	// questionNoise keeps two guests from asking the same.
	questionNoise = 0.4
)

// question asks what the guest most wants to know, and has not heard asked today.
func (p *planning) question() castle.Statement {
	var questions []castle.Statement
	for _, seat := range p.targetsOf(castle.Ask) {
		for _, topic := range p.Topics(seat) {
			question := castle.Statement{Verb: castle.Ask, To: seat, Topic: topic}
			wasAsked := slices.ContainsFunc(p.talk(), func(h heard) bool { return h.Statement == question })
			if !wasAsked && p.worthOf(question) > 0 {
				questions = append(questions, question)
			}
		}
	}
	return best(questions, func(question castle.Statement) float64 {
		return p.worthOf(question) + p.believes().Of(question.To) + questionNoise*p.dice.Float64()
	})
}

// worthOf is 0 for a question whose answer the guest has heard, or would not care for.
func (p *planning) worthOf(question castle.Statement) float64 {
	seat := question.To
	switch question.Topic {
	case castle.OfNight:
		victim := p.Record.VictimOn(p.Day)
		// Whoever has something to tell does so unasked in the table's first round.
		isTooEarly := p.Phase == castle.RoundTable && p.Round < p.Rounds
		switch {
		case isTooEarly || p.hasTestified(seat, castle.GroundsKind.IsTrace):
			return 0
		case victim != "" && p.Record.Beds[victim] == p.Record.Beds[seat]:
			return couldHaveSeenWorth
		}
		return nightWorth
	case castle.OfMission:
		isLoiterer := func(kind castle.GroundsKind) bool { return kind == castle.Loiterer }
		if len(p.Record.MissionOn(p.Day).Wrong) > 0 && !p.hasTestified(seat, isLoiterer) && p.Round > 1 {
			return missionWorth
		}
	case castle.OfVote:
		vote := p.Record.LastVoteOf(seat)
		if vote.Day == p.Day-1 && (vote.Other == p.You.ID || p.Record.FateOf(vote.Other) == nil) {
			return oddVoteWorth
		}
	case castle.OfSuspect:
		if !slices.ContainsFunc(p.talk(), func(h heard) bool { return h.speaker == seat && h.Against() != "" }) {
			return quietWorth
		}
	}
	return 0
}

// hasTestified reports whether a guest has told this one something of today.
func (p *planning) hasTestified(seat engine.SeatID, isKind func(castle.GroundsKind) bool) bool {
	return slices.ContainsFunc(p.known, func(grounds castle.Grounds) bool {
		return grounds.Day == p.Day && grounds.Witness == seat && isKind(grounds.Kind)
	})
}
