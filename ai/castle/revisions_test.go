//go:build amd64 && !amd64.v3

// Other targets fuse multiplying and adding, which rounds scores differently.

package castle_test

import (
	"testing"

	"stiny/ai/agent/agenttest"
	"stiny/ai/bot/bottest"
	"stiny/ai/castle"
	"stiny/engine"
	rules "stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/tools/testenv"
)

var firstRules = rules.Descriptor.Revisions[0]

func deal(set engine.Rules, seed engine.Seed, language engine.Language) *rules.Game {
	return testenv.Must(rules.New(rules.Setup{Rules: set.(rules.Rules), Seed: seed, Language: language}))
}

func TestTheFirstRevisionOfThePromptsNeverChanges(t *testing.T) {
	pin := agenttest.Pin{
		Matches:        "8b13c9f798973f46",
		SystemMessages: "431a8a40006edbae",
		UserMessages:   "bb1d08e7b0bee39e",
		Schemas:        "1781f74d79841284",
	}
	subject := agenttest.Subject[*rules.Game]{
		Prompts: castle.Descriptor.Prompts[0],
		Decide:  castletest.RandomDecisions,
		Beliefs: func(game *rules.Game) []engine.Belief {
			return agenttest.BeliefsAbout(game.Seats(), rules.BeliefKinds, "domi")
		},
	}
	subject.CheckPin(t, pin, firstRules, func(set engine.Rules, language engine.Language) *rules.Game {
		return deal(set, 0, language)
	})
}

func TestBotsDecideTheSameWhileTheirRevisionDoes(t *testing.T) {
	const matches = 4
	pin := bottest.Pin{Revision: 1, Decisions: "6c1dd0af2e4bea50"}
	bottest.CheckPin(t, castle.Descriptor, pin, matches, func(seed engine.Seed) engine.Game {
		return deal(firstRules[0], seed, engine.English)
	})
}
