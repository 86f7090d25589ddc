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
	"stiny/engine/castle"
	"stiny/engine/shadows"
)

// Amend returns rules with the numbers that a JSON object gives in place of their own.
// Its error names each key at fault, and what it must be.
func Amend(rules engine.Rules, numbers []byte) (engine.Rules, error) {
	if r, is := rules.(castle.Rules); is {
		return amend(r, numbers)
	}
	return amend(rules.(shadows.Rules), numbers)
}

func amend[R engine.Rules](rules R, numbers []byte) (engine.Rules, error) {
	var values map[string]json.RawMessage
	if err := json.Unmarshal(numbers, &values); err != nil {
		return nil, fmt.Errorf("the rules of the game %q cannot be read; they must be keys with values (%w)", rules.Game(), err)
	}
	// The decoder reports only its first fault, so it is given one key at a time.
	var faults bounds.Faults
	for _, key := range slices.Sorted(maps.Keys(values)) {
		err := decodeKey(&rules, key, values[key])
		mismatch, wrongType := errors.AsType[*json.UnmarshalTypeError](err)
		switch {
		case wrongType:
			faults.Addf("%s is %.40s, and must be %s", key, values[key], describeType(mismatch.Type))
		case err != nil:
			faults.Addf("%q is no key of the game %q", key, rules.Game())
		}
	}
	if faults.Err() != nil {
		return nil, faults.Err()
	}
	return rules, rules.Check()
}

func decodeKey[R engine.Rules](rules *R, key string, value json.RawMessage) error {
	object, err := json.Marshal(map[string]json.RawMessage{key: value})
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.DisallowUnknownFields()
	return decoder.Decode(rules)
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
