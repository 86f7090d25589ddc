package record

import "stiny/engine"

// countCalls adds an answer's calls to its seat's measures.
func (r *Run) countCalls(e Entry) {
	for _, call := range e.Calls {
		if r.calls == nil {
			r.calls = engine.Scorecard{}
		}
		if r.calls[e.Seat] == nil {
			r.calls[e.Seat] = engine.Measures{}
		}
		m, tokens := r.calls[e.Seat], int64(0)
		if t := call.Tokens; t != nil {
			tokens = t.Prompt + t.Output + t.Thinking
		}
		if m.Note(engine.FailedCalls, call.Error != ""); call.Error == "" {
			m.Add(engine.UnusableReplies, 0, 1)
			m.Add(engine.CallsPerGoal, 1, 0)
		}
		m.Add(engine.TokensPerGoal, float64(tokens), 0)
		m.Add(engine.CostPerGoal, call.Cost.Dollars(), 0)
	}
}

// Measures are the game's own, and for each model those of its calls.
func (r *Run) Measures() engine.Scorecard {
	card := r.Game.Measures()
	for seat, calls := range r.calls {
		card[seat].Merge(calls)
		for _, measure := range []engine.Measure{engine.CallsPerGoal, engine.TokensPerGoal, engine.CostPerGoal} {
			card[seat].Add(measure, 0, card[seat][engine.Goals].Count)
		}
	}
	return card
}
