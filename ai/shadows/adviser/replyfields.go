package adviser

import (
	"slices"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/shadows"
)

// ActionFields offers a sprint and a new target for the walk as optional.
func (b briefing) ActionFields(verb engine.ActionType) []llm.Property {
	var fields []llm.Property
	for _, detail := range b.observation.Fields[verb] {
		switch {
		case b.Rules.Steers(verb):
			fields = append(fields, agent.OptionalField(agent.ChoiceField(detail.Name, b.walkTargets()...)))
		case detail.Switch:
			fields = append(fields, agent.OptionalField(agent.DetailField(detail)))
		default:
			fields = append(fields, agent.DetailField(detail))
		}
	}
	return fields
}

func (b briefing) walkTargets() []engine.Target {
	var names []engine.Target
	for _, target := range b.legalTargetsOf(shadows.Move) {
		if name := b.NameOf(target); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// ReplyFields are all optional, and allow only words that mean something, so that a small model is not led to make them up.
func (b briefing) ReplyFields() []llm.Property {
	fields := []llm.Property{agent.TextField("message"), agent.TextField("diary")}
	if b.mind.AsksForFacts() {
		fields = append(fields, agent.OptionalFactsField(shadows.BeliefKinds))
	}
	if b.mind.Plans {
		fields = append(fields, b.planField())
	}
	if b.mind.Pacts {
		fields = append(fields, b.pactField())
	}
	for i := range fields {
		fields[i].Optional = true
	}
	return fields
}

func (b briefing) placeIDs() []string {
	var ids []string
	for _, place := range b.Places {
		ids = append(ids, string(place.ID))
	}
	return ids
}

func (b briefing) planField() llm.Property {
	targets := b.placeIDs()
	if b.teamsOwnPlan() == Follow {
		for _, suspect := range b.Opponents {
			targets = append(targets, string(suspect.ID))
		}
	}
	planType := agent.ChoiceField("type", Patrol, b.teamsOwnPlan())
	return llm.Property{Name: "plan", Schema: llm.Object(planType, llm.Property{Name: "targets", Schema: llm.List(llm.Text(targets...))})}
}

// pactField offers an answer only while there is a pact to answer.
func (b briefing) pactField() llm.Property {
	team := []engine.SeatID{b.You.ID}
	for _, teammate := range b.Teammates {
		team = append(team, teammate.ID)
	}
	schema := llm.Object(
		agent.ChoiceField("step", shadows.Propose),
		agent.ChoiceField("who", team...),
		agent.ChoiceField("covers", b.placeIDs()...),
		agent.NumberField("until_turn"),
		agent.OptionalField(agent.ChoiceField("if_arrested", team...)),
	)
	if slices.ContainsFunc(b.Pacts, shadows.Pact.Open) {
		schema = &llm.Schema{AnyOf: []*llm.Schema{schema, pactAnswer()}}
	}
	return llm.Property{Name: "pact", Schema: schema}
}
