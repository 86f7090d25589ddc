package session

import (
	"maps"
	"slices"

	"stiny/engine"
	"stiny/engine/record"
)

// Replay is a recorded match as a spectator would have seen it.
type Replay struct {
	MatchInfo
	Summary record.Summary
	// History has the deal, and then each turn.
	History []Update
	// Human is who had a seat at the end.
	Human engine.SeatID
	// Seek, if set, is the turn that a screen opens the replay at.
	Seek int

	Protocol record.Protocol
}

// OpenReplay re-simulates a run. It writes nothing.
func OpenReplay(dir string) (*Replay, error) {
	var history []Update
	latestCalls := map[engine.SeatID][]engine.Call{}
	run, err := record.Walk(dir, func(run *record.Run, answers []record.Entry) {
		maps.Copy(latestCalls, callsBySeat(answers))
		history = append(history, spectatorUpdate(run, maps.Clone(latestCalls)))
	})
	if err != nil {
		return nil, err
	}
	shareMemories(history)
	human, _ := run.Protocol.Human(run.Takeovers)
	return &Replay{MatchInfo: matchInfoOf(run), Summary: run.Summary(), History: history, Human: human, Protocol: run.Protocol}, nil
}

// shareMemories points each turn's minds into the lists of the last, so that the shorter lists that those grew from can be freed.
func shareMemories(history []Update) {
	last := history[len(history)-1]
	for _, update := range history {
		for seat, mind := range update.Minds {
			mind.Memories = slices.Clip(last.Minds[seat].Memories[:len(mind.Memories)])
			update.Minds[seat] = mind
		}
	}
}

// callsBySeat joins a seat's answers, since a pause may have parted a first reply from its second thought.
func callsBySeat(answers []record.Entry) map[engine.SeatID][]engine.Call {
	calls := map[engine.SeatID][]engine.Call{}
	for _, answer := range answers {
		if len(answer.Calls) > 0 {
			calls[answer.Seat] = append(calls[answer.Seat], answer.Calls...)
		}
	}
	return calls
}

// HumanIn returns the seat that a human played in a turn, if any.
func (r *Replay) HumanIn(turn int) engine.SeatID {
	var takeovers []record.Takeover
	for _, takeover := range r.Summary.Takeovers {
		if takeover.Turn <= turn {
			takeovers = append(takeovers, takeover)
		}
	}
	seat, _ := r.Protocol.At(turn).Human(takeovers)
	return seat
}

// PlayOn starts a new run after so many of the replay's turns, with the human in
// a seat or watching. It takes the home, the profile and the budget from o.
func (r *Replay) PlayOn(o Options, turns int, human engine.SeatID) (*Session, error) {
	s := &Session{protocol: r.Protocol}
	// A team that was led is no obstacle, since the human is moved to one seat before anything is played.
	err := s.seatPlayers(Options{Profile: o.Profile, Budget: o.Budget, Windowed: true, LeadsTeam: true}, 0)
	if err != nil {
		return nil, err
	}
	s.Run, err = record.Fork(r.Dir, turns, newFolder(o.Home), s.protocol.Terms)
	if err != nil {
		return nil, err
	}
	if err := s.seatViewerOfReplay(human); err != nil {
		_ = s.Run.Discard()
		return nil, err
	}
	return s, nil
}

// seatViewerOfReplay records that the human has seen everything, even if they keep the seat that they had.
func (s *Session) seatViewerOfReplay(human engine.SeatID) error {
	s.followTakeovers()
	s.link.sawEverything = true
	if human != engine.Spectator && human == s.Human {
		s.led = nil
		return s.noteTakeover(engine.Spectator, human)
	}
	return s.moveHuman(human)
}
