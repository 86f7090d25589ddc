package record

import (
	"slices"

	"stiny/engine"
	"stiny/engine/games"
)

// countCalls adds an answer's calls to its seat's measures.
func (r *Run) countCalls(e Entry) {
	for _, call := range e.Calls {
		if r.calls == nil {
			r.calls, r.versions = engine.Scorecard{}, map[engine.SeatID][]string{}
		}
		if r.calls[e.Seat] == nil {
			r.calls[e.Seat] = engine.Measures{}
		}
		if version := call.ModelVersion; version != "" && !slices.Contains(r.versions[e.Seat], version) {
			r.versions[e.Seat] = append(r.versions[e.Seat], version)
		}
		m, tokens := r.calls[e.Seat], int64(0)
		if t := call.Tokens; t != nil {
			tokens = t.Prompt + t.Output + t.Thinking
		}
		if m.Note(engine.FailedCalls, call.Error != ""); call.Error == "" {
			m.Add(engine.UnusableReplies, 0, 1)
			m.Add(engine.CallsPerGoal, 1, 0)
			m.Note(engine.MendedReplies, call.Mended)
			m.Note(engine.FallbackCalls, len(call.Fallbacks) > 0)
		}
		m.Add(engine.TokensPerGoal, float64(tokens), 0)
		m.Add(engine.CostPerGoal, call.Cost.Dollars(), 0)
	}
}

// Measures are the game's own, and for each model those of its calls.
func (r *Run) Measures() engine.Scorecard {
	card := games.Measure(r.History())
	for seat, calls := range r.calls {
		card[seat].Merge(calls)
		for _, measure := range []engine.Measure{engine.CallsPerGoal, engine.TokensPerGoal, engine.CostPerGoal} {
			card[seat].Add(measure, 0, card[seat][engine.Goals].Count)
		}
	}
	return card
}

// Versions has those that each seat's model has answered as. Read only.
func (r *Run) Versions() map[engine.SeatID][]string { return r.versions }
