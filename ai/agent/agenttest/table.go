// Package agenttest holds what the tests of every game's adviser share. A game and its prompts go in, and
// scripted replies play it, its prompts are checked for secrets, or a revision of them is pinned.
package agenttest

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
)

// Wait is a reply that is legal in every game.
const Wait = `{"action": {"type": "wait"}}`

// Instructions is the system message of a [Table].
const Instructions = "Play."

// Minds lists the two minds as they come.
var Minds = []agent.Mind{agent.Basic, agent.Full}

// Replies has what the model answers for each seat in one turn, in order.
type Replies map[engine.SeatID][]string

// Table is a match whose seats are played by a scripted model.
type Table struct {
	// Player decides for every seat. A test may wrap it.
	Player engine.Player

	t     *testing.T
	game  engine.Game
	model *scriptedModel
}

// NewTable seats a mind at a match.
func NewTable(t *testing.T, game engine.Game, prompts agent.Prompts, mind agent.Mind) *Table {
	model := &scriptedModel{}
	player := &agent.Agent{Model: model, Prompts: prompts, Mind: mind, Instructions: Instructions}
	return &Table{Player: player, t: t, game: game, model: model}
}

// Play asks the scripted seats, each of which must use exactly its replies, and resolves the turn.
func (table *Table) Play(scripts Replies) map[engine.SeatID]engine.Answer {
	table.t.Helper()
	answers := map[engine.SeatID]engine.Answer{}
	decisions := map[engine.SeatID]engine.Decision{}
	for seat, script := range scripts {
		table.model.replies = script
		answer, err := table.Player.Decide(table.t.Context(), table.game.Observe(seat))
		if err != nil || len(table.model.replies) > 0 {
			table.t.Fatalf("turn %d, %s: %v, with the replies %q unused", table.game.Turn(), seat, err, table.model.replies)
		}
		answers[seat] = answer
		decisions[seat] = answer.Decision
	}
	table.game.Resolve(decisions)
	return answers
}

// PlayOne plays a turn in which only one seat is asked, and returns the calls that it made.
func (table *Table) PlayOne(seat engine.SeatID, replies ...string) []engine.Call {
	table.t.Helper()
	answers := table.Play(Replies{seat: replies})
	return answers[seat].Calls
}

// Asked returns every prompt that the model has been sent.
func (table *Table) Asked() []llm.Prompt { return table.model.asked }

// scriptedModel gives its replies one after another, and keeps what it was asked.
type scriptedModel struct {
	replies []string
	asked   []llm.Prompt
}

func (m *scriptedModel) Ask(_ context.Context, prompt llm.Prompt) (llm.Response, []engine.Call, error) {
	m.asked = append(m.asked, prompt)
	if len(m.replies) == 0 {
		return llm.Response{}, nil, errors.New("the model is asked more often than the test expects")
	}
	reply := m.replies[0]
	m.replies = m.replies[1:]
	return llm.Response{Text: reply}, []engine.Call{{Request: prompt.User, Reply: reply}}, nil
}

// Memory is what tests look at in a memory of the terse layout.
type Memory struct {
	ID, Turn            int
	Source              engine.Source
	Kind                engine.Kind
	Speaker, Text, Area string
}

// Decode reads a user message into a test's own struct.
func Decode[Prompt any](t *testing.T, message string) Prompt {
	t.Helper()
	var prompt Prompt
	if err := json.Unmarshal([]byte(message), &prompt); err != nil {
		t.Fatalf("%v: %s", err, message)
	}
	return prompt
}

// JSON returns a value as text, to compare or to search.
func JSON[Value any](t *testing.T, value Value) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Facts returns all that a match has logged of one type.
func Facts[Fact engine.Fact](game engine.Game) []Fact {
	var found []Fact
	for _, event := range game.Events() {
		if fact, ok := event.Fact.(Fact); ok {
			found = append(found, fact)
		}
	}
	return found
}
