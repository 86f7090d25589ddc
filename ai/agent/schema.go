package agent

import (
	"stiny/ai/llm"
	"stiny/engine"
)

// None is how a reply leaves out a field that a strict schema requires.
const None = "none"

// Schema allows the legal actions of a turn, and nothing else.
func (a *Agent) Schema(observation engine.Observation) *llm.Schema {
	anyAction := &llm.Schema{}
	for _, verb := range verbsOf(observation.Legal) {
		anyAction.AnyOf = append(anyAction.AnyOf, actionSchema(verb, observation))
	}
	fields := []llm.Property{{Name: "action", Schema: anyAction}}
	fields = append(fields, a.Prompts.Adviser(observation, a.Mind).ReplyFields()...)
	return llm.Object(fields...)
}

func actionSchema(verb engine.ActionType, observation engine.Observation) *llm.Schema {
	fields := []llm.Property{ChoiceField("type", verb)}
	var targets []engine.Target
	for _, target := range targetsOf(verb, observation.Legal) {
		if target != "" {
			targets = append(targets, target)
		}
	}
	if len(targets) > 0 {
		fields = append(fields, ChoiceField("target", targets...))
	}
	for _, detail := range observation.Fields[verb] {
		field := TextField(detail.Name)
		if detail.Switch {
			field.Schema = llm.Boolean()
		}
		fields = append(fields, field)
	}
	return llm.Object(fields...)
}

// ChoiceField asks for one of some words.
func ChoiceField[Choice ~string](name string, choices ...Choice) llm.Property {
	var words []string
	for _, choice := range choices {
		words = append(words, string(choice))
	}
	return llm.Property{Name: name, Schema: llm.Text(words...)}
}

// TextField asks for any text.
func TextField(name string) llm.Property { return llm.Property{Name: name, Schema: llm.Text()} }

// NumberField asks for any whole number.
func NumberField(name string) llm.Property { return llm.Property{Name: name, Schema: llm.Integer()} }

// FactsField asks for the facts that a decision relies on.
func FactsField(kinds []engine.SignalKind) llm.Property {
	fact := llm.Object(ChoiceField("kind", kinds...), TextField("who"), TextField("target"))
	return llm.Property{Name: "facts", Schema: llm.List(fact)}
}
