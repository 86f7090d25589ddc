package bots_test

import (
	"testing"

	"stiny/ai/bot"
	"stiny/ai/shadows/bots"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testboards"
)

// playPlanners plays a match on the practice board, and shows each turn's decisions before they are resolved.
func playPlanners(t *testing.T, seed engine.Seed, level bot.Level, watch func(*shadows.Game, turn)) *shadows.Game {
	game := shadowstest.DealUnder(shadows.Night(), testboards.Practice(), seed)
	for game.Outcome() == nil {
		decisions := turn{}
		for _, seat := range game.Actors() {
			decisions[seat] = decide(t, bots.Planner{Seed: seed.For(seat), Level: level}, game, seat)
		}
		watch(game, decisions)
		game.Resolve(decisions)
	}
	return game
}

func TestBotsKeepTheRadioQuietButTellOfEveryPass(t *testing.T) {
	for _, level := range []bot.Level{bot.Easy, bot.Hard} {
		var decided, spoke int
		for seed := range engine.Seed(20) {
			playPlanners(t, seed, level, func(game *shadows.Game, decisions turn) {
				for seat, decision := range decisions {
					decided++
					if decision.Message != "" {
						spoke++
					} else if decision.Action.Type == shadows.Pass {
						t.Errorf("seed %d: %s passes in silence in turn %d", seed, seat, game.Turn())
					}
				}
			})
		}
		share := float64(spoke) / float64(decided)
		t.Logf("%s: %.3f", level, share)
		if share > 0.25 || share < 0.1 {
			t.Errorf("%s planners spoke in %.0f%% of their turns", level, 100*share)
		}
	}
}

func TestBotsSeldomTurnDownEachOthersPacts(t *testing.T) {
	const matches = 20
	states := map[shadows.PactState]int{}
	for seed := range engine.Seed(matches) {
		for _, event := range playPlanners(t, seed, bot.Hard, func(*shadows.Game, turn) {}).Events() {
			if change, ok := event.Fact.(shadows.PactChanged); ok && change.By != change.Who {
				states[change.State]++
			}
		}
	}
	asked := states[shadows.Proposed]
	if asked == 0 || asked > 3*matches || 2*states[shadows.Declined] > asked {
		t.Errorf("in %d matches, the pacts came to %v", matches, states)
	}
}
