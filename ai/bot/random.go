package bot

import (
	"context"

	"stiny/engine"
)

// Random plays any game by picking among its legal actions: first a type, then
// a target, so that a verb with many targets does not crowd out the others.
type Random struct {
	Seed engine.Seed
}

// RandomKind lists [Random] among a game's bots.
var RandomKind = Kind{Name: "random", New: func(s Settings) engine.Player { return Random{Seed: s.Seed} }}

// Decide picks an action.
func (r Random) Decide(_ context.Context, o engine.Observation) (engine.Answer, error) {
	var groups [][]engine.Action
	groupOf := map[engine.ActionType]int{}
	for _, action := range o.Legal {
		if _, known := groupOf[action.Type]; !known {
			groupOf[action.Type], groups = len(groups), append(groups, nil)
		}
		groups[groupOf[action.Type]] = append(groups[groupOf[action.Type]], action)
	}
	dice := r.Seed.Dice("random bot", o.Turn)
	group := groups[dice.IntN(len(groups))]
	return engine.Answer{Decision: engine.Decision{Action: group[dice.IntN(len(group))]}}, nil
}
