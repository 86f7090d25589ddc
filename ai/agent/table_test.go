package agent_test

import (
	"encoding/json"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"stiny/engine/castle"

	"stiny/ai/agent"
	castleadviser "stiny/ai/castle/adviser"
	"stiny/ai/ledger"
	"stiny/ai/llm"
	"stiny/ai/llm/gemini"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// table is a game whose scripted seats are asked through the real client.
type table struct {
	t       *testing.T
	game    engine.Game
	server  *fake.Server
	player  engine.Player
	replies []string
}

type replies = map[engine.SeatID][]string

func newTable(t *testing.T, game engine.Game, mind agent.Mind) *table {
	m := &table{t: t, game: game}
	m.server = &fake.Server{Script: func(fake.Request) fake.Reply {
		if len(m.replies) == 0 {
			return fake.Reply{Status: 400, Text: "the model is asked more often than the test expects"}
		}
		defer func() { m.replies = m.replies[1:] }()
		return fake.Reply{Text: m.replies[0]}
	}}
	server := httptest.NewServer(m.server)
	t.Cleanup(server.Close)
	budget := llm.NewCampaign(ledger.At(filepath.Join(t.TempDir(), "ledger")), 0).Budget(0, 0)
	client := testenv.Must(gemini.New(llm.Endpoint{URL: server.URL, Key: "key"}))
	model := &llm.Model{
		ID: "scripted", Options: llm.Options{MaxOutput: 500}, Client: client, Budget: budget, Gate: llm.NewGate(1, 0), Health: llm.NewHealth(0),
	}
	var prompts agent.Prompts = adviser.Prompts{}
	if _, inCastle := game.(*castle.Game); inCastle {
		prompts = castleadviser.Prompts{}
	}
	m.player = &agent.Agent{Prompts: prompts, Model: model, Mind: mind, Instructions: "Play."}
	return m
}

// pursuitAt is a classic match on the grid, with whoever is not placed in a far corner.
func pursuitAt(d *district.District, spots map[engine.SeatID][2]district.Length) *shadows.Game {
	rules := shadows.Classic()
	rules.Turns = 60
	g := shadowstest.DealUnder(rules, d, 0)
	for _, seat := range g.Seats() {
		at, placed := spots[seat.ID]
		if !placed {
			at = map[engine.Team][2]district.Length{shadows.Detectives: {1000, 0}, shadows.Shadows: {0, 1000}}[seat.Team]
		}
		put(g, seat.ID, at[0], at[1])
	}
	return g
}

func put(g *shadows.Game, seat engine.SeatID, east, north district.Length) {
	g.Character(seat).Position = district.At(shadowstest.Node(east, north))
}

// play asks the scripted seats, each of which must use exactly its replies, and resolves the turn.
func (m *table) play(scripts replies) map[engine.SeatID]engine.Answer {
	m.t.Helper()
	answers, decisions := map[engine.SeatID]engine.Answer{}, map[engine.SeatID]engine.Decision{}
	for seat, script := range scripts {
		m.replies = script
		answer, err := m.player.Decide(m.t.Context(), m.game.Observe(seat))
		if err != nil || len(m.replies) > 0 {
			m.t.Fatalf("turn %d, %s: %v, with the replies %q unused", m.game.Turn(), seat, err, m.replies)
		}
		answers[seat], decisions[seat] = answer, answer.Decision
	}
	m.game.Resolve(decisions)
	return answers
}

const wait = `{"action": {"type": "wait"}}`

// remembered is a memory of either layout.
type remembered struct {
	ID, Turn            int
	Source              engine.Source
	Kind                engine.Kind
	Speaker, Text, Area string
}

type prompt struct {
	Results  []remembered `json:"confirmed_results"`
	Messages []remembered `json:"team_messages"`
	Recalled []remembered
	Pacts    []shadows.Pact
	Rivals   []engine.SeatID `json:"teammates_with_your_target"`
	Hints    []shadows.Hint
	Stopped  struct{ Because engine.Reason } `json:"plan_stopped"`
	Doubt    engine.Doubt                    `json:"second_thought"`
}

func promptOf(call engine.Call) (p prompt) {
	testenv.Must(0, json.Unmarshal([]byte(call.Request), &p))
	return p
}

// told has a seat wait for a turn, and returns what it was told.
func (m *table) told(seat engine.SeatID) prompt {
	m.t.Helper()
	return promptOf(m.play(replies{seat: {wait}})[seat].Calls[0])
}

func facts[Fact engine.Fact](g engine.Game) (found []Fact) {
	for _, e := range g.Events() {
		if f, is := e.Fact.(Fact); is {
			found = append(found, f)
		}
	}
	return found
}
