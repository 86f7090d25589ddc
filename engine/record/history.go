package record

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"stiny/engine"
	"stiny/engine/games"
)

// ReadHistory decodes what a run's files say has happened, as far as its last whole turn. It plays
// nothing again, so it neither checks the run nor depends on how today's rules would play it.
func ReadHistory(dir string) (Protocol, engine.History, error) {
	protocol, history, err := readHistory(dir)
	if err != nil {
		return protocol, history, fmt.Errorf("cannot read the run %s: %w", dir, err)
	}
	return protocol, history, nil
}

func readHistory(dir string) (protocol Protocol, history engine.History, err error) {
	protocol, err = readProtocol(dir)
	if err != nil {
		return protocol, history, err
	}
	history.Rules = protocol.Rules
	for _, entrant := range protocol.Players {
		history.Seats = append(history.Seats, entrant.Seat)
	}
	history.District, err = readDistrict(dir, protocol)
	if err != nil {
		return protocol, history, err
	}
	history.Played, err = countTurns(dir)
	if err != nil {
		return protocol, history, err
	}
	history.Events, err = readEvents(dir, games.MustFind(protocol.Game), history.Played)
	return protocol, history, err
}

// countTurns returns the number of the last turn that the record has committed.
func countTurns(dir string) (int, error) {
	played := 0
	err := eachLine(dir, recordFile, func(line []byte) error {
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

// storedEvent is a line of the events' file.
type storedEvent struct {
	ID       int             `json:"id"`
	Turn     int             `json:"turn"`
	Audience []engine.SeatID `json:"audience"`
	Kind     engine.Kind     `json:"kind"`
	Fact     json.RawMessage `json:"fact"`
}

// readEvents leaves out what a crash left of the turn after the last played.
func readEvents(dir string, game engine.Descriptor, played int) ([]engine.Event, error) {
	data, err := readFile(dir, eventsFile)
	if err != nil {
		return nil, err
	}
	factTypes := map[engine.Kind]reflect.Type{}
	for _, fact := range slices.Concat(engine.SharedFacts, game.Facts) {
		factTypes[fact.Kind()] = reflect.TypeOf(fact)
	}
	var events []engine.Event
	lines := linesOf(data)
	for i, line := range lines {
		if isLast := i == len(lines)-1; isLast && !json.Valid(line) {
			break
		}
		event, err := decodeEvent(line, factTypes)
		if err != nil {
			return nil, fmt.Errorf("line %d of %s is damaged (%w)", i+1, eventsFile, err)
		}
		if event.Turn > played {
			break
		}
		events = append(events, event)
	}
	return events, nil
}

func decodeEvent(line []byte, factTypes map[engine.Kind]reflect.Type) (engine.Event, error) {
	var stored storedEvent
	if err := json.Unmarshal(line, &stored); err != nil {
		return engine.Event{}, err
	}
	factType, known := factTypes[stored.Kind]
	if !known {
		return engine.Event{}, fmt.Errorf("the game has no event of the kind %.40q", stored.Kind)
	}
	fact := reflect.New(factType)
	err := json.Unmarshal(stored.Fact, fact.Interface())
	return engine.Event{ID: stored.ID, Turn: stored.Turn, Audience: stored.Audience, Fact: fact.Elem().Interface().(engine.Fact)}, err
}

// History is what has happened in the run's game so far.
func (r *Run) History() engine.History { return engine.HistoryOf(r.Protocol.Setup(r.District), r.Game) }
