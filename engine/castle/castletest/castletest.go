// Package castletest holds what tests of the castle share: random play, and the
// redrawing of whatever a seat cannot know.
package castletest

import (
	"stiny/engine"
	"stiny/engine/castle"
)

// Deal starts a match under the standard rules.
func Deal(seed engine.Seed) *castle.Game { return deal(castle.Standard(), seed) }

// DealClassic starts one under the classic rules.
func DealClassic(seed engine.Seed) *castle.Game { return deal(castle.Classic(), seed) }

func deal(rules castle.Rules, seed engine.Seed) *castle.Game {
	g, err := castle.New(castle.Setup{Rules: rules, Seed: seed})
	if err != nil {
		panic(err)
	}
	return g
}

// Measures counts how each seat has played so far.
func Measures(g *castle.Game) engine.Scorecard {
	return castle.Measure(engine.HistoryOf(engine.Setup{Rules: g.Rules}, g))
}
