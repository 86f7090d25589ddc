package castle

import (
	"strings"

	"stiny/engine/czech"
)

// Sign is one word or number of a code.
type Sign string

// Code is signs parted by spaces.
type Code string

// ReadCode reads one as people type it.
func ReadCode(text string) Code {
	words := strings.FieldsFunc(strings.ToLower(text), czech.PartsWords)
	return Code(strings.Join(words, " "))
}

// CodeOf joins signs.
func CodeOf(signs []Sign) Code {
	words := make([]string, len(signs))
	for i, sign := range signs {
		words[i] = string(sign)
	}
	return Code(strings.Join(words, " "))
}

// Signs parts a code.
func (c Code) Signs() []Sign {
	var signs []Sign
	for word := range strings.FieldsSeq(string(c)) {
		signs = append(signs, Sign(word))
	}
	return signs
}

// Part is what a clue is about.
type Part string

// Clue is the value of a part, such as "first=moon", "after_flood=fire" or "east+west=11".
type Clue string

// ClueOf makes a clue.
func ClueOf(part Part, value Sign) Clue { return Clue(string(part) + "=" + string(value)) }

// Part is what it is about.
func (c Clue) Part() Part {
	part, _, _ := strings.Cut(string(c), "=")
	return Part(part)
}

// Value is what it says.
func (c Clue) Value() Sign {
	_, value, _ := strings.Cut(string(c), "=")
	return Sign(value)
}
