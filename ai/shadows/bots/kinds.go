// Package bots holds the pursuit's scripted players. An observation goes in, and a decision comes out.
//
// Every bot decides in the same steps:
//
//  1. It reads the observation as its knowledge (knowledge.go, sightings.go, distances.go).
//  2. It forms an intent: an action and the motive for it. Only this step differs between [Greedy], [Camper] and [Planner].
//  3. A teammate's order or a pact may replace that intent (orders.go).
//  4. It adds a message, a diary entry (voice.go) and a step of a pact (pacts.go).
//
// Distances are in metres of walking, and times in turns.
package bots

import (
	"stiny/ai/bot"
	"stiny/engine"
)

// The bots, as the game's descriptor lists them.
var (
	PlannerKind = bot.Kind{Name: bot.Planner, Option: bot.OptionOf("without", Abilities), New: newPlanner}
	GreedyKind  = bot.Kind{Name: "greedy", New: newGreedy}
	HiderKind   = bot.Kind{Name: "hider", New: newHider}
	DasherKind  = bot.Kind{Name: "dasher", New: newDasher}
	CamperKind  = bot.Kind{Name: "camper", Option: bot.OptionOf("post", Posts), New: newCamper}
)

func newPlanner(settings bot.Settings) engine.Player {
	return Planner{Seed: settings.Seed, Level: settings.Level, Without: Ability(settings.Option)}
}

func newGreedy(bot.Settings) engine.Player { return Greedy{} }

func newHider(bot.Settings) engine.Player { return Hider{} }

func newDasher(bot.Settings) engine.Player { return Dasher{} }

func newCamper(settings bot.Settings) engine.Player { return Camper{Post: Post(settings.Option)} }
