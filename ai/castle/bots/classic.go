package bots

import (
	"math"
	"slices"
	"sync"

	"stiny/engine"
	"stiny/engine/castle"
)

// This file has what the planner does under the classic rules alone, where guests work by themselves and talk has no grounds.

// sayPlainly gives grounds in words only. A vote that it cites is also a signal, so that it can be checked and passed on.
func (p *planning) sayPlainly(statement castle.Statement) engine.Decision {
	decision := engine.Decision{Action: aimedAt(statement.Verb, statement.About), Message: p.speaker.Statement(statement)}
	grounds := statement.Grounds
	switch {
	case statement.Verb == castle.Whisper:
		decision.Action = aimedAt(castle.Whisper, statement.To)
		decision.Signal = engine.Signal{Kind: castle.Accuses, Who: statement.About}
	case grounds.Kind == castle.VoteFor && p.Record.RulesOut(grounds):
		decision.Action = keepingQuiet.Action
		decision.Signal = engine.Signal{Kind: castle.VotedFor, Who: grounds.Who, Target: engine.Target(grounds.Other)}
	}
	return decision
}

// statementIn also understands the signal of a vote, which names no day.
func (p *planning) statementIn(speech engine.Speech, day int) castle.Statement {
	signal := speech.Message().Signal
	if signal.Kind != castle.VotedFor {
		return castle.StatementIn(speech)
	}
	vote := castle.Grounds{Kind: castle.VoteFor, Day: day - 1, Who: signal.Who, Other: engine.SeatID(signal.Target)}
	if fate := p.Record.FateOf(vote.Other); fate != nil && fate.How == castle.ByVote {
		vote.Day = fate.Day
	}
	return castle.Statement{Verb: castle.Accuse, About: vote.Who, Grounds: vote}
}

// liesOfTheRecord lists what guests have claimed in plain messages, and the record contradicted when they did.
func (p *planning) liesOfTheRecord() []castle.Grounds {
	var lies []castle.Grounds
	then := castle.Record{TraitorsLeft: p.Rules.Traitors}
	day := 1
	for _, memory := range p.observation.Memories {
		then.Note(memory.Fact, day)
		switch fact := memory.Fact.(type) {
		case castle.Began:
			day = fact.Day
		case engine.Said:
			lie := castle.Grounds{Kind: castle.Lie, Day: day, Who: fact.Speaker}
			for _, claim := range p.Rules.Guests.ClaimsIn(fact) {
				if _, isFalse := then.Disprove(claim); isFalse && !slices.Contains(lies, lie) {
					lies = append(lies, lie)
				}
			}
		}
	}
	return lies
}

// wrongCluesShared lists the clues that the code disproved or, if it was not found, that differed from the guest's own.
func (p *planning) wrongCluesShared() []castle.Grounds {
	var wrong []castle.Grounds
	var shared []engine.Said
	var own castle.Clue
	day := 1
	for _, memory := range p.observation.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Began:
			day = fact.Day
		case castle.Worked:
			own = fact.Clue
		case engine.Said:
			if _, isClue := p.clueSharedIn(fact); isClue {
				shared = append(shared, fact)
			}
		case castle.MissionEnded:
			trueClues := append(castle.LockOf(fact.Mission).CluesTo(fact.Code), own)
			for _, said := range shared {
				clue, _ := p.clueSharedIn(said)
				isKnown := fact.Solved || clue.Part() == own.Part()
				if isKnown && !slices.Contains(trueClues, clue) {
					wrong = append(wrong, castle.Grounds{Kind: castle.WrongClue, Day: day, Who: said.Speaker})
				}
			}
			shared, own = nil, ""
		}
	}
	return wrong
}

// workAlone shares the clue, and then submits a code.
func (p *planning) workAlone() engine.Decision {
	switch {
	case p.isLegal(castle.Share):
		return engine.Decision{Action: p.shareClue()}
	case p.isLegal(castle.Submit):
		return engine.Decision{Action: engine.Action{Type: castle.Submit, Details: castle.WithCode(p.likeliestCode())}}
	}
	return keepingQuiet
}

// falseClueChance is low, since a false clue sets two of the faithful at odds only at some risk to the traitor.
const falseClueChance = 0.04

func (p *planning) shareClue() engine.Action {
	share := engine.Action{Type: castle.Share}
	if p.isTraitor() && p.roll(falseClueChance) {
		values := p.Mission.Values()
		share.Details = castle.WithCode(values[p.dice.IntN(len(values))])
	}
	return share
}

// clueSharedIn returns the clue that another guest gives in a message.
func (p *planning) clueSharedIn(said engine.Said) (castle.Clue, bool) {
	return castle.Clue(said.Signal.Target), said.Signal.Kind == castle.Shares && said.Speaker != p.You.ID
}

// possibleCode is a code, with the clues that are true if it is the right one.
type possibleCode struct {
	code  castle.Code
	clues []castle.Clue
}

var possibleCodes = sync.OnceValue(func() map[castle.MissionName][]possibleCode {
	byMission := map[castle.MissionName][]possibleCode{}
	for _, mission := range castle.Missions {
		lock := castle.LockOf(mission)
		for _, code := range lock.Codes() {
			byMission[mission] = append(byMission[mission], possibleCode{code: code, clues: lock.CluesTo(code)})
		}
	}
	return byMission
})

// likeliestCode is the untried one whose clues have the most support.
func (p *planning) likeliestCode() castle.Code {
	support := p.supportForClues()
	var best castle.Code
	most := math.Inf(-1)
	for _, possible := range possibleCodes()[p.Mission.Name] {
		total := 0.0
		for _, clue := range possible.clues {
			total += support[clue]
		}
		if total > most && !slices.Contains(p.Mission.Tried, possible.code) {
			best = possible.code
			most = total
		}
	}
	return best
}

// ownClueSupport outweighs all the other guests together, who give at most 1 each.
const ownClueSupport = 10

func (p *planning) supportForClues() map[castle.Clue]float64 {
	support := map[castle.Clue]float64{p.Clue: ownClueSupport}
	for _, said := range p.heardSince(castle.Mission) {
		if clue, shared := p.clueSharedIn(said); shared {
			support[clue] += 1 - p.believes().Of(said.Speaker)
		}
	}
	return support
}
