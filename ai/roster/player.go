package roster

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/guest"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/castle"
)

// Desk is what the models of one process share.
type Desk struct {
	// Prices are the user's own, by model in lower case, and outrank the catalogue.
	Prices map[engine.ModelID]engine.Tariff
	// Concurrency limits the requests to each provider.
	Concurrency int
	// PerMinute limits them further, unless it is 0.
	PerMinute float64
	// Timeout is zero for two minutes, or ten on this machine.
	Timeout time.Duration

	mu    sync.Mutex
	gates map[Kind]llm.Gate
	paces map[Kind]*rate.Limiter
}

// Tariff is empty for a free model: one on Ollama, or on this machine with no key.
func (d *Desk) Tariff(s Spec) (engine.Tariff, error) {
	if s.Kind == Ollama {
		return engine.Tariff{}, nil
	}
	if tariff, set := d.Prices[engine.ModelID(strings.ToLower(string(s.Model)))]; set {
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

func (d *Desk) limits(k Kind) (llm.Gate, *rate.Limiter) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gates == nil {
		d.gates, d.paces = map[Kind]llm.Gate{}, map[Kind]*rate.Limiter{}
	}
	if d.gates[k] == nil {
		if d.gates[k] = make(llm.Gate, max(d.Concurrency, 1)); d.PerMinute > 0 {
			d.paces[k] = rate.NewLimiter(rate.Limit(d.PerMinute/60), 1)
		}
	}
	return d.gates[k], d.paces[k]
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
	// Outside is nil unless an outside agent is connected.
	Outside agent.Asker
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
	if s.Kind == Outside {
		if seating.Outside == nil {
			return nil, errors.New("an outside agent's seat needs `stiny mcp --as NAME`, with --out RUN to go on with a run")
		}
		return &agent.Agent{Model: seating.Outside, Mind: s.Mind, Instructions: seating.Instructions}, nil
	}
	endpoint := s.Kind.Endpoint()
	client, clientErr := s.Kind.Client(endpoint)
	tariff, tariffErr := seating.Desk.Tariff(s)
	model := &llm.Model{
		ID: s.Model, Thinking: s.Thinking, MaxOutput: s.MaxOutput,
		Client: client, Tariff: tariff, Budget: seating.Budget, Timeout: seating.Desk.Timeout,
	}
	if model.Gate, model.Pace = seating.Desk.limits(s.Kind); endpoint.Local() {
		model.Timeout = cmp.Or(model.Timeout, 10*time.Minute)
	}
	return &agent.Agent{Model: model, Mind: s.Mind, Instructions: seating.Instructions}, cmp.Or(clientErr, tariffErr)
}
