// Package games is the list of games' bots and prompts. A game's id goes in, and its descriptor comes out.
package games

import (
	"fmt"

	"stiny/ai"
	"stiny/ai/castle"
	"stiny/ai/shadows"
	"stiny/engine"
)

// All lists the games. Only tests change it.
var All = []ai.Descriptor{
	shadows.Descriptor,
	castle.Descriptor,
}

// Find returns the descriptor of a game.
func Find(id engine.GameID) (ai.Descriptor, error) {
	for _, game := range All {
		if game.Game == id {
			return game, nil
		}
	}
	return ai.Descriptor{}, fmt.Errorf("the game %q has no bots and no prompts", id)
}
