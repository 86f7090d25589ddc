package castle_test

import (
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/castle"
	"stiny/ai/ledger"
	"stiny/ai/llm"
	"stiny/ai/llm/ollama"
	"stiny/engine"
	rules "stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/engine/match"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// traffic is what ten models asked of a server.
type traffic struct {
	calls, onMissions, sentBack int
	bytes, mostBytes            int
	// mostCalls is those of the longest match.
	mostCalls int
	kinds     map[engine.Kind]int
}

// playTenModels counts the requests of some matches, which go through a real client to the fake server.
func playTenModels(t *testing.T, set rules.Rules, matches engine.Seed) traffic {
	provider := &fake.Server{}
	server := httptest.NewServer(provider)
	defer server.Close()
	campaign := llm.NewCampaign(ledger.At(filepath.Join(t.TempDir(), "ledger")), 0)
	model := &llm.Model{
		ID:      "scripted",
		Options: llm.Options{MaxOutput: 500},
		Client:  ollama.New(llm.Endpoint{URL: server.URL}),
		Budget:  campaign.Budget(0, 0),
		Gate:    llm.NewGate(1, 0),
		Health:  llm.NewHealth(0),
	}
	prompts := castle.Descriptor.LatestPrompts()
	counted := traffic{kinds: map[engine.Kind]int{}}
	for seed := range matches {
		before := len(provider.Requests())
		game := testenv.Must(rules.New(rules.Setup{Rules: set, Seed: seed}))
		players := map[engine.SeatID]engine.Player{}
		for _, seat := range game.Seats() {
			instructions := testenv.Must(prompts.Instructions(set, seat, engine.English, agent.Full))
			players[seat.ID] = &agent.Agent{Model: model, Prompts: prompts, Mind: agent.Full, Instructions: instructions}
		}
		unrecorded := match.Match{Game: game, Players: players, InTurn: true}
		if err := unrecorded.Play(t.Context()); err != nil {
			t.Fatal(err)
		}
		counted.mostCalls = max(counted.mostCalls, len(provider.Requests())-before)
		for _, event := range game.Events() {
			counted.kinds[event.Fact.Kind()]++
		}
	}
	for _, request := range provider.Requests() {
		counted.add(request)
	}
	t.Logf("%s: %d calls in %d matches, %d on missions; a prompt has %d tokens on average and %d at most",
		set.Name, counted.calls, matches, counted.onMissions, agent.Tokens(counted.bytes/counted.calls), agent.Tokens(counted.mostBytes))
	return counted
}

func (c *traffic) add(request fake.Request) {
	bytes := len(request.System) + len(request.User)
	c.calls++
	c.bytes += bytes
	c.mostBytes = max(c.mostBytes, bytes)
	if strings.Contains(request.User, `"phase":"mission"`) {
		c.onMissions++
	}
	if strings.Contains(request.User, `"second_thought"`) {
		c.sentBack++
	}
}

func TestTenModelsTakeNoMoreCallsThanUnderTheClassicRulesAndFewOnMissions(t *testing.T) {
	const matches = 3
	classic := playTenModels(t, rules.Classic(), matches)
	standard := playTenModels(t, rules.Standard(), matches)
	if standard.calls > classic.calls || 4*standard.onMissions >= standard.calls {
		t.Errorf("%d calls with %d on missions, and %d under the classic rules", standard.calls, standard.onMissions, classic.calls)
	}
	for _, counted := range []traffic{classic, standard} {
		if counted.sentBack > 0 || counted.kinds[rules.Unanswered{}.Kind()] > 0 || counted.kinds[rules.CodeTried{}.Kind()] == 0 {
			t.Errorf("the script cannot play from the prompts: %+v", counted)
		}
	}
	if estimated := len(rules.Guests) * rules.Standard().Decisions(); standard.mostCalls > estimated {
		t.Errorf("a match took %d calls, and a long one is estimated at %d", standard.mostCalls, estimated)
	}
	if standard.kinds[rules.Quizzed{}.Kind()] == 0 {
		t.Error("no answer to a question of fact came through")
	}
	if standard.kinds[rules.Invented{}.Kind()] == 0 || standard.kinds[rules.Spoiled{}.Kind()] == 0 {
		t.Errorf("no traitor lied, or none spoiled: %v", standard.kinds)
	}
}

func TestAnOutsideAgentIsOfferedEveryPartOfAReply(t *testing.T) {
	subject := agenttest.Subject[*rules.Game]{Prompts: castle.Descriptor.LatestPrompts(), Decide: castletest.RandomDecisions}
	subject.CheckReplySchema(t, castle.Descriptor.ReplySchema, castletest.Deal(0))
	subject.CheckReplySchema(t, castle.Descriptor.ReplySchema, castletest.DealClassic(0))
}
