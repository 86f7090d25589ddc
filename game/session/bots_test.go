package session_test

import (
	"testing"

	"stiny/ai/bot"
	"stiny/ai/shadows/bots"
	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func onBothMaps(t *testing.T, test func(*testing.T, *district.District)) {
	t.Run("practice", func(t *testing.T) { test(t, builtin.Practice()) })
	t.Run("lhotka", func(t *testing.T) {
		test(t, testenv.Must(content.Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), content.MapOptions{})).District)
	})
}

func TestRandomGamesOnRealStreetsHoldTheInvariants(t *testing.T) {
	onBothMaps(t, func(t *testing.T, d *district.District) {
		referee, wins := shadowstest.NewReferee(d), map[engine.Team]int{}
		for seed := range engine.Seed(200) {
			g, dice := shadowstest.Deal(d, seed), seed.Dice("test", 0)
			for g.Outcome() == nil {
				if err := referee.Resolve(g, shadowstest.RandomDecisions(g, dice)); err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			}
			wins[g.Outcome().Winner]++
		}
		if len(wins) != 2 {
			t.Errorf("wins: %v", wins)
		}
	})
}

func TestGreedyBeatsRandomOnEitherSideAndNoBotIsRefused(t *testing.T) {
	const matches = 100
	onBothMaps(t, func(t *testing.T, d *district.District) {
		shadowWins := func(greedy ...engine.Team) (wins int) {
			for seed := range engine.Seed(matches) {
				g := shadowstest.DealEither(d, seed)
				for g.Outcome() == nil {
					decisions := map[engine.SeatID]engine.Decision{}
					for _, seat := range g.Actors() {
						var player engine.Player = bot.Random{Seed: seed.Derive(string(seat))}
						if team := g.Character(seat).Team; team == greedy[0] || len(greedy) == 2 {
							player = bots.Greedy{}
						}
						decisions[seat] = testenv.Must(player.Decide(t.Context(), g.Observe(seat))).Decision
						if ruling := g.Judge(seat, decisions[seat]); ruling.Refusal != "" {
							t.Fatalf("seed %d: %+v was refused: %s", seed, decisions[seat], ruling.Refusal)
						}
					}
					g.Resolve(decisions)
				}
				if g.Outcome().Winner == shadows.Shadows {
					wins++
				}
			}
			return wins
		}
		asShadows := shadowWins(shadows.Shadows)
		asDetectives := shadowWins(shadows.Detectives)
		both := shadowWins(shadows.Shadows, shadows.Detectives)
		t.Logf("Shadows won %d greedy against random, %d random against greedy, %d greedy against greedy, of %d",
			asShadows, asDetectives, both, matches)
		if asShadows < 80 || asDetectives > 5 || both == 0 || both >= asShadows {
			t.Fail()
		}
	})
}
