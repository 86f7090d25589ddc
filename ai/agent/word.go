package agent

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"stiny/engine"
)

// Word is text as models write it: a string, a number, or a list of those, which is joined by spaces.
type Word string

// UnmarshalJSON takes null for no text.
func (w *Word) UnmarshalJSON(data []byte) error {
	const startOfNull = 'n'
	switch data[0] {
	case '[':
		return w.unmarshalList(data)
	case '"', startOfNull:
		return json.Unmarshal(data, (*string)(w))
	default:
		return json.Unmarshal(data, (*json.Number)(w))
	}
}

func (w *Word) unmarshalList(data []byte) error {
	var words []Word
	if err := json.Unmarshal(data, &words); err != nil {
		return err
	}
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	*w = Word(strings.Join(texts, " "))
	return nil
}

// Name is a word that stands for a person or a place, cut to a length that any id has.
func (w Word) Name() string {
	const longest = 40
	return engine.Clip(string(w), longest)
}

// Keyword is one of the game's own words, in lower case.
func (w Word) Keyword() string { return strings.ToLower(w.Name()) }

// Int rounds a number or a percentage. It is false for anything else.
func (w Word) Int() (int, bool) {
	const largest = 1e6
	number, err := strconv.ParseFloat(strings.Trim(string(w), "% "), 64)
	if err != nil || math.IsNaN(number) || math.Abs(number) > largest {
		return 0, false
	}
	return int(math.Round(number)), true
}
