// Package castle is how bots and models play Havraní hrad.
package castle

import (
	_ "embed"

	"stiny/ai"
	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/castle/adviser"
	"stiny/ai/castle/bots"
	"stiny/ai/castle/labelling"
	"stiny/engine"
	rules "stiny/engine/castle"
)

//go:embed decide.json
var replySchema string

// Descriptor is the castle's entry in the list of games.
var Descriptor = ai.Descriptor{
	Game:         rules.ID,
	Bots:         []bot.Kind{bots.PlannerKind, bot.RandomKind},
	BotsRevision: 2,
	DecisionWork: 40,
	IsTelling:    isTelling,
	SettledFor:   func(game engine.Game) engine.Team { return game.(*rules.Game).SettledFor() },
	Prompts:      []agent.Prompts{adviser.FirstPrompts{}, adviser.SecondPrompts{}, adviser.Prompts{}},
	MemoryTokens: 2600,
	UsualLength:  85,
	ReplySchema:  replySchema,
	Keywords:     adviser.Keywords(),
	Account:      account,
	Labelling:    labelling.Labelling,

	MoreMemoryTokens: tokensOfStatements,
}

// tokensOfStatements is what grounds, answers and testimony add to a prompt. `go run ./tools/minds -game castle` measures it.
func tokensOfStatements(set engine.Rules) int64 {
	const tokens = 1200
	if set.(rules.Rules).Statements {
		return tokens
	}
	return 0
}
