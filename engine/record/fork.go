package record

import (
	"cmp"
	"path/filepath"
	"slices"

	"stiny/engine"
	"stiny/engine/fault"
)

// Fork starts a run in dir that repeats the decisions of another's first turns.
// Their calls and costs stay with the original. Successors, if there are any, play every seat from there on.
func Fork(from string, turns int, dir string, terms Terms, successors ...Entrant) (*Run, error) {
	// answersByTurn begins with turn 0, the deal, which has none.
	var answersByTurn [][]Entry
	var versions []Version
	original, err := Walk(from, func(run *Run, answers []Entry) {
		for i := range answers {
			versions = withVersionsOf(answers[i], &run.Protocol, versions)
			// The calls of a long match would fill the memory.
			answers[i].Calls = nil
		}
		answersByTurn = append(answersByTurn, answers)
	})
	if err != nil {
		return nil, err
	}
	if turns < 0 || turns >= len(answersByTurn) {
		return nil, fault.New("the run %s has no turn %d", from, turns)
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
	if earlier := original.Protocol.Origin; earlier != nil {
		versions = slices.Concat(earlier.Versions, versions)
	}
	versions = slices.DeleteFunc(versions, func(version Version) bool { return version.FirstTurn > turns })
	protocol.Origin = &Origin{Run: filepath.Base(folder), Turns: turns, Versions: versions}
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

// withVersionsOf adds those of an answer's calls that are new.
func withVersionsOf(answer Entry, protocol *Protocol, versions []Version) []Version {
	player := cmp.Or(answer.Player, protocol.At(answer.Turn).Entrant(answer.Seat).Player)
	name := Entrant{Player: player}.server()
	for _, call := range answer.Calls {
		isSame := func(known Version) bool { return known.Player == name && known.Version == call.ModelVersion }
		if !slices.ContainsFunc(versions, isSame) {
			versions = append(versions, Version{Player: name, Model: call.Model, Version: call.ModelVersion, FirstTurn: answer.Turn})
		}
	}
	return versions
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
