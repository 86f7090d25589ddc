package roster

import (
	"errors"
	"fmt"

	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/guest"
	"stiny/engine"
	"stiny/engine/castle"
)

// Seating is what a player is told when it sits down.
type Seating struct {
	Game engine.GameID
	// Seed is the player's own. It must not be the match's, which is a secret.
	Seed engine.Seed

	// The rest is for a model or an outside agent.
	Instructions string
	// Asker answers the seat's prompts. It is nil for an outside agent that is not connected.
	Asker agent.Asker
	// Journal keeps a first reply while the second thought is asked for. It may be nil.
	Journal agent.Journal
}

// Player makes the bot or model that a spec names.
func (s Spec) Player(seating Seating) (engine.Player, error) {
	switch {
	case s.Kind == Bot:
		return s.bot(seating)
	case s.Kind == Human:
		return nil, errors.New("a human needs the window; use `stiny play --as NAME`")
	case seating.Asker == nil:
		return nil, errors.New("an outside agent's seat needs `stiny mcp --as NAME`, with --out RUN to go on with a run")
	}
	return &agent.Agent{Model: seating.Asker, Mind: s.Mind, Context: s.Context, Instructions: seating.Instructions, Journal: seating.Journal}, nil
}

// whims is how far a guest of each level goes by hunch.
var whims = map[bot.Level]float64{bot.Easy: 1.2, bot.Normal: 0.4}

func (s Spec) bot(seating Seating) (engine.Player, error) {
	if s.Bot == Random {
		return bot.Random{Seed: seating.Seed}, nil
	}
	if seating.Game == castle.ID {
		if s.Bot != Planner || s.Without != "" {
			return nil, fmt.Errorf("%s plays only the pursuit; in the castle use bot:planner or bot:random", s)
		}
		return guest.Bot{Seed: seating.Seed, Whim: whims[s.Level]}, nil
	}
	switch s.Bot {
	case Greedy:
		return bot.Greedy{}, nil
	case Camper:
		return bot.Camper{Post: s.Post}, nil
	}
	return bot.Planner{Seed: seating.Seed, Level: s.Level, Without: s.Without}, nil
}
