// Package shadows holds the rules of Stíny Prahy, the pursuit.
//
// Three detectives hunt three Shadows, who must carry two of three seals out
// through an exit before time runs out. Everyone decides on the same frozen
// state, and then a turn runs in this order:
//
//  1. messages, diaries, and the closure and false trails;
//  2. movement, arrests and sight, tick by tick;
//  3. taking, delivering and research, by those who are still free;
//  4. clues;
//  5. the check for a winner;
//  6. release from custody.
//
// docs/rules.md is the rule book.
package shadows

import (
	"errors"

	"stiny/engine"
	"stiny/engine/district"
)

// ID is the game's name in flags and files.
const ID engine.GameID = "shadows"

// Ticks is how many steps a turn's movement is cut into. Two sprinters close on
// each other by 8.5 m a tick, well inside the reach of an arrest.
const Ticks = 52

// RulesName names a set of rules.
type RulesName string

// Rules holds every number of the game.
type Rules struct {
	Name  RulesName `json:"name"`
	Turns int       `json:"turns"`
	Seals int       `json:"seals"`
	// SealsToWin is how many deliveries win for the Shadows.
	SealsToWin int `json:"seals_to_win"`

	Walk        district.Length `json:"walk_cm"`
	Sprint      district.Length `json:"sprint_cm"`
	ArrestReach district.Length `json:"arrest_reach_cm"`
	Sight       district.Length `json:"sight_cm"`
	ForestSight district.Length `json:"forest_sight_cm"`

	CustodyTurns int `json:"custody_turns"`
	ClueEvery    int `json:"clue_every_turns"`
	ClosureTurns int `json:"closure_turns"`

	MessageLength int `json:"message_characters"`
	DiaryLength   int `json:"diary_characters"`
	// ShortestQuote keeps a single common word from passing as a quotation.
	ShortestQuote int `json:"shortest_quote_characters"`
}

// Classic returns the original rules.
func Classic() Rules {
	return Rules{
		Name:          "classic",
		Turns:         28,
		Seals:         3,
		SealsToWin:    2,
		Walk:          130 * district.Metre,
		Sprint:        221 * district.Metre,
		ArrestReach:   15 * district.Metre,
		Sight:         100 * district.Metre,
		ForestSight:   50 * district.Metre,
		CustodyTurns:  3,
		ClueEvery:     3,
		ClosureTurns:  2,
		MessageLength: 400,
		DiaryLength:   2200,
		ShortestQuote: 20,
	}
}

// check refuses numbers, perhaps from a stranger's run, that cannot be played.
func (r Rules) check() error {
	counts := []int{r.Turns, r.Seals, r.SealsToWin, r.CustodyTurns, r.ClueEvery, r.ClosureTurns, r.MessageLength, r.DiaryLength, r.ShortestQuote}
	for _, n := range counts {
		if n < 1 || n > 10_000 {
			return errors.New("every count in the rules must be from 1 to 10,000")
		}
	}
	for _, l := range []district.Length{r.Walk, r.Sprint, r.ArrestReach, r.Sight, r.ForestSight} {
		if l < 1 || l > district.LargestArea {
			return errors.New("every distance in the rules must be positive and fit in a district")
		}
	}
	return nil
}

// TurnsToWalk is how many turns a route takes. A sprint lasts for the first.
func (r Rules) TurnsToWalk(route district.Length, sprint bool) int {
	if route == 0 {
		return 0
	}
	rest := max(route-r.pace(sprint), 0)
	return 1 + int((rest+r.Walk-1)/r.Walk)
}

func (r Rules) pace(sprint bool) district.Length {
	if sprint {
		return r.Sprint
	}
	return r.Walk
}
