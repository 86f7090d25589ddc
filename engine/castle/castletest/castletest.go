// Package castletest holds what tests of the castle share: random play, and the
// redrawing of whatever a seat cannot know.
package castletest

import (
	"stiny/engine"
	"stiny/engine/castle"
)

// Deal starts a match.
func Deal(seed engine.Seed) *castle.Game {
	g, err := castle.New(castle.Setup{Rules: castle.Standard(), Seed: seed})
	if err != nil {
		panic(err)
	}
	return g
}
