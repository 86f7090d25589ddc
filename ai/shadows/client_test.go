package shadows_test

import (
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/ledger"
	"stiny/ai/llm"
	"stiny/ai/llm/gemini"
	"stiny/ai/shadows"
	"stiny/engine"
	rules "stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// The advisers' tests script the model itself. This one shows that their prompts also get through a real client.
func TestASecondThoughtGoesThroughARealClient(t *testing.T) {
	const secondThought = `"second_thought"`
	provider := &fake.Server{Script: func(request fake.Request) fake.Reply {
		if strings.Contains(request.User, secondThought) {
			return fake.Reply{Text: agenttest.Wait}
		}
		return fake.Reply{Text: `{"action": {"type": "deliver"}}`}
	}}
	server := httptest.NewServer(provider)
	defer server.Close()
	campaign := llm.NewCampaign(ledger.At(filepath.Join(t.TempDir(), "ledger")), 0)
	model := &llm.Model{
		ID:      "scripted",
		Options: llm.Options{MaxOutput: 500},
		Client:  testenv.Must(gemini.New(llm.Endpoint{URL: server.URL, Key: "key"})),
		Budget:  campaign.Budget(0, 0),
		Gate:    llm.NewGate(1, 0),
		Health:  llm.NewHealth(0),
	}
	player := &agent.Agent{Model: model, Prompts: shadows.Descriptor.LatestPrompts(), Mind: agent.Full, Instructions: "Play."}
	observation := shadowstest.Deal(shadowstest.Grid(), 0).Observe("ela")

	answer := testenv.Must(player.Decide(t.Context(), observation))
	if answer.Decision.Action.Type != engine.Wait || len(answer.Calls) != 2 {
		t.Fatalf("got %+v", answer)
	}
	for i, request := range provider.Requests() {
		if request.System != "Play." || request.User != answer.Calls[i].Request || !strings.Contains(request.Schema, `"pact"`) {
			t.Errorf("request %d is %+v", i, request)
		}
	}
}

func TestAnOutsideAgentIsOfferedEveryPartOfAReply(t *testing.T) {
	subject := agenttest.Subject[*rules.Game]{Prompts: shadows.Descriptor.LatestPrompts(), Decide: shadowstest.RandomDecisions}
	for _, set := range rules.Descriptor.RuleSets() {
		subject.CheckReplySchema(t, shadows.Descriptor.ReplySchema, shadowstest.DealUnder(set.(rules.Rules), shadowstest.Grid(), 0))
	}
}
