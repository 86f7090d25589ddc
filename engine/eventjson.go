package engine

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

// storedEvent is one line of events.jsonl.
type storedEvent[Content any] struct {
	ID       int      `json:"id"`
	Turn     int      `json:"turn"`
	Audience []SeatID `json:"audience"`
	Kind     Kind     `json:"kind"`
	Fact     Content  `json:"fact"`
}

// MarshalJSON writes one line of events.jsonl.
func (e Event) MarshalJSON() ([]byte, error) {
	stored := storedEvent[Fact]{ID: e.ID, Turn: e.Turn, Audience: e.Audience, Kind: e.Fact.Kind(), Fact: e.Fact}
	if stored.Audience == nil {
		stored.Audience = []SeatID{}
	}
	return json.Marshal(stored)
}

// DecodeEvent reads a line that [Event.MarshalJSON] wrote in a match of this game.
func (d Descriptor) DecodeEvent(line []byte) (Event, error) {
	var stored storedEvent[json.RawMessage]
	if err := json.Unmarshal(line, &stored); err != nil {
		return Event{}, err
	}
	factType, known := d.factType(stored.Kind)
	if !known {
		return Event{}, fmt.Errorf("the game has no event of the kind %.40q", stored.Kind)
	}
	pointer := reflect.New(factType)
	if err := json.Unmarshal(stored.Fact, pointer.Interface()); err != nil {
		return Event{}, err
	}
	fact := pointer.Elem().Interface().(Fact)
	return Event{ID: stored.ID, Turn: stored.Turn, Audience: stored.Audience, Fact: fact}, nil
}

func (d Descriptor) factType(kind Kind) (reflect.Type, bool) {
	for _, facts := range [][]Fact{d.Facts, SharedFacts} {
		if at := slices.IndexFunc(facts, func(fact Fact) bool { return fact.Kind() == kind }); at >= 0 {
			return reflect.TypeOf(facts[at]), true
		}
	}
	return nil, false
}
