package agenttest

import (
	"cmp"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
)

// described is as much of a JSON schema as [Subject.CheckReplySchema] compares.
type described struct {
	Type       string
	Properties map[string]*described
	Items      *described
	// Patterns has that of any key, under the pattern ".".
	Patterns map[string]*described `json:"patternProperties"`
}

// CheckReplySchema plays a match, and requires that the schema for outside agents has every part that any turn offers a model.
func (s Subject[Game]) CheckReplySchema(t *testing.T, schema string, game Game) {
	t.Helper()
	whole := Decode[described](t, schema)
	player := &agent.Agent{Prompts: s.Prompts, Mind: agent.Full}
	dice := engine.Seed(0).Dice("test", 0)
	for game.Outcome() == nil {
		for _, seat := range game.Actors() {
			checkDescribed(t, "reply", player.Schema(game.Observe(seat)), &whole)
		}
		game.Resolve(s.Decide(game, dice))
	}
}

func checkDescribed(t *testing.T, path string, offered *llm.Schema, whole *described) {
	t.Helper()
	if whole == nil || offered.Type != "" && offered.Type != whole.Type {
		t.Fatalf("a model is offered %s, and an outside agent is not", path)
	}
	for _, choice := range offered.AnyOf {
		checkDescribed(t, path, choice, whole)
	}
	for _, property := range offered.Properties {
		checkDescribed(t, path+"."+property.Name, property.Schema, cmp.Or(whole.Properties[property.Name], whole.Patterns["."]))
	}
	if offered.Items != nil {
		checkDescribed(t, path+"[]", offered.Items, whole.Items)
	}
}
