// Package games is the list of games' rules. An id or a set-up goes in, and a descriptor or a dealt game comes out.
package games

import (
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/fault"
	"stiny/engine/shadows"
)

// All lists the games, the default first. Only tests change it.
var All = []engine.Descriptor{
	shadows.Descriptor,
	castle.Descriptor,
}

// Default is the game that is played unless the user chooses another.
func Default() engine.Descriptor { return All[0] }

// Find returns the game of an id that comes from a user or a file.
func Find(id engine.GameID) (engine.Descriptor, error) {
	var ids []string
	for _, game := range All {
		if game.ID == id {
			return game, nil
		}
		ids = append(ids, string(game.ID))
	}
	return engine.Descriptor{}, fault.New("there is no game %q; use %s", id, strings.Join(ids, " or "))
}

// MustFind is for an id that [Find] has accepted, or that comes from a set of rules. It panics on any other.
func MustFind(id engine.GameID) engine.Descriptor {
	game, err := Find(id)
	if err != nil {
		panic(err)
	}
	return game
}

// Deal starts a match of the game that the set-up's rules are of.
func Deal(setup engine.Setup) (engine.Game, error) {
	game, err := Find(setup.Rules.Game())
	if err != nil {
		return nil, err
	}
	return game.Deal(setup)
}

// Measure counts how each seat has played in a match of any game.
func Measure(history engine.History) engine.Scorecard {
	return MustFind(history.Rules.Game()).Measure(history)
}
