package gametest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"

	"stiny/engine"
)

// checkStoredHistory requires that a match can be read back from its events' JSON, and measured from that alone.
func checkStoredHistory(descriptor engine.Descriptor, history engine.History, dice engine.Dice) error {
	stored := history
	stored.Events = nil
	for _, event := range history.Events {
		back, err := throughJSON(descriptor, event)
		if err != nil {
			return fmt.Errorf("event %d: %w", event.ID, err)
		}
		stored.Events = append(stored.Events, back)
	}
	if err := stored.CheckEvents(); err != nil {
		return err
	}
	card := descriptor.Measure(history)
	storedCard := descriptor.Measure(stored)
	if len(card) != len(history.Seats) || !reflect.DeepEqual(card, storedCard) {
		return fmt.Errorf("the measures are %v, and from stored events %v", card, storedCard)
	}
	// The measures of an edited run mean nothing, but must not panic.
	descriptor.Measure(spoil(stored, dice))
	return nil
}

// throughJSON writes an event and reads it back, which needs its kind to be among the descriptor's facts.
func throughJSON(descriptor engine.Descriptor, event engine.Event) (engine.Event, error) {
	line, err := json.Marshal(event)
	if err != nil {
		return event, err
	}
	back, err := descriptor.DecodeEvent(line)
	if err != nil {
		return event, err
	}
	again, err := json.Marshal(back)
	if err != nil {
		return event, err
	}
	if !bytes.Equal(line, again) || reflect.TypeOf(back.Fact) != reflect.TypeOf(event.Fact) {
		return event, fmt.Errorf("%s came back as the %T %s", line, back.Fact, again)
	}
	return back, nil
}

// spoil returns a history that has lost a seat, whose events are shuffled, and in which some facts are blank.
func spoil(history engine.History, dice engine.Dice) engine.History {
	spoiled := history
	spoiled.Seats = history.Seats[1:]
	spoiled.Events = nil
	for _, i := range dice.Perm(len(history.Events)) {
		event := history.Events[i]
		if OneIn(4, dice) {
			event.Fact = reflect.Zero(reflect.TypeOf(event.Fact)).Interface().(engine.Fact)
		}
		spoiled.Events = append(spoiled.Events, event)
	}
	return spoiled
}
