// Package bot holds the scripted players. Like any player, a bot is given only
// its observation. It keeps nothing between turns, so a resumed match goes on
// exactly as an unbroken one.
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
