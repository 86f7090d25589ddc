// Package games is the list of games' presentations. A game's id goes in, and its descriptor comes out.
package games

import (
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/game"
	"stiny/game/castle"
	"stiny/game/shadows"
)

// All lists the games. Only tests change it.
var All = []game.Descriptor{
	shadows.Descriptor,
	castle.Descriptor,
}

// Find returns the descriptor of a game.
func Find(id engine.GameID) (game.Descriptor, error) {
	for _, descriptor := range All {
		if descriptor.Game == id {
			return descriptor, nil
		}
	}
	return game.Descriptor{}, fault.New("this version cannot show the game %q", id)
}

// MustFind is for an id that [Find] has accepted, or that comes from a set of rules. It panics on any other.
func MustFind(id engine.GameID) game.Descriptor {
	descriptor, err := Find(id)
	if err != nil {
		panic(err)
	}
	return descriptor
}
