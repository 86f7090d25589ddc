package engine

import (
	"fmt"
	"reflect"
	"slices"
	"sync"
)

// CheckEvents refuses events that no match of this cast can have: those out of order, and those that name
// a seat or a winner who is not in it. It does not check that they follow the rules.
func (h History) CheckEvents() error {
	turn := 0
	for i, event := range h.Events {
		if event.ID != i+1 || event.Turn < turn {
			return fmt.Errorf("event %d is missing or out of order", i+1)
		}
		turn = event.Turn
		if err := h.checkNames(event); err != nil {
			return fmt.Errorf("event %d %w", event.ID, err)
		}
	}
	return nil
}

func (h History) checkNames(event Event) error {
	for _, seat := range slices.Concat(event.Audience, SeatsNamedIn(event.Fact)) {
		if h.TeamOf(seat) == "" {
			return fmt.Errorf("names %.40q, who is not in the match", seat)
		}
	}
	ended, isEnd := event.Fact.(Ended)
	if isEnd && !slices.ContainsFunc(h.Seats, func(seat Seat) bool { return seat.Team == ended.Winner }) {
		return fmt.Errorf("gives the win to %.40q, which is no team of the match", ended.Winner)
	}
	return nil
}

// SeatsNamedIn looks only at a fact's own fields. A struct within it may hold a player's words, which can name anybody.
func SeatsNamedIn(fact Fact) []SeatID {
	var seats []SeatID
	value := reflect.ValueOf(fact)
	for _, field := range fieldsOf(value.Type()) {
		// A field of an embedded pointer that is nil cannot be reached, and names nobody.
		if content, err := value.FieldByIndexErr(field.Index); err == nil {
			seats = appendSeats(seats, content)
		}
	}
	return seats
}

// fieldsByType keeps what [reflect.VisibleFields] has found, since a long match would ask it for each of 80,000 events.
var fieldsByType sync.Map

func fieldsOf(factType reflect.Type) []reflect.StructField {
	fields, known := fieldsByType.Load(factType)
	if !known {
		fields = reflect.VisibleFields(factType)
		fieldsByType.Store(factType, fields)
	}
	return fields.([]reflect.StructField)
}

// appendSeats adds a value that is a seat, or the seats in a list or a map.
func appendSeats(seats []SeatID, value reflect.Value) []SeatID {
	switch value.Kind() {
	case reflect.String:
		if value.Type() == reflect.TypeFor[SeatID]() && value.String() != "" {
			seats = append(seats, SeatID(value.String()))
		}
	case reflect.Slice, reflect.Map:
		for key, element := range value.Seq2() {
			seats = appendSeats(seats, key)
			seats = appendSeats(seats, element)
		}
	}
	return seats
}
