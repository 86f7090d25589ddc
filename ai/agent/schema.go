package agent

import (
	"stiny/ai/llm"
	"stiny/engine"
)

// None is how a reply leaves out a field that a strict schema requires.
const None = "none"

// Schema allows the legal actions of a turn, and nothing else.
func (a *Agent) Schema(observation engine.Observation) *llm.Schema {
	adviser := a.Prompts.Adviser(observation, a.Mind)
	interpreter := interpreterOf(adviser, observation)
	legal := namedActions(interpreter, observation.Legal)
	anyAction := &llm.Schema{}
	for _, verb := range verbsOf(legal) {
		anyAction.AnyOf = append(anyAction.AnyOf, actionSchema(verb, legal, interpreter.ActionFields(verb)))
	}
	fields := []llm.Property{{Name: "action", Schema: anyAction}}
	return llm.Object(append(fields, adviser.ReplyFields()...)...)
}

func actionSchema(verb engine.ActionType, legal []engine.Action, details []llm.Property) *llm.Schema {
	fields := []llm.Property{ChoiceField("type", verb)}
	var targets []engine.Target
	for _, target := range TargetsOf(verb, legal) {
		if target != "" {
			targets = append(targets, target)
		}
	}
	if len(targets) > 0 {
		fields = append(fields, ChoiceField("target", targets...))
	}
	return llm.Object(append(fields, details...)...)
}

// DetailField asks for what the engine lets an action carry.
func DetailField(detail engine.Field) llm.Property {
	if detail.Switch {
		return llm.Property{Name: detail.Name, Schema: llm.Boolean()}
	}
	return TextField(detail.Name)
}

// OptionalField lets a reply leave a field out.
func OptionalField(field llm.Property) llm.Property {
	field.Optional = true
	return field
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

// OptionalFactsField is [FactsField] for facts that need not name anyone.
func OptionalFactsField(kinds []engine.SignalKind) llm.Property {
	fact := llm.Object(ChoiceField("kind", kinds...), OptionalField(TextField("who")), OptionalField(TextField("target")))
	return llm.Property{Name: "facts", Schema: llm.List(fact), Optional: true}
}

// FactsField asks for the facts that a decision relies on.
func FactsField(kinds []engine.SignalKind) llm.Property {
	fact := llm.Object(ChoiceField("kind", kinds...), TextField("who"), TextField("target"))
	return llm.Property{Name: "facts", Schema: llm.List(fact)}
}
