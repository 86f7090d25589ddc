package agent

import (
	"slices"

	"stiny/ai/llm"
	"stiny/engine"
)

// Schema allows the legal actions of a turn, and nothing else.
func Schema(o engine.Observation) *llm.Schema {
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
			if fields = append(fields, llm.Property{Name: string(field), Schema: llm.Text()}); field == engine.SprintField {
				fields[len(fields)-1].Schema.Type = "boolean"
			}
		}
		action.AnyOf = append(action.AnyOf, llm.Object(fields...))
	}
	return llm.Object(llm.Property{Name: "action", Schema: action}, llm.Property{Name: "message", Schema: llm.Text()}, llm.Property{Name: "diary", Schema: llm.Text()})
}
