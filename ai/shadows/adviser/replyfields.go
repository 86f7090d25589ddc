package adviser

import (
	"slices"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/shadows"
)

// ActionFields offers a sprint and a new target for the walk as optional.
func (a secondAdviser) ActionFields(verb engine.ActionType) []llm.Property {
	var fields []llm.Property
	for _, detail := range a.observation.Fields[verb] {
		switch {
		case a.Rules.Steers(verb):
			fields = append(fields, agent.OptionalField(agent.ChoiceField(detail.Name, a.walkTargets()...)))
		case detail.Switch:
			fields = append(fields, agent.OptionalField(agent.DetailField(detail)))
		default:
			fields = append(fields, agent.DetailField(detail))
		}
	}
	return fields
}

func (a secondAdviser) walkTargets() []engine.Target {
	var names []engine.Target
	for _, target := range agent.TargetsOf(shadows.Move, a.observation.Legal) {
		if name := a.NameOf(target); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// ReplyFields are all optional, and allow only words that mean something, so that a small model is not led to make them up.
func (a secondAdviser) ReplyFields() []llm.Property {
	fields := []llm.Property{agent.TextField("message"), agent.TextField("diary")}
	if a.mind.AsksForFacts() {
		fields = append(fields, agent.OptionalFactsField(shadows.BeliefKinds))
	}
	if a.mind.Plans {
		fields = append(fields, a.planField())
	}
	if a.mind.Pacts {
		fields = append(fields, a.pactField())
	}
	for i := range fields {
		fields[i].Optional = true
	}
	return fields
}

func (a secondAdviser) placeIDs() []string {
	var ids []string
	for _, place := range a.Places {
		ids = append(ids, string(place.ID))
	}
	return ids
}

func (a secondAdviser) planField() llm.Property {
	targets := a.placeIDs()
	if a.teamsOwnPlan() == Follow {
		for _, suspect := range a.Opponents {
			targets = append(targets, string(suspect.ID))
		}
	}
	planType := agent.ChoiceField("type", Patrol, a.teamsOwnPlan())
	return llm.Property{Name: "plan", Schema: llm.Object(planType, llm.Property{Name: "targets", Schema: llm.List(llm.Text(targets...))})}
}

// pactField offers an answer only while there is a pact to answer.
func (a secondAdviser) pactField() llm.Property {
	team := []engine.SeatID{a.You.ID}
	for _, teammate := range a.Teammates {
		team = append(team, teammate.ID)
	}
	schema := llm.Object(
		agent.ChoiceField("step", shadows.Propose),
		agent.ChoiceField("who", team...),
		agent.ChoiceField("covers", a.placeIDs()...),
		agent.NumberField("until_turn"),
		agent.OptionalField(agent.ChoiceField("if_arrested", team...)),
	)
	if slices.ContainsFunc(a.Pacts, shadows.Pact.Open) {
		schema = &llm.Schema{AnyOf: []*llm.Schema{schema, pactAnswer()}}
	}
	return llm.Property{Name: "pact", Schema: schema}
}
