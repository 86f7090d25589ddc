package games

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"stiny/engine"
	"stiny/engine/bounds"
)

// Amend returns rules with the numbers that a JSON object gives in place of their own.
// Its error names each key at fault, and what it must be.
func Amend(rules engine.Rules, numbers []byte) (engine.Rules, error) {
	amended := reflect.New(reflect.TypeOf(rules))
	amended.Elem().Set(reflect.ValueOf(rules))
	return decodeOnto(amended, numbers)
}

// DecodeRules reads the rules that a run or a tournament has stored. They are decoded onto zero and never onto
// today's defaults, so a rule that came after them is off.
func DecodeRules(game engine.Descriptor, numbers []byte) (engine.Rules, error) {
	zero := reflect.New(reflect.TypeOf(game.RuleSets()[0]))
	return decodeOnto(zero, numbers)
}

// decodeOnto takes a pointer to a game's own type of rules.
func decodeOnto(pointer reflect.Value, numbers []byte) (engine.Rules, error) {
	rules := pointer.Elem().Interface().(engine.Rules)
	var values map[string]json.RawMessage
	if err := json.Unmarshal(numbers, &values); err != nil {
		return nil, fmt.Errorf("the rules of the game %q cannot be read; they must be keys with values (%w)", rules.Game(), err)
	}
	// The decoder reports only its first fault, so it is given one key at a time.
	var faults bounds.Faults
	for _, key := range slices.Sorted(maps.Keys(values)) {
		err := decodeKey(pointer, key, values[key])
		mismatch, wrongType := errors.AsType[*json.UnmarshalTypeError](err)
		switch {
		case wrongType:
			faults.Addf("%s is %.40s, and must be %s", key, values[key], describeType(mismatch.Type))
		case err != nil:
			faults.Addf("%q is no key of the game %q", key, rules.Game())
		}
	}
	if err := faults.Err(); err != nil {
		return nil, err
	}
	rules = pointer.Elem().Interface().(engine.Rules)
	return rules, rules.Check()
}

func decodeKey(pointer reflect.Value, key string, value json.RawMessage) error {
	object, err := json.Marshal(map[string]json.RawMessage{key: value})
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.DisallowUnknownFields()
	return decoder.Decode(pointer.Interface())
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false, without quotes"
	case reflect.String:
		return "text in quotes"
	default:
		return "a whole number within its range, without quotes"
	}
}
