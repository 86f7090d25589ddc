// Package castle is how bots and models play Havraní hrad.
package castle

import (
	"stiny/ai"
	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/castle/adviser"
	"stiny/ai/castle/bots"
	rules "stiny/engine/castle"
)

// Descriptor is the castle's entry in the list of games.
var Descriptor = ai.Descriptor{
	Game:         rules.ID,
	Bots:         []bot.Kind{bots.PlannerKind, bot.RandomKind},
	BotsRevision: 2,
	Prompts:      []agent.Prompts{adviser.Prompts{}},
	MemoryTokens: 2600,
	UsualLength:  90,
}
