package agent

import (
	"encoding/json"

	"stiny/engine"
)

// Extras is what a reply holds beyond the parts that all games share. Models put such a part
// inside the action or beside it, as they please.
type Extras struct {
	inside, beside engine.Details
}

// DecodeExtras reads a game's own struct from both places. A field of the type [Word] takes a number for
// a text, and one of the type [json.RawMessage] takes anything.
func DecodeExtras[Own any](extras Extras) (inside, beside Own, err error) {
	if extras.inside != "" {
		err = json.Unmarshal([]byte(extras.inside), &inside)
	}
	if err == nil && extras.beside != "" {
		err = json.Unmarshal([]byte(extras.beside), &beside)
	}
	return inside, beside, err
}

// FirstGiven returns a part from the first of the places where a reply may have it. It passes over the nulls that a
// strict schema makes a model write.
func FirstGiven(parts ...json.RawMessage) json.RawMessage {
	for _, part := range parts {
		if part != nil && string(part) != "null" {
			return part
		}
	}
	return nil
}

// Optional decodes a part of a reply. One of another shape counts as left out, and does not spoil the rest.
func Optional[Part any](raw json.RawMessage) Part {
	var part, nothing Part
	if json.Unmarshal(raw, &part) != nil {
		return nothing
	}
	return part
}
