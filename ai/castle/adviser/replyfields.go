package adviser

import (
	"slices"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/castle"
)

// NameOf is the engine's own word, since every target is an id already.
func (secondAdviser) NameOf(target engine.Target) engine.Target { return target }

// ActionFields are all optional but a submission's code. Grounds are any text, since they may be invented.
func (a secondAdviser) ActionFields(verb engine.ActionType) []llm.Property {
	because := agent.OptionalField(agent.TextField("because"))
	switch {
	case verb == castle.Submit:
		return []llm.Property{agent.TextField("code")}
	case verb == castle.Share:
		return []llm.Property{agent.OptionalField(agent.TextField("code"))}
	case verb == castle.Work && a.Watchable() != nil:
		return []llm.Property{agent.OptionalField(agent.ChoiceField("watch", a.Watchable()...))}
	case (verb == castle.Suggest || verb == castle.Murder) && a.walkers() != nil:
		return []llm.Property{agent.OptionalField(agent.ChoiceField("walker", a.walkers()...))}
	case !a.Rules.Statements || !slices.Contains(castle.StatementVerbs, verb):
		return nil
	case verb == castle.Ask:
		return []llm.Property{agent.OptionalField(agent.ChoiceField("topic", a.topics()...))}
	case verb == castle.Whisper:
		return []llm.Property{agent.OptionalField(agent.ChoiceField("about", a.Others()...)), because}
	default:
		return []llm.Property{because}
	}
}

// ReplyFields are all optional, and are offered only in a round that has a use for them.
func (a secondAdviser) ReplyFields() []llm.Property {
	var fields []llm.Property
	switch {
	case a.Rules.WorksInPairs() && a.Task != nil:
		// A small model that is offered a message describes its action in it, and would tell all whose work it spoils.
	case a.Phase == castle.Confessional:
		suspicion := llm.Object(agent.ChoiceField("who", a.Others()...), agent.NumberField("score"))
		fields = []llm.Property{agent.TextField("diary"), {Name: "suspicions", Schema: llm.List(suspicion)}}
	default:
		fields = []llm.Property{agent.TextField("message")}
	}
	if len(a.Questions) > 0 {
		fields = append(fields, llm.Property{Name: "answers", Schema: llm.List(a.answerSchema())})
	}
	if a.mind.AsksForFacts() {
		fields = append(fields, agent.OptionalFactsField(castle.BeliefKinds))
	}
	for i := range fields {
		fields[i].Optional = true
	}
	return fields
}

func (a secondAdviser) answerSchema() *llm.Schema {
	var topics []castle.Topic
	for _, question := range a.Questions {
		topics = append(topics, question.Topic)
	}
	fields := []llm.Property{agent.ChoiceField("topic", topics...)}
	if slices.Contains(topics, castle.OfSuspect) {
		fields = append(fields, agent.OptionalField(agent.ChoiceField("about", a.Others()...)))
	}
	fields = append(fields, agent.OptionalField(agent.TextField("because")), agent.OptionalField(agent.TextField("message")))
	return llm.Object(fields...)
}
