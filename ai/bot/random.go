package bot

import (
	"context"
	"slices"

	"stiny/engine"
)

// Random plays any game by picking among its legal actions: first a type, then
// a target, so that a verb with many targets does not crowd out the others.
type Random struct {
	Seed engine.Seed
}

// RandomKind lists [Random] among a game's bots.
var RandomKind = Kind{Name: "random", New: newRandom}

func newRandom(settings Settings) engine.Player { return Random{Seed: settings.Seed} }

// Decide picks an action.
func (r Random) Decide(_ context.Context, observation engine.Observation) (engine.Answer, error) {
	dice := r.Seed.Dice("random bot", observation.Turn)
	groups := groupByType(observation.Legal)
	group := groups[dice.IntN(len(groups))]
	action := group[dice.IntN(len(group))]
	return engine.Answer{Decision: engine.Decision{Action: action}}, nil
}

// groupByType keeps the order in which the types first appear.
func groupByType(actions []engine.Action) [][]engine.Action {
	var groups [][]engine.Action
	for _, action := range actions {
		i := slices.IndexFunc(groups, func(group []engine.Action) bool { return group[0].Type == action.Type })
		if i < 0 {
			groups = append(groups, []engine.Action{action})
		} else {
			groups[i] = append(groups[i], action)
		}
	}
	return groups
}
