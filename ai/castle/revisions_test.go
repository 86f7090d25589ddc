//go:build amd64 && !amd64.v3

// Other targets fuse multiplying and adding, which rounds scores differently.

package castle_test

import (
	"testing"

	"stiny/ai/agent"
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
	checkPrompts(t, castle.Descriptor.Prompts[0], pin, firstRules)
}

// pinnedStandard has every rule of the second revision switched on, with numbers that the standard ones may move away from.
func pinnedStandard() rules.Rules {
	set := rules.FirstStandard()
	set.WorkRounds, set.Attempts, set.Keyholders, set.Accused = 1, 1, 3, 2
	set.Statements, set.LastWords, set.Hints, set.Shields, set.BlindFinale = true, true, true, true, true
	set.WakePercent, set.WrongCloakPercent, set.WrongStepsPercent, set.WrongSleeperPercent = 45, 50, 40, 30
	set.BadLuckPercent, set.LoitererPercent, set.WanderPercent = 8, 50, 10
	return set
}

func TestTheSecondRevisionOfThePromptsNeverChanges(t *testing.T) {
	pin := agenttest.Pin{
		Matches:        "32ab2d2629962b58",
		SystemMessages: "8f5626475d9f2ebd",
		UserMessages:   "7a17e0cd205f16b6",
		Schemas:        "946cb298e96f224e",
	}
	checkPrompts(t, castle.Descriptor.Prompts[1], pin, []engine.Rules{pinnedStandard(), rules.Classic()})
}

func TestTheThirdRevisionOfThePromptsNeverChanges(t *testing.T) {
	pin := agenttest.Pin{
		Matches:        "32ab2d2629962b58",
		SystemMessages: "0fa73dd4fd1884d8",
		UserMessages:   "315c36a6ee084280",
		Schemas:        "680a8fca940ee515",
	}
	set := pinnedStandard()
	set.BeliefQuestions = 4
	checkPrompts(t, castle.Descriptor.Prompts[2], pin, []engine.Rules{set, rules.Classic()})
}

func checkPrompts(t *testing.T, prompts agent.Prompts, pin agenttest.Pin, sets []engine.Rules) {
	t.Helper()
	subject := agenttest.Subject[*rules.Game]{
		Prompts: prompts,
		Decide:  castletest.RandomDecisions,
		Beliefs: func(game *rules.Game) []engine.Belief {
			return agenttest.BeliefsAbout(game.Seats(), rules.BeliefKinds, "domi")
		},
	}
	subject.CheckPin(t, pin, sets, func(set engine.Rules, language engine.Language) *rules.Game {
		return deal(set, 0, language)
	})
}

func TestBotsDecideTheSameWhileTheirRevisionDoes(t *testing.T) {
	const matches = 4
	pin := bottest.Pin{Revision: 2, Decisions: "d9020af51a8f2260"}
	bottest.CheckPin(t, castle.Descriptor, pin, matches, func(seed engine.Seed) engine.Game {
		sets := rules.Descriptor.Revisions[1]
		return deal(sets[int(seed)%len(sets)], seed, engine.English)
	})
}
