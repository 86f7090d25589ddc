package castle

import "slices"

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
	// FiveSeals is five signs in order. A clue is the sign of one seal.
	FiveSeals MissionName = "five_seals"
	// DatedChronicle is four pages, the oldest first. A clue is the year of one.
	DatedChronicle MissionName = "dated_chronicle"
)

// Missions lists those of the classic rules, by day.
var Missions = []MissionName{ThreeSeals, LostChronicle, RavensSignal}

const sealSigns Code = "raven key moon tower rose sword crown wolf"

// mostLanterns is the most that one tower shows.
const mostLanterns = 9

// The parts of the missions whose clues do not depend on the code, in the order of its signs.
var (
	sealParts  = []Part{"first", "second", "third", "fourth", "fifth"}
	towerParts = []Part{"east+north", "north+west", "east+west"}
)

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
		return Lock{Name: name, Signs: sealSigns.Signs(), Length: 3}
	case FiveSeals:
		return Lock{Name: name, Signs: sealSigns.Signs(), Length: 5}
	case DatedChronicle:
		return Lock{Name: name, Signs: Code("feast fire flood plague").Signs(), Length: 4}
	case LostChronicle:
		return Lock{Name: name, Signs: Code("feast fire flood plague siege").Signs(), Length: 5}
	default:
		return Lock{Name: name, Signs: numbers(1, mostLanterns), Length: 3}
	}
}

func numbers(first, last int) []Sign {
	var signs []Sign
	for n := first; n <= last; n++ {
		signs = append(signs, signOf(n))
	}
	return signs
}

// Values lists what a clue can say.
func (l Lock) Values() []Sign {
	if l.Name == RavensSignal {
		return numbers(2, 2*mostLanterns)
	}
	return l.Signs
}

// Takes reports whether a code is of this lock's form.
func (l Lock) Takes(code Code) bool {
	signs := code.Signs()
	if len(signs) != l.Length {
		return false
	}
	for i, sign := range signs {
		if !slices.Contains(l.Signs, sign) || !l.mayFollow(signs[:i], sign) {
			return false
		}
	}
	return true
}

// mayFollow lets a sign repeat, except in a chronicle, which has each page once.
func (l Lock) mayFollow(earlier []Sign, sign Sign) bool {
	isChronicle := l.Name == LostChronicle || l.Name == DatedChronicle
	return !isChronicle || !slices.Contains(earlier, sign)
}

// Codes lists every code that the lock takes.
func (l Lock) Codes() []Code { return l.appendCodes(nil, nil) }

// appendCodes adds every code that begins with some signs.
func (l Lock) appendCodes(codes []Code, beginning []Sign) []Code {
	if len(beginning) == l.Length {
		return append(codes, CodeOf(beginning))
	}
	for _, sign := range l.Signs {
		if l.mayFollow(beginning, sign) {
			codes = l.appendCodes(codes, append(beginning, sign))
		}
	}
	return codes
}

// CluesTo lists the clues that are true of a code of one of [Missions]. Together they fit no other.
func (l Lock) CluesTo(code Code) []Clue {
	var clues []Clue
	signs := code.Signs()
	for i, sign := range signs {
		next := signs[(i+1)%len(signs)]
		switch l.Name {
		case ThreeSeals:
			clues = append(clues, ClueOf(sealParts[i], sign))
		case RavensSignal:
			clues = append(clues, ClueOf(towerParts[i], signOf(lanterns(sign)+lanterns(next))))
		case LostChronicle:
			if i+1 < len(signs) {
				clues = append(clues, ClueOf("after_"+Part(sign), next))
			}
		}
	}
	return clues
}

// lanterns reads a sign that is one digit.
func lanterns(sign Sign) int { return int(sign[0] - '0') }
