package engine

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Details is the part of an action or a decision that only its game understands, such as a sprint or a code.
// It is the text of a JSON object with sorted keys, or empty, so equal details compare as equal. In files its
// keys stand beside those of the action or the decision.
type Details string

// EncodeDetails takes a game's own struct of plain data, whose empty fields must be left out of its JSON.
func EncodeDetails[Own any](own Own) Details {
	// Plain data cannot fail to marshal, or to be read back.
	data, _ := json.Marshal(own)
	details, _ := DetailsIn(data)
	return details
}

// DecodeDetails returns a game's own struct. A key that it lacks, or a value of another type, is skipped.
func DecodeDetails[Own any](details Details) Own {
	var own Own
	if details != "" {
		own = decode[Own](details)
	}
	return own
}

// decode stands apart so that empty details, which most are, cost no allocation.
func decode[Own any](details Details) Own {
	var own Own
	// A player may have written anything, and the rules judge whatever could be read.
	_ = json.Unmarshal([]byte(details), &own)
	return own
}

// DetailsIn makes details of a JSON object. It leaves out the keys in except, which are in lower case and match in any case.
func DetailsIn(object []byte, except ...string) (Details, error) {
	// The values are decoded in full, so that spacing, escapes and the order of keys make no difference.
	var values map[string]any
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.UseNumber()
	if err := decoder.Decode(&values); err != nil {
		return "", err
	}
	maps.DeleteFunc(values, func(key string, _ any) bool { return slices.Contains(except, strings.ToLower(key)) })
	if len(values) == 0 {
		return "", nil
	}
	text, err := json.Marshal(values)
	return Details(text), err
}

// Includes reports whether these details have every key of some others, with the same value.
func (d Details) Includes(others Details) bool {
	values := DecodeDetails[map[string]json.RawMessage](d)
	for key, value := range DecodeDetails[map[string]json.RawMessage](others) {
		if !bytes.Equal(values[key], value) {
			return false
		}
	}
	return true
}

// appendTo adds the details to the end of a JSON object that has keys of its own.
func (d Details) appendTo(object []byte) []byte {
	if d == "" {
		return object
	}
	object = bytes.TrimSuffix(object, []byte("}"))
	object = append(object, ',')
	return append(object, strings.TrimPrefix(string(d), "{")...)
}

// plainAction and plainDecision lack the methods below, so that those do not call themselves.
type (
	plainAction   Action
	plainDecision Decision
)

// MarshalJSON writes the details beside the type and the target.
func (a Action) MarshalJSON() ([]byte, error) {
	object, err := json.Marshal(plainAction(a))
	return a.Details.appendTo(object), err
}

// UnmarshalJSON takes every other key for a detail.
func (a *Action) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, (*plainAction)(a))
	if err != nil {
		return err
	}
	a.Details, err = DetailsIn(data, "type", "target")
	return err
}

// MarshalJSON writes the details beside the keys that all games share.
func (d Decision) MarshalJSON() ([]byte, error) {
	object, err := json.Marshal(plainDecision(d))
	return d.Details.appendTo(object), err
}

// UnmarshalJSON takes every other key for a detail.
func (d *Decision) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, (*plainDecision)(d))
	if err != nil {
		return err
	}
	d.Details, err = DetailsIn(data, "action", "message", "signal", "diary", "facts", "thought", "unusable")
	return err
}
