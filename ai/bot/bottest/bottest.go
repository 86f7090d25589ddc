// Package bottest holds a game's bots to their revision. A descriptor and some matches go in, and a
// test fails if the bots decide differently while the revision stays the same.
package bottest

import (
	"bytes"
	"encoding/json"
	"testing"

	"stiny/ai"
	"stiny/ai/bot"
	"stiny/engine"
)

// Pin is a revision of a game's bots, and a digest of what they decided.
type Pin struct {
	Revision  engine.Revision
	Decisions engine.Hash
}

// CheckPin has every bot, at every level and with every option, play some matches against itself.
//
// Bots weigh floating-point scores, so the calling test must be built only where multiplying and adding are not fused.
func CheckPin(t *testing.T, game ai.Descriptor, want Pin, matches int, deal func(engine.Seed) engine.Game) {
	t.Helper()
	var decisions bytes.Buffer
	for _, kind := range game.Bots {
		for _, settings := range variantsOf(kind) {
			for seed := range engine.Seed(matches) {
				settings.Seed = seed
				play(t, deal(seed), kind, settings, json.NewEncoder(&decisions))
			}
		}
	}
	const digits = 16
	got := Pin{Revision: game.BotsRevision, Decisions: engine.HashOf(decisions.Bytes())[:digits]}
	switch {
	case got.Revision != want.Revision:
		t.Errorf("the bots have a new revision; pin it in this test: %+v", got)
	case got != want:
		t.Errorf("the bots decide differently, and a tournament would pool their results with older ones. Raise BotsRevision in "+
			"the descriptor, and pin it here with the digest %s. If only the test's matches have changed, pin the digest alone.",
			got.Decisions)
	}
}

// variantsOf lists a bot's settings, but for the seed.
func variantsOf(kind bot.Kind) []bot.Settings {
	variants := []bot.Settings{{Level: bot.Hard}}
	if kind.Name == bot.Planner {
		variants = append(variants, bot.Settings{Level: bot.Normal}, bot.Settings{Level: bot.Easy})
	}
	for _, value := range kind.Option.Values {
		variants = append(variants, bot.Settings{Level: bot.Hard, Option: value})
	}
	return variants
}

// play gives each seat its own seed, derived from that of the settings.
func play(t *testing.T, game engine.Game, kind bot.Kind, settings bot.Settings, record *json.Encoder) {
	t.Helper()
	for game.Outcome() == nil {
		decisions := map[engine.SeatID]engine.Decision{}
		for _, seat := range game.Actors() {
			own := settings
			own.Seed = settings.Seed.For(seat)
			answer, err := kind.New(own).Decide(t.Context(), game.Observe(seat))
			if err != nil {
				t.Fatal(err)
			}
			decisions[seat] = answer.Decision
		}
		if err := record.Encode(decisions); err != nil {
			t.Fatal(err)
		}
		game.Resolve(decisions)
	}
}
