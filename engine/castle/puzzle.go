package castle

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// MissionName names a puzzle.
type MissionName string

// The missions.
const (
	// ThreeSeals is three signs in order. A clue is the sign of one seal.
	ThreeSeals MissionName = "three_seals"
	// LostChronicle is the order of five pages. A clue is the page that follows another.
	LostChronicle MissionName = "lost_chronicle"
	// RavensSignal is the lanterns on three towers. A clue is the sum of two.
	RavensSignal MissionName = "ravens_signal"
)

// Missions lists them, by day.
var Missions = []MissionName{ThreeSeals, LostChronicle, RavensSignal}

// Sign is one word or number of a code.
type Sign string

// Code is signs parted by spaces.
type Code string

// ReadCode reads one as people type it.
func ReadCode(text string) Code {
	return Code(strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " "))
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
func (c Code) Signs() (signs []Sign) {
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

// Lock is what everyone knows of a mission.
type Lock struct {
	Name   MissionName `json:"name"`
	Signs  []Sign      `json:"signs"`
	Length int         `json:"code_length"`
	Tried  []Code      `json:"wrong_codes,omitempty"`
}

// LockOf describes a mission before any attempt.
func LockOf(name MissionName) Lock {
	switch name {
	case ThreeSeals:
		return Lock{Name: name, Signs: Code("raven key moon tower rose sword crown wolf").Signs(), Length: 3}
	case LostChronicle:
		return Lock{Name: name, Signs: Code("feast fire flood plague siege").Signs(), Length: 5}
	default:
		return Lock{Name: name, Signs: numbers(1, 9), Length: 3}
	}
}

func numbers(first, last int) (signs []Sign) {
	for n := first; n <= last; n++ {
		signs = append(signs, Sign(strconv.Itoa(n)))
	}
	return signs
}

// Values lists what a clue can say.
func (l Lock) Values() []Sign {
	if l.Name == RavensSignal {
		return numbers(2, 18)
	}
	return l.Signs
}

// Takes reports whether a code is of this lock's form. A chronicle has each page once.
func (l Lock) Takes(code Code) bool {
	signs := code.Signs()
	return len(signs) == l.Length && !slices.ContainsFunc(signs, func(s Sign) bool { return !slices.Contains(l.Signs, s) }) &&
		(l.Name != LostChronicle || len(slices.Compact(slices.Sorted(slices.Values(signs)))) == l.Length)
}

// Codes lists every code that the lock takes.
func (l Lock) Codes() (codes []Code) {
	var extend func([]Sign)
	extend = func(signs []Sign) {
		if len(signs) == l.Length {
			codes = append(codes, CodeOf(signs))
			return
		}
		for _, sign := range l.Signs {
			if l.Name != LostChronicle || !slices.Contains(signs, sign) {
				extend(append(signs, sign))
			}
		}
	}
	extend(nil)
	return codes
}

// CluesTo lists the clues that are true of a code. Together they fit no other.
func (l Lock) CluesTo(code Code) (clues []Clue) {
	signs := code.Signs()
	for i, sign := range signs {
		next := signs[(i+1)%len(signs)]
		switch {
		case l.Name == ThreeSeals:
			clues = append(clues, ClueOf([]Part{"first", "second", "third"}[i], sign))
		case l.Name == RavensSignal:
			sum := int(sign[0]-'0') + int(next[0]-'0')
			clues = append(clues, ClueOf([]Part{"east+north", "north+west", "east+west"}[i], Sign(strconv.Itoa(sum))))
		case i+1 < len(signs):
			clues = append(clues, ClueOf("after_"+Part(sign), next))
		}
	}
	return clues
}
