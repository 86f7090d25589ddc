// Package tag is how bots and models play the tiny game that exists only in tests.
package tag

import (
	"context"
	"slices"

	"stiny/ai"
	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/engine"
	rules "stiny/engine/tag"
)

// Descriptor is the game's entry in the list of games.
var Descriptor = ai.Descriptor{
	Game:         rules.ID,
	Bots:         []bot.Kind{{Name: bot.Planner, New: newPlanner}, bot.RandomKind},
	BotsRevision: 1,
	Prompts:      []agent.Prompts{prompts{}},
	MemoryTokens: 100,
	UsualLength:  80,
}

// planner, as the chaser, heads for where it last saw the runner. Otherwise it wanders.
type planner struct {
	seed engine.Seed
}

func newPlanner(settings bot.Settings) engine.Player { return planner{seed: settings.Seed} }

// Decide picks a place.
func (p planner) Decide(_ context.Context, o engine.Observation) (engine.Answer, error) {
	const turnsOnOneErrand = 4
	situation := o.Situation.(rules.Situation)
	dice := p.seed.Dice("errand", o.Turn/turnsOnOneErrand)
	target := situation.Places[dice.IntN(len(situation.Places))]
	for _, memory := range slices.Backward(o.Memories) {
		if spotted, isSighting := memory.Fact.(rules.Spotted); isSighting && situation.You.Team == rules.Chasers {
			target = engine.Target(spotted.Area)
			break
		}
	}
	return engine.Answer{Decision: engine.Decision{Action: engine.Action{Type: rules.Move, Target: target}}}, nil
}
