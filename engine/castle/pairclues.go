package castle

import (
	"cmp"
	"slices"
	"strconv"

	"stiny/engine"
)

// drawClues returns the true clues of a new code, and for each the wrong one that spoiled work yields. One wrong clue
// makes another code that is just as good, so no reasoning can tell it from the true one.
func (l Lock) drawClues(dice engine.Dice) (clues, decoys []Clue) {
	switch l.Name {
	case FiveSeals:
		drawn := dice.Perm(len(l.Signs))
		for i, part := range sealParts {
			clues = append(clues, ClueOf(part, l.Signs[drawn[i]]))
			decoys = append(decoys, ClueOf(part, l.Signs[pick(drawn[l.Length:], dice)]))
		}
	case DatedChronicle:
		const firstYear, yearsApart, spread = 1200, 60, 20
		for i, place := range dice.Perm(l.Length) {
			// The wrong year lies just beyond that of the page before or after.
			shift := pick([]int{-1, 1}, dice)
			if place+shift < 0 || place+shift >= l.Length {
				shift = -shift
			}
			year := firstYear + place*yearsApart + dice.IntN(spread)
			wrongYear := year + shift*(yearsApart+yearsApart/2)
			clues = append(clues, ClueOf(Part(l.Signs[i]), signOf(year)))
			decoys = append(decoys, ClueOf(Part(l.Signs[i]), signOf(wrongYear)))
		}
	default:
		// A sum that is wrong by two changes each tower by one, so none may be at an end of its range.
		var towers []Sign
		for range l.Length {
			towers = append(towers, signOf(2+dice.IntN(mostLanterns-2)))
		}
		clues = l.CluesTo(CodeOf(towers))
		for _, clue := range clues {
			decoys = append(decoys, ClueOf(clue.Part(), signOf(numberIn(clue)+pick([]int{-2, 2}, dice))))
		}
	}
	return clues, decoys
}

func signOf(number int) Sign { return Sign(strconv.Itoa(number)) }

// numberIn is 0 for a clue that is no number.
func numberIn(clue Clue) int {
	number, _ := strconv.Atoi(string(clue.Value()))
	return number
}

// Parts lists what the clues of a mission that is worked in pairs are about.
func (l Lock) Parts() []Part {
	switch l.Name {
	case FiveSeals:
		return sealParts
	case DatedChronicle:
		var pages []Part
		for _, sign := range l.Signs {
			pages = append(pages, Part(sign))
		}
		return pages
	}
	return towerParts
}

// CodeFrom works out the code from one clue for each of [Lock.Parts], in their order. It reports false if they fit none.
func (l Lock) CodeFrom(clues []Clue) (Code, bool) {
	if len(clues) != l.Length {
		return "", false
	}
	var signs []Sign
	switch l.Name {
	case FiveSeals:
		for _, clue := range clues {
			signs = append(signs, clue.Value())
		}
	case DatedChronicle:
		byYear := func(a, b Clue) int { return cmp.Compare(numberIn(a), numberIn(b)) }
		for _, clue := range slices.SortedStableFunc(slices.Values(clues), byYear) {
			signs = append(signs, Sign(clue.Part()))
		}
	default:
		eastNorth, northWest, eastWest := numberIn(clues[0]), numberIn(clues[1]), numberIn(clues[2])
		all := (eastNorth + northWest + eastWest) / 2
		signs = []Sign{signOf(all - northWest), signOf(all - eastWest), signOf(all - eastNorth)}
	}
	code := CodeOf(signs)
	return code, l.Takes(code)
}
