package bots

import (
	"slices"

	"stiny/ai/castle/voice"
	"stiny/engine"
	"stiny/engine/castle"
)

// How often a traitor spoils another's work, and its own.
const (
	spoilAnotherChance = 0.33
	spoilOwnChance     = 0.08
)

// watchedFrom is how suspect a traitor may look, and still dare to leave its station.
const watchedFrom = 0.35

// workOnMission does the task or spoils one, and as a keyholder chooses the code.
func (p *planning) workOnMission() engine.Decision {
	if p.isLegal(castle.Spoil) && p.style == "" {
		// A traitor who is suspected will be watched.
		if p.appears().Of(p.You.ID) < watchedFrom && p.roll(spoilAnotherChance) {
			return engine.Decision{Action: aimedAt(castle.Spoil, p.chooseWorkToSpoil())}
		}
		if p.roll(spoilOwnChance) {
			return engine.Decision{Action: aimedAt(castle.Spoil, p.You.ID)}
		}
	}
	switch {
	case p.Task != nil:
		return engine.Decision{Action: engine.Action{Type: castle.Work, Target: p.answerTask(), Details: p.watch()}}
	case p.Rules.WorksInPairs():
		return p.turnKey()
	}
	return p.workAlone()
}

// watchNoise keeps all guests from watching the same suspect.
const watchNoise = 0.5

// watch keeps an eye on a suspect, where guests work in pairs.
func (p *planning) watch() engine.Details {
	if !p.Rules.WorksInPairs() {
		return ""
	}
	interest := func(seat engine.SeatID) float64 { return p.believes().Of(seat) + watchNoise*p.dice.Float64() }
	return castle.WithWatch(best(p.Watchable(), interest))
}

func (p *planning) answerTask() engine.Target {
	if p.roll(p.skill.slips) {
		return p.Task.Options[p.dice.IntN(len(p.Task.Options))]
	}
	return p.Task.Answer()
}

// chooseWorkToSpoil picks an innocent who is trusted more than their partner, and so will be believed.
func (p *planning) chooseWorkToSpoil() engine.SeatID {
	workers := slices.DeleteFunc(p.targetsOf(castle.Spoil), p.isAlly)
	return best(workers, func(seat engine.SeatID) float64 {
		score := p.dice.Float64() / 10
		for _, pair := range p.Pairs {
			for _, partner := range pair.Workers {
				if slices.Contains(pair.Workers, seat) && !p.isAlly(partner) {
					score += p.appears().Of(partner) - p.appears().Of(seat)
				}
			}
		}
		return score
	})
}

// explainsKeyChance is how often a keyholder says whom they believe.
const explainsKeyChance = 0.45

// turnKey believes the more trusted of each pair. A traitor believes the one whose work it has spoiled.
func (p *planning) turnKey() engine.Decision {
	var clues []castle.Clue
	var believed engine.SeatID
	for _, part := range p.Mission.Parts() {
		reports := slices.DeleteFunc(slices.Clone(p.Reports), func(report castle.Report) bool { return report.Clue.Part() != part })
		if len(reports) == 0 {
			return keepingQuiet
		}
		report := best(reports, p.credenceOf)
		clues = append(clues, report.Clue)
		if report.Who != p.You.ID && castle.IsInDispute(report.Who, reports) {
			believed = report.Who
		}
	}
	code, fits := p.Mission.CodeFrom(clues)
	if !fits {
		return keepingQuiet
	}
	submit := engine.Action{Type: castle.Submit, Details: castle.WithCode(code)}
	if believed == "" || !p.roll(explainsKeyChance) {
		return engine.Decision{Action: submit}
	}
	return p.remark(submit, voice.Believing, believed)
}

func (p *planning) credenceOf(report castle.Report) float64 {
	for _, memory := range slices.Backward(p.observation.Memories) {
		if memory.Turn < p.Turn-1 {
			break
		}
		if spoiled, isSpoiling := memory.Fact.(castle.Spoiled); isSpoiling && spoiled.Whose == report.Who {
			return 1
		}
	}
	return -p.believes().Of(report.Who)
}
