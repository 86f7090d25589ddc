package agent

import (
	"slices"

	"stiny/ai/llm"
	"stiny/engine"
)

// Schema allows the legal actions of a turn, and nothing else.
func (a *Agent) Schema(o engine.Observation) *llm.Schema {
	var verbs []engine.ActionType
	targets := map[engine.ActionType][]string{}
	for _, a := range o.Legal {
		if !slices.Contains(verbs, a.Type) {
			verbs = append(verbs, a.Type)
		}
		if a.Target != "" {
			targets[a.Type] = append(targets[a.Type], string(a.Target))
		}
	}
	action := &llm.Schema{}
	for _, verb := range verbs {
		fields := []llm.Property{{Name: "type", Schema: llm.Text(string(verb))}}
		if targets[verb] != nil {
			fields = append(fields, llm.Property{Name: "target", Schema: llm.Text(targets[verb]...)})
		}
		for _, field := range o.Fields[verb] {
			schema := llm.Text()
			if field.Switch {
				schema.Type = "boolean"
			}
			fields = append(fields, llm.Property{Name: field.Name, Schema: schema})
		}
		action.AnyOf = append(action.AnyOf, llm.Object(fields...))
	}
	return llm.Object(append([]llm.Property{{Name: "action", Schema: action}}, a.Prompts.Adviser(o, a.Mind).ReplyFields()...)...)
}

// None is how a reply leaves out a field that a strict schema requires.
const None = "none"

// FactsField asks for the facts that a decision relies on.
func FactsField(kinds []engine.SignalKind) llm.Property {
	var names []string
	for _, kind := range kinds {
		names = append(names, string(kind))
	}
	fact := llm.Object(llm.Property{Name: "kind", Schema: llm.Text(names...)}, llm.Property{Name: "who", Schema: llm.Text()}, llm.Property{Name: "target", Schema: llm.Text()})
	return llm.Property{Name: "facts", Schema: llm.List(fact)}
}
