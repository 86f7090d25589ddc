// Package shadows holds the rules of Stíny Prahy, the pursuit.
//
// Three detectives hunt three Shadows, who must carry two of three seals out
// through an exit before time runs out. Everyone decides on the same frozen
// state, and then a turn runs in this order:
//
//  1. messages, diaries, pacts, the closure, false trails and diversions;
//  2. movement, arrests and sight, tick by tick;
//  3. taking, delivering and research, by those who are still free;
//  4. the moving of watched seals, clues, and the ends of pacts;
//  5. the check for a winner;
//  6. release from custody, and the hearing and noticing of detectives.
//
// docs/rules.md is the rule book.
package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// ID is the game's name in flags and files.
const ID engine.GameID = "shadows"

// The sets of rules.
const (
	ClassicRules engine.RulesName = "classic"
	NightRules   engine.RulesName = "night"
)

// Rules holds every number and switch of the game. A new one must be off at zero, which is what stored runs get for it.
type Rules struct {
	Name   engine.RulesName `json:"name"`
	Turns  int              `json:"turns"`
	Seals  int              `json:"seals"`
	Caches int              `json:"caches"`
	// SealsToWin is how many deliveries win for the Shadows.
	SealsToWin int `json:"seals_to_win"`

	Walk        district.Length `json:"walk_cm"`
	Sprint      district.Length `json:"sprint_cm"`
	ArrestReach district.Length `json:"arrest_reach_cm"`
	Sight       district.Length `json:"sight_cm"`
	ForestSight district.Length `json:"forest_sight_cm"`
	// Burden is what a seal takes from its carrier's walk or sprint.
	Burden district.Length `json:"burden_cm"`

	CustodyTurns int `json:"custody_turns"`
	ClueEvery    int `json:"clue_every_turns"`
	ClosureTurns int `json:"closure_turns"`
	// Reward is the intel tokens that a report earns.
	Reward int `json:"tokens_per_report"`

	// Earshot is how far a Shadow hears a detective, through any wall.
	Earshot district.Length `json:"earshot_cm"`

	// HiddenSeals deals the seals to caches that the detectives have to find.
	HiddenSeals bool `json:"hidden_seals"`
	// FreeTargets allows a move to any junction or known opponent.
	FreeTargets bool `json:"free_targets"`
	Diversions  bool `json:"diversions"`
	// CatchesToWin is how many arrests of a Shadow with a seal win for the detectives. It is off at 0.
	CatchesToWin int `json:"catches_to_win"`
	// WatchTurns is how long a seal is watched before it moves to another cache. It is off at 0.
	WatchTurns int `json:"watch_turns"`
	// LingerTurns is how long a detective stays on one spot before the Shadows are shown. It is off at 0.
	LingerTurns int `json:"linger_turns"`
	// Near is what counts as watching, or as the same spot.
	Near district.Length `json:"near_cm"`

	// PactSilence is the turns without word after which a pact lapses, and PactReach how
	// near to its place is covering it.
	PactSilence int             `json:"pact_silence_turns"`
	PactReach   district.Length `json:"pact_reach_cm"`

	MessageLength int `json:"message_characters"`
	DiaryLength   int `json:"diary_characters"`
	// ShortestQuote keeps a single common word from passing as a quotation.
	ShortestQuote int `json:"shortest_quote_characters"`
}

// Classic returns the original rules, in which guards on the seals cannot be beaten.
func Classic() Rules {
	return Rules{
		Name:          ClassicRules,
		Turns:         28,
		Seals:         3,
		Caches:        3,
		SealsToWin:    2,
		Walk:          130 * district.Metre,
		Sprint:        221 * district.Metre,
		ArrestReach:   15 * district.Metre,
		Sight:         100 * district.Metre,
		ForestSight:   50 * district.Metre,
		CustodyTurns:  3,
		ClueEvery:     3,
		ClosureTurns:  2,
		Reward:        1,
		PactSilence:   3,
		PactReach:     60 * district.Metre,
		MessageLength: 400,
		DiaryLength:   2200,
		ShortestQuote: 20,
	}
}

// Night returns the default rules, in which standing still loses.
func Night() Rules {
	rules := Classic()
	rules.Name = NightRules
	rules.Caches = 6
	rules.Burden = 30 * district.Metre
	rules.Reward = 3
	rules.Earshot = 160 * district.Metre
	rules.HiddenSeals = true
	rules.FreeTargets = true
	rules.Diversions = true
	rules.CatchesToWin = 2
	rules.WatchTurns = 2
	rules.LingerTurns = 2
	rules.Near = 80 * district.Metre
	return rules
}

// Game names the pursuit.
func (Rules) Game() engine.GameID { return ID }

// Title names the rules.
func (r Rules) Title() engine.RulesName { return r.Name }

// Decisions is one for each turn.
func (r Rules) Decisions() int { return r.Turns }

// TurnsToWalk is how many turns a route takes. A sprint lasts for the first.
func (r Rules) TurnsToWalk(route district.Length, sprint, carrying bool) int {
	return street.TurnsToWalk(route, r.Pace(sprint, carrying), r.Pace(false, carrying))
}

// Pace is the most ground that is covered in a turn.
func (r Rules) Pace(sprint, carrying bool) district.Length {
	pace := r.Walk
	if sprint {
		pace = r.Sprint
	}
	if carrying {
		pace -= r.Burden
	}
	return pace
}
