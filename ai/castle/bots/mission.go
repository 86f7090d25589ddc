package bots

import (
	"math"
	"slices"
	"sync"

	"stiny/engine"
	"stiny/engine/castle"
)

// work does the task, shares the clue, and submits the code that fits most of what was said.
func (m *mind) work() engine.Decision {
	switch {
	case m.Task != nil && m.chance(0.08+m.Whim/4):
		return engine.Decision{Action: engine.Action{Type: castle.Work, Target: m.Task.Options[m.dice.IntN(len(m.Task.Options))]}}
	case m.Task != nil:
		return engine.Decision{Action: engine.Action{Type: castle.Work, Target: m.Task.Answer()}}
	case m.can(castle.Share):
		// A false clue sets two of the faithful at odds, at some risk.
		share, values := engine.Action{Type: castle.Share}, m.Mission.Values()
		if m.traitor() && m.chance(0.04) {
			share.Details = castle.WithCode(values[m.dice.IntN(len(values))])
		}
		return engine.Decision{Action: share}
	case m.can(castle.Submit):
		return engine.Decision{Action: engine.Action{Type: castle.Submit, Details: castle.WithCode(m.bestCode())}}
	}
	return engine.Decision{Action: waiting}
}

// answer is a code with its clues.
type answer struct {
	code  castle.Code
	clues []castle.Clue
}

var answers = sync.OnceValue(func() map[castle.MissionName][]answer {
	all := map[castle.MissionName][]answer{}
	for _, name := range castle.Missions {
		lock := castle.LockOf(name)
		for _, code := range lock.Codes() {
			all[name] = append(all[name], answer{code, lock.CluesTo(code)})
		}
	}
	return all
})

func (m *mind) bestCode() (best castle.Code) {
	backing := map[castle.Clue]float64{m.Clue: 10}
	for _, said := range m.lately(castle.Mission) {
		if said.Signal.Kind == castle.Shares && said.Speaker != m.You.ID {
			backing[castle.Clue(said.Signal.Target)] += 1 / (1 + math.Exp(m.cases[said.Speaker].odds-1))
		}
	}
	most := -1.0
	for _, a := range answers()[m.Mission.Name] {
		fit := 0.0
		for _, clue := range a.clues {
			fit += backing[clue]
		}
		if fit > most && !slices.Contains(m.Mission.Tried, a.code) {
			best, most = a.code, fit
		}
	}
	return best
}
