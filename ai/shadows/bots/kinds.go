// Package bots holds the pursuit's scripted players. An observation goes in, and a decision comes out.
package bots

import (
	"stiny/ai/bot"
	"stiny/engine"
)

// The bots, as the game's descriptor lists them.
var (
	PlannerKind = bot.Kind{Name: bot.Planner, Option: bot.OptionOf("without", Abilities), New: newPlanner}
	GreedyKind  = bot.Kind{Name: "greedy", New: newGreedy}
	CamperKind  = bot.Kind{Name: "camper", Option: bot.OptionOf("post", Posts), New: newCamper}
)

func newPlanner(s bot.Settings) engine.Player {
	return Planner{Seed: s.Seed, Level: s.Level, Without: Ability(s.Option)}
}

func newGreedy(bot.Settings) engine.Player { return Greedy{} }

func newCamper(s bot.Settings) engine.Player { return Camper{Post: Post(s.Option)} }
