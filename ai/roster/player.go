package roster

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"time"

	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/guest"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/castle"
)

// Desk is what the models of one process share.
type Desk struct {
	// Prices are the user's own, and outrank the catalogue.
	Prices map[engine.ModelID]engine.Tariff
	// Concurrency limits the requests to each provider.
	Concurrency int
	// Timeout is zero for two minutes, or ten on this machine.
	Timeout time.Duration

	mu    sync.Mutex
	gates map[Kind]llm.Gate
}

// Tariff is empty for a free model: one on Ollama, or on this machine with no key.
func (d *Desk) Tariff(s Spec) (engine.Tariff, error) {
	if s.Kind == Ollama {
		return engine.Tariff{}, nil
	}
	if tariff, set := d.Prices[s.Model]; set {
		return tariff, nil
	}
	if listing, listed := llm.Catalogue()[s.Model]; listed {
		return listing.Tariff, nil
	}
	if e := s.Kind.Endpoint(); e.Local() && e.Key == "" {
		return engine.Tariff{}, nil
	}
	return nil, fmt.Errorf("no price is known for the model %q, so its cost could not be capped; check its name, or set one with `stiny price %s --input USD --output USD`", s.Model, s.Model)
}

func (d *Desk) gate(k Kind) llm.Gate {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gates == nil {
		d.gates = map[Kind]llm.Gate{}
	}
	if d.gates[k] == nil {
		d.gates[k] = make(llm.Gate, max(d.Concurrency, 1))
	}
	return d.gates[k]
}

// Seating is what a player is told when it sits down.
type Seating struct {
	Game engine.GameID
	// Seed is the player's own. It must not be the match's, which is a secret.
	Seed engine.Seed
	// The rest is for a model.
	Instructions string
	Desk         *Desk
	Budget       *llm.Budget
}

// Player makes the bot or model that a spec names.
func (s Spec) Player(seating Seating) (engine.Player, error) {
	if seating.Game == castle.ID && s.Kind == Bot && s.Bot != Random {
		if s.Bot != Planner || s.Without != "" {
			return nil, fmt.Errorf("%s plays only the pursuit; in the castle use bot:planner or bot:random", s)
		}
		return guest.Bot{Seed: seating.Seed, Whim: map[bot.Level]float64{bot.Easy: 1.2, bot.Normal: 0.4}[s.Level]}, nil
	}
	switch s.Bot {
	case Random:
		return bot.Random{Seed: seating.Seed}, nil
	case Greedy:
		return bot.Greedy{}, nil
	case Camper:
		return bot.Camper{Post: s.Post}, nil
	case Planner:
		return bot.Planner{Seed: seating.Seed, Level: s.Level, Without: s.Without}, nil
	}
	if s.Kind == Human {
		return nil, errors.New("a human needs the window; use `stiny play --as NAME`")
	}
	endpoint := s.Kind.Endpoint()
	client, clientErr := s.Kind.Client(endpoint)
	tariff, tariffErr := seating.Desk.Tariff(s)
	model := &llm.Model{
		ID: s.Model, Thinking: s.Thinking, MaxOutput: s.MaxOutput,
		Client: client, Gate: seating.Desk.gate(s.Kind), Tariff: tariff, Budget: seating.Budget, Timeout: seating.Desk.Timeout,
	}
	if endpoint.Local() {
		model.Timeout = cmp.Or(model.Timeout, 10*time.Minute)
	}
	return &agent.Agent{Model: model, Mind: s.Mind, Instructions: seating.Instructions}, cmp.Or(clientErr, tariffErr)
}
