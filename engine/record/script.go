package record

import (
	"stiny/engine"
	"stiny/engine/district"
)

// Script is what a run's match can be played again from, as its files claim it.
type Script struct {
	Protocol Protocol
	// District is nil for a game with no map.
	District  *district.District
	Takeovers []Takeover
	// Turns has the whole ones.
	Turns []ScriptedTurn
}

// ScriptedTurn is the decisions of a turn, and the hash of the state that they led to.
type ScriptedTurn struct {
	Decisions map[engine.SeatID]engine.Decision
	StateHash engine.Hash
}

// ReadScript plays nothing and writes nothing. It passes over a line that it cannot read, so whoever plays
// the script must compare the state with its hash.
func ReadScript(dir string) (script Script, err error) {
	if script.Protocol, err = readProtocol(dir); err != nil {
		return script, cannotRead(dir, err)
	}
	if script.District, err = readDistrict(dir, script.Protocol); err != nil {
		return script, cannotRead(dir, err)
	}
	decisions := map[engine.SeatID]engine.Decision{}
	err = eachEntry(dir, func(line decodedLine) error {
		entry := line.entry
		isReadable := line.err == nil
		switch {
		case !isReadable:
		case entry.Type == AnswerEntry && entry.Decision != nil:
			decisions[entry.Seat] = *entry.Decision
		case entry.Type == TakeoverEntry && entry.Takeover != nil:
			script.Takeovers = append(script.Takeovers, *entry.Takeover)
		case entry.Type == TurnEntry:
			script.Turns = append(script.Turns, ScriptedTurn{Decisions: decisions, StateHash: entry.StateHash})
			decisions = map[engine.SeatID]engine.Decision{}
		}
		return nil
	})
	if err != nil {
		return script, cannotRead(dir, err)
	}
	return script, nil
}

// AttendedIn lists the seats that the human or an outside agent plays in a turn.
func (s *Script) AttendedIn(turn int) []engine.SeatID {
	var seats []engine.SeatID
	for _, entrant := range s.Protocol.At(turn).Players {
		if s.Protocol.isHumans(entrant.ID, turn, s.Takeovers) || entrant.model() == outsidePlayer {
			seats = append(seats, entrant.ID)
		}
	}
	return seats
}
