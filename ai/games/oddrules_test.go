package games_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"stiny/ai"
	"stiny/ai/agent"
	"stiny/ai/bot"
	aigames "stiny/ai/games"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/gametest"
	"stiny/engine/shadows/shadowstest"
)

// oddValues are tried for every key. The rules refuse those of the wrong type, or out of range.
var oddValues = []string{"0", "1", "2", "3", "4", "100", "3000", "10000", "300000", "true", "false"}

// oddRules changes some of a game's numbers as a user's rules file might, and returns those that were accepted.
func oddRules(t *testing.T, game engine.Descriptor, dice engine.Dice) (engine.Rules, []string) {
	const tries = 60
	rules := game.RuleSets()[0]
	stored, err := json.Marshal(rules)
	if err != nil {
		t.Fatal(err)
	}
	var numbers map[string]json.RawMessage
	if err := json.Unmarshal(stored, &numbers); err != nil {
		t.Fatal(err)
	}
	keys := slices.Sorted(maps.Keys(numbers))
	var changes []string
	for range dice.IntN(tries) {
		change := fmt.Sprintf("{%q: %s}", gametest.Pick(keys, dice), gametest.Pick(oddValues, dice))
		if amended, err := games.Amend(rules, []byte(change)); err == nil {
			rules = amended
			changes = append(changes, change)
		}
	}
	return rules, changes
}

func TestBotsAndPromptsTakeAnyRulesThatAreAccepted(t *testing.T) {
	const matches = 12
	grid := shadowstest.Grid()
	for _, players := range aigames.All {
		game := games.MustFind(players.Game)
		for seed := range engine.Seed(matches) {
			dice := seed.Dice("odd rules", 0)
			rules, changes := oddRules(t, game, dice)
			t.Run(fmt.Sprint(game.ID, seed), func(t *testing.T) {
				t.Log(changes)
				match, err := game.Deal(engine.Setup{Rules: rules, District: grid, Seed: seed})
				// The grid has too few caches for some rules.
				if err == nil {
					playAndPrompt(t, players, match, dice)
				}
			})
		}
	}
}

// playAndPrompt seats mostly planners, and writes the prompt of one seat in every few turns.
func playAndPrompt(t *testing.T, players ai.Descriptor, match engine.Game, dice engine.Dice) {
	const mostTurns = 70
	seated := map[engine.SeatID]engine.Player{}
	for _, seat := range match.Seats() {
		kind := players.Bots[0]
		if gametest.OneIn(5, dice) {
			kind = gametest.Pick(players.Bots, dice)
		}
		seated[seat.ID] = kind.New(bot.Settings{Seed: engine.Seed(dice.Uint64()), Level: gametest.Pick(bot.Levels, dice)})
	}
	model := &agent.Agent{Prompts: players.LatestPrompts(), Mind: agent.Full}
	for match.Outcome() == nil && match.Turn() <= mostTurns {
		decisions := gametest.Decisions{}
		for _, seat := range match.Actors() {
			answer, err := seated[seat].Decide(t.Context(), match.Observe(seat))
			if err != nil {
				t.Fatal(err)
			}
			decisions[seat] = answer.Decision
		}
		if gametest.OneIn(5, dice) {
			if prompt := model.Prompt(match.Observe(gametest.Pick(match.Actors(), dice))); !json.Valid([]byte(prompt)) {
				t.Fatalf("turn %d: the prompt is not JSON: %s", match.Turn(), prompt)
			}
		}
		match.Resolve(decisions)
	}
}
