// Package tag holds the rules of a tiny game that exists only in tests. It proves that a game can be
// added by its own folders, and is the example that docs/adding.md follows.
//
// A chaser must reach a runner on a map before time runs out. Both decide at once, and then a turn runs in this order:
//
//  1. both walk;
//  2. each learns where they last saw the other, unless the other went on tiptoe;
//  3. the chaser wins if they came within reach, and the runner if this was the last turn.
package tag

import (
	"stiny/engine"
	"stiny/engine/bounds"
	"stiny/engine/district"
)

// ID is the game's name in flags and files.
const ID engine.GameID = "tag"

// The two teams.
const (
	Chasers engine.Team = "chasers"
	Runners engine.Team = "runners"
)

// Descriptor is the game's entry in the list of games.
var Descriptor = engine.Descriptor{
	ID:        ID,
	Teams:     [2]engine.Team{Chasers, Runners},
	OnMap:     true,
	Revisions: [][]engine.Rules{{Standard()}},
	Cast:      cast,
	Deal:      deal,
	Measure:   measure,
	Facts:     []engine.Fact{Spotted{}, Tagged{}},
}

// Rules holds every number and switch of the game.
type Rules struct {
	Name  engine.RulesName `json:"name"`
	Turns int              `json:"turns"`
	Walk  district.Length  `json:"walk_cm"`
	Reach district.Length  `json:"reach_cm"`
	Sight district.Length  `json:"sight_cm"`
	// HeadStart is the turns that the chaser waits for. No revision has it yet: it shows how a
	// new rule is added, as a number that is off at zero and is then left out of files.
	HeadStart int `json:"head_start_turns,omitzero"`
}

// Standard returns the rules as they come.
func Standard() Rules {
	return Rules{Name: "standard", Turns: 12, Walk: 130 * district.Metre, Reach: 30 * district.Metre, Sight: 150 * district.Metre}
}

// Game names the game.
func (Rules) Game() engine.GameID { return ID }

// Title names the rules.
func (r Rules) Title() engine.RulesName { return r.Name }

// Decisions is one for each turn.
func (r Rules) Decisions() int { return r.Turns }

// Check refuses numbers that cannot be played.
func (r Rules) Check() error {
	const mostTurns = 1000
	var faults bounds.Faults
	bounds.Within(&faults, "turns", r.Turns, 1, mostTurns)
	bounds.Within(&faults, "walk_cm", r.Walk, 1, district.LargestArea)
	bounds.Within(&faults, "reach_cm", r.Reach, 1, district.LargestArea)
	bounds.Within(&faults, "sight_cm", r.Sight, 1, district.LargestArea)
	bounds.Within(&faults, "head_start_turns", r.HeadStart, 0, mostTurns)
	return faults.Err()
}

// cast has the chaser first.
func cast(swap bool) []engine.Seat {
	chaser := engine.Seat{ID: "cat", Name: "Cat"}
	runner := engine.Seat{ID: "mouse", Name: "Mouse"}
	if swap {
		chaser, runner = runner, chaser
	}
	chaser.Team = Chasers
	runner.Team = Runners
	return []engine.Seat{chaser, runner}
}
