// Package labelling tells a judge what can be claimed in the castle.
package labelling

import (
	_ "embed"

	"stiny/ai"
	"stiny/engine"
	"stiny/engine/castle"
)

//go:embed judge.txt
var instructions string

// Labelling is the castle's.
var Labelling = &ai.Labelling{Instructions: instructions, Kinds: castle.LabelKinds, Tidy: tidy}

// tidy takes a guest's name for their id.
func tidy(rules engine.Rules, claims []engine.Belief) []engine.Belief {
	own := rules.(castle.Rules)
	return own.Guests.TidyLabel(claims)
}
