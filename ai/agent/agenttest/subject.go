package agenttest

import (
	"fmt"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
)

// Subject is a game under test: how it is put to a model, and how a match of it is played at random.
type Subject[Game engine.Game] struct {
	Prompts agent.Prompts
	// Decide returns the decisions of one turn.
	Decide func(Game, engine.Dice) map[engine.SeatID]engine.Decision
	// Beliefs lists what a player might state as fact now. It is nil for a game that checks none.
	Beliefs func(Game) []engine.Belief

	// Redraw returns a copy of a match in which all that a seat may not know is different. Only
	// [Subject.CheckSecrecy] needs it, and the fields below.
	Redraw func(Game, engine.SeatID, engine.Dice) Game
	// AlsoShown, if set, returns more that must not depend on a secret, such as a bot's decision.
	AlsoShown func(Game, engine.SeatID) string
	// SeatsPerTurn checks only so many seats in each turn, drawn at random. With 0, all are checked.
	SeatsPerTurn int
}

// BeliefsAbout returns a belief of each kind about each seat.
func BeliefsAbout(seats []engine.Seat, kinds []engine.SignalKind, target engine.Target) []engine.Belief {
	var beliefs []engine.Belief
	for _, seat := range seats {
		for _, kind := range kinds {
			beliefs = append(beliefs, engine.Belief{Kind: kind, Who: seat.ID, Target: target})
		}
	}
	return beliefs
}

func (s Subject[Game]) beliefs(game Game) []engine.Belief {
	if s.Beliefs == nil {
		return nil
	}
	return s.Beliefs(game)
}

// someBeliefs is a few others in each turn, since a reply with all of them would be slow to read.
func (s Subject[Game]) someBeliefs(game Game) []engine.Belief {
	const most = 3
	all := s.beliefs(game)
	var some []engine.Belief
	for i := range min(len(all), most) {
		some = append(some, all[(game.Turn()*most+i)%len(all)])
	}
	return some
}

// promptsFor returns what a mind asks a model whose reply is bad: a first prompt and, if it has one, a second thought.
func (s Subject[Game]) promptsFor(t *testing.T, game Game, seat engine.SeatID, mind agent.Mind) []llm.Prompt {
	t.Helper()
	badReply := fmt.Sprintf(`{"action": {"type": "no_such_action"}, "facts": %s}`, JSON(t, s.someBeliefs(game)))
	model := &scriptedModel{replies: []string{badReply, Wait}}
	player := &agent.Agent{Model: model, Prompts: s.Prompts, Mind: mind}
	if _, err := player.Decide(t.Context(), game.Observe(seat)); err != nil {
		t.Fatal(err)
	}
	return model.asked
}
