// Package shadows is how bots and models play the pursuit.
package shadows

import (
	_ "embed"

	"stiny/ai"
	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/shadows/adviser"
	"stiny/ai/shadows/bots"
	"stiny/engine"
	rules "stiny/engine/shadows"
)

//go:embed decide.json
var replySchema string

// Descriptor is the pursuit's entry in the list of games.
var Descriptor = ai.Descriptor{
	Game:          rules.ID,
	Bots:          []bot.Kind{bots.PlannerKind, bots.GreedyKind, bots.CamperKind, bots.HiderKind, bots.DasherKind, bot.RandomKind},
	BotsRevision:  2,
	DecisionWork:  3000,
	SettledFor:    func(game engine.Game) engine.Team { return game.(*rules.Game).SettledFor() },
	Prompts:       []agent.Prompts{adviser.FirstPrompts{}, adviser.SecondPrompts{}, adviser.Prompts{}},
	MemoryTokens:  1050,
	UsualLength:   67,
	ReplySchema:   replySchema,
	Account:       account,
	WithResearch:  withResearch,
	ResearchRules: researchRules,
}
