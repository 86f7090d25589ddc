package record

import (
	"bytes"
	"encoding/json"
	"slices"

	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/games"
	"stiny/engine/parallel"
)

// ReadHistory decodes what a run's files say has happened, as far as its last whole turn. It plays
// nothing again, so it does not depend on today's rules, and checks only that the events are in order
// and name nobody outside the cast.
func ReadHistory(dir string) (Protocol, engine.History, error) {
	protocol, err := readProtocol(dir)
	if err != nil {
		return protocol, engine.History{}, cannotRead(dir, err)
	}
	history, err := readHistory(dir, protocol)
	if err != nil {
		return protocol, engine.History{}, cannotRead(dir, err)
	}
	return protocol, history, nil
}

func cannotRead(dir string, cause error) error {
	return fault.New("cannot read the run %s: %w", dir, cause)
}

func readHistory(dir string, protocol Protocol) (history engine.History, err error) {
	game := games.MustFind(protocol.Game)
	history.Rules = protocol.Rules
	history.Seats = protocol.seatList()
	if !isCastOf(game, protocol, history.Seats) {
		return history, errWrongCast
	}
	if history.District, err = readDistrict(dir, protocol); err != nil {
		return history, err
	}
	if history.Played, err = countTurns(dir); err != nil {
		return history, err
	}
	if history.Events, err = readEvents(dir, game, history.Played); err != nil {
		return history, err
	}
	if err := history.CheckEvents(); err != nil {
		return history, fault.New("%s is damaged (%w)", eventsFile, err)
	}
	return history, nil
}

var errWrongCast = fault.New("the players in %s are not the game's cast", protocolFile)

// isCastOf accepts either team for a seat whose team only the deal would tell.
func isCastOf(game engine.Descriptor, protocol Protocol, seats []engine.Seat) bool {
	return slices.EqualFunc(game.CastUnder(protocol.Rules, protocol.Swap), seats, func(undealt, seat engine.Seat) bool {
		if undealt.Team == "" && slices.Contains(game.Teams[:], seat.Team) {
			undealt.Team = seat.Team
		}
		return seat == undealt && seat.Team != ""
	})
}

// countTurns returns the number of the last turn that the record has committed.
func countTurns(dir string) (int, error) {
	played := 0
	err := eachRecordLine(dir, func(line []byte) error {
		// Most lines are answers, which are long.
		if !bytes.Contains(line, []byte(`"state_hash"`)) {
			return nil
		}
		var entry struct {
			Type EntryType `json:"type"`
			Turn int       `json:"turn"`
		}
		// A line that a crash cut short commits nothing.
		if json.Unmarshal(line, &entry) == nil && entry.Type == TurnEntry {
			played = entry.Turn
		}
		return nil
	})
	return played, err
}

// readEvents leaves out what a crash left of the turn after the last played.
func readEvents(dir string, game engine.Descriptor, played int) ([]engine.Event, error) {
	lines, err := readLines(dir, eventsFile)
	if err != nil {
		return nil, err
	}
	if last := len(lines) - 1; last >= 0 && !json.Valid(lines[last]) {
		lines = lines[:last]
	}
	const linesAtOnce = 500
	decode := func(lines [][]byte) decodedEvents { return decodeEvents(game, lines) }
	var events []engine.Event
	for decoded := range parallel.Map(slices.Chunk(lines, linesAtOnce), decode) {
		for _, event := range decoded.events {
			if event.Turn > played {
				return events, nil
			}
			events = append(events, event)
		}
		if decoded.err != nil {
			return nil, fault.New("line %d of %s is damaged (%w)", len(events)+1, eventsFile, decoded.err)
		}
	}
	return events, nil
}

// decodedEvents are those of some lines, as far as the first that is damaged.
type decodedEvents struct {
	events []engine.Event
	err    error
}

func decodeEvents(game engine.Descriptor, lines [][]byte) decodedEvents {
	events := make([]engine.Event, 0, len(lines))
	for _, line := range lines {
		event, err := game.DecodeEvent(line)
		if err != nil {
			return decodedEvents{events: events, err: err}
		}
		events = append(events, event)
	}
	return decodedEvents{events: events}
}
