package roster

import (
	"stiny/ai/agent"
	"stiny/ai/games"
	"stiny/engine"
	"stiny/engine/fault"
)

// ErrNotConnected refuses an outside agent a seat that no client can reach.
var ErrNotConnected = fault.New("only `stiny mcp` seats outside agents: use `stiny mcp --as NAME` for one, " +
	"or `stiny mcp --http --seat NAME=mcp` for several")

// SeatSetup is what a player is told when it sits down.
type SeatSetup struct {
	Game engine.GameID
	// Seed is the player's own. It must not be the match's, which is a secret.
	Seed engine.Seed

	// The rest is for a model or an outside agent.
	Instructions string
	// Prompts is the revision that the instructions belong to.
	Prompts engine.Revision
	// Asker answers the seat's prompts. It is nil for an outside agent that is not connected.
	Asker agent.Asker
	// Journal keeps a first reply while the second thought is asked for. It may be nil.
	Journal agent.Journal
}

// Player makes the bot or model that a spec names.
func (s Spec) Player(setup SeatSetup) (engine.Player, error) {
	game, err := games.Find(setup.Game)
	switch {
	case err != nil:
		return nil, err
	case s.Kind == Bot:
		return s.newBot(game, setup.Seed)
	case s.Kind == Human:
		return nil, fault.New("a human needs the window; use `stiny play --as NAME`")
	case setup.Asker == nil:
		return nil, ErrNotConnected
	}
	prompts, err := game.PromptsAt(setup.Prompts)
	if err != nil {
		return nil, err
	}
	player := s.Agent(prompts, setup.Instructions)
	player.Model = setup.Asker
	player.Journal = setup.Journal
	return player, nil
}

// Agent returns the mind that a spec names, with no model behind it yet.
func (s Spec) Agent(prompts agent.Prompts, instructions string) *agent.Agent {
	return &agent.Agent{Prompts: prompts, Mind: s.Mind, Context: s.Context, Instructions: instructions}
}
