package roster

import (
	"errors"
	"os"

	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/llm"
	"stiny/ai/llm/gemini"
	"stiny/engine"
)

// Seating is what a player is told when it sits down.
type Seating struct {
	// Seed is the player's own. It must not be the match's, which is a secret.
	Seed engine.Seed
	// Instructions and Budget are for a model.
	Instructions string
	Budget       *llm.Budget
}

// Player makes the bot or model that a spec names. Keys and endpoints come from
// the environment, never from a spec.
func (s Spec) Player(seating Seating) (engine.Player, error) {
	switch {
	case s.Kind == Gemini:
		client, err := gemini.New(gemini.Config{
			Model: s.Model, Thinking: s.Thinking, Key: os.Getenv("GEMINI_API_KEY"), BaseURL: os.Getenv("GOOGLE_GEMINI_BASE_URL"),
		})
		if err != nil {
			return nil, err
		}
		model := &llm.Model{ID: s.Model, Client: client, Tariff: llm.Catalogue()[s.Model].Tariff, Budget: seating.Budget}
		return &agent.Agent{Model: model, Instructions: seating.Instructions}, nil
	case s.Bot == Random:
		return bot.Random{Seed: seating.Seed}, nil
	case s.Bot == Greedy:
		return bot.Greedy{}, nil
	}
	return nil, errors.New("a human needs the window; use `stiny play --as NAME`")
}
