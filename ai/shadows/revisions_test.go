//go:build amd64 && !amd64.v3

// Other targets fuse multiplying and adding, which rounds scores differently.

package shadows_test

import (
	"encoding/json"
	"os"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/bot/bottest"
	"stiny/ai/shadows"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	rules "stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

var firstRules = rules.Descriptor.Revisions[0]

// decideWithPlans adds plans to random play, so that prompts come to say why they stopped.
func decideWithPlans(game *rules.Game, dice engine.Dice) map[engine.SeatID]engine.Decision {
	decisions := shadowstest.RandomDecisions(game, dice)
	for _, seat := range game.Actors() {
		if dice.IntN(8) == 0 {
			decision := decisions[seat]
			decision.Thought.Plan = engine.Plan{Type: adviser.Fetch, Targets: []engine.Target{"ales"}}
			decisions[seat] = decision
		}
	}
	return decisions
}

func TestTheFirstRevisionOfThePromptsNeverChanges(t *testing.T) {
	pin := agenttest.Pin{
		Matches:        "6ba5e6912df067fb",
		SystemMessages: "9022085fbadfe650",
		UserMessages:   "affe4a5a7ecbef48",
		Schemas:        "b4b9c07f391b4bc3",
	}
	checkPrompts(t, shadows.Descriptor.Prompts[0], pin, firstRules)
}

func checkPrompts(t *testing.T, prompts agent.Prompts, pin agenttest.Pin, sets []engine.Rules) {
	t.Helper()
	subject := agenttest.Subject[*rules.Game]{
		Prompts: prompts,
		Decide:  decideWithPlans,
		Beliefs: func(game *rules.Game) []engine.Belief {
			return agenttest.BeliefsAbout(game.Seats(), rules.BeliefKinds, "ales")
		},
	}
	grid := shadowstest.Grid()
	subject.CheckPin(t, pin, sets, func(set engine.Rules, language engine.Language) *rules.Game {
		game := shadowstest.DealUnder(set.(rules.Rules), grid, 0)
		game.Language = language
		return game
	})
}

// pinnedNight has every rule of the second night switched on, with numbers that the default ones may move away from.
func pinnedNight(t *testing.T) rules.Rules {
	var night rules.Rules
	if err := json.Unmarshal(testenv.Must(os.ReadFile("testdata/night.json")), &night); err != nil {
		t.Fatal(err)
	}
	return night
}

func TestTheSecondRevisionOfThePromptsNeverChanges(t *testing.T) {
	pin := agenttest.Pin{
		Matches:        "89087b26365787c7",
		SystemMessages: "3193168e6e7cf37e",
		UserMessages:   "eb7a91a594d60a50",
		Schemas:        "f1990344a2e2c30a",
	}
	checkPrompts(t, shadows.Descriptor.Prompts[1], pin, []engine.Rules{pinnedNight(t), rules.Classic()})
}

func TestTheThirdRevisionOfThePromptsNeverChanges(t *testing.T) {
	pin := agenttest.Pin{
		Matches:        "89087b26365787c7",
		SystemMessages: "40a4abbf5bc3dac5",
		UserMessages:   "4a3e61565a7d6899",
		Schemas:        "f1990344a2e2c30a",
	}
	checkPrompts(t, shadows.Descriptor.Prompts[2], pin, []engine.Rules{pinnedNight(t), rules.Classic()})
}

func TestBotsDecideTheSameWhileTheirRevisionDoes(t *testing.T) {
	const matches = 8
	pin := bottest.Pin{Revision: 2, Decisions: "441ccbe0ff76ba96"}
	grid := shadowstest.Grid()
	bottest.CheckPin(t, shadows.Descriptor, pin, matches, func(seed engine.Seed) engine.Game {
		// Odd seeds swap the casts, so each set of rules gets a pair.
		set := firstRules[int(seed/2)%len(firstRules)]
		return shadowstest.DealUnder(set.(rules.Rules), grid, seed)
	})
}
