package record

import (
	"fmt"
	"path/filepath"

	"stiny/engine"
)

// Fork starts a run in dir that repeats the decisions of another's first turns.
// Their calls and costs stay with the original. Successors, if there are any, play every seat from there on.
func Fork(from string, turns int, dir string, terms Terms, successors ...Entrant) (*Run, error) {
	// answersByTurn begins with turn 0, the deal, which has none.
	var answersByTurn [][]Entry
	original, err := Walk(from, func(_ *Run, answers []Entry) {
		for i := range answers {
			// The calls of a long match would fill the memory.
			answers[i].Calls = nil
		}
		answersByTurn = append(answersByTurn, answers)
	})
	if err != nil {
		return nil, err
	}
	if turns < 0 || turns >= len(answersByTurn) {
		return nil, fmt.Errorf("the run %s has no turn %d", from, turns)
	}
	protocol := original.Protocol
	protocol.Terms = terms
	if len(successors) > 0 {
		protocol.Players = successors
	}
	protocol.EarlierPlayers = original.Protocol.stintsBefore(turns, protocol.Players)
	// A folder that is given as "." has a name too.
	folder, err := filepath.Abs(from)
	if err != nil {
		return nil, err
	}
	protocol.Origin = &Origin{Run: filepath.Base(folder), Turns: turns}
	fork, err := Create(dir, protocol, original.District)
	if err != nil {
		return nil, err
	}
	for _, answers := range answersByTurn[1 : turns+1] {
		if err := fork.repeatTurn(answers, original.Takeovers); err != nil {
			_ = fork.Discard()
			return nil, err
		}
	}
	return fork, nil
}

func (r *Run) repeatTurn(answers []Entry, takeovers []Takeover) error {
	for _, takeover := range takeovers {
		if takeover.Turn != r.Game.Turn() {
			continue
		}
		if err := r.TakenOver(takeover); err != nil {
			return err
		}
	}
	decisions := map[engine.SeatID]engine.Decision{}
	for _, answer := range answers {
		if answer.Decision == nil {
			continue
		}
		decisions[answer.Seat] = *answer.Decision
		if err := r.Answered(answer.Seat, engine.Answer{Decision: *answer.Decision}); err != nil {
			return err
		}
	}
	events := r.Game.Resolve(decisions)
	return r.Resolved(events)
}
