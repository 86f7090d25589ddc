package bots

import (
	"math"
	"slices"
	"sync"

	"stiny/engine"
	"stiny/engine/castle"
)

// workOnMission does the task, then shares the clue, and then submits a code.
func (p *planning) workOnMission() engine.Decision {
	switch {
	case p.Task != nil:
		return engine.Decision{Action: engine.Action{Type: castle.Work, Target: p.answerTask()}}
	case p.isLegal(castle.Share):
		return engine.Decision{Action: p.shareClue()}
	case p.isLegal(castle.Submit):
		return engine.Decision{Action: engine.Action{Type: castle.Submit, Details: castle.WithCode(p.likeliestCode())}}
	default:
		return engine.Decision{Action: waiting}
	}
}

// The chance that a bot guesses at a task is carefulGuessChance, and this share of its carelessness.
const (
	carefulGuessChance = 0.08
	carelessGuessShare = 0.25
)

func (p *planning) answerTask() engine.Target {
	if p.roll(carefulGuessChance + carelessGuessShare*p.carelessness) {
		return p.Task.Options[p.dice.IntN(len(p.Task.Options))]
	}
	return p.Task.Answer()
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

const (
	// ownClueSupport outweighs all the other guests together, who give at most 1 each.
	ownClueSupport = 10
	// halfTrustedAt is the log odds of a guest whose clue counts half.
	halfTrustedAt = 1
)

func (p *planning) supportForClues() map[castle.Clue]float64 {
	support := map[castle.Clue]float64{p.Clue: ownClueSupport}
	for _, said := range p.heardSince(castle.Mission) {
		if clue, shared := p.clueSharedIn(said); shared {
			support[clue] += 1 / (1 + math.Exp(p.cases[said.Speaker].logOdds-halfTrustedAt))
		}
	}
	return support
}
