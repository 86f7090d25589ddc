package adviser

import (
	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/shadows"
)

// ReplyFields asks only for what this mind may do.
func (a firstAdviser) ReplyFields() []llm.Property {
	fields := []llm.Property{agent.TextField("message"), agent.TextField("diary")}
	if a.mind.AsksForFacts() {
		fields = append(fields, agent.FactsField(shadows.BeliefKinds))
	}
	if a.mind.Plans {
		fields = append(fields, a.planField())
	}
	if a.mind.Pacts {
		fields = append(fields, pactField())
	}
	return fields
}

func (a firstAdviser) planField() llm.Property {
	planType := agent.ChoiceField("type", agent.None, Patrol, a.teamsOwnPlan())
	targets := llm.Property{Name: "targets", Schema: llm.List(llm.Text())}
	return llm.Property{Name: "plan", Schema: llm.Object(planType, targets)}
}

func (a firstAdviser) teamsOwnPlan() engine.PlanType {
	if a.You.Team == shadows.Shadows {
		return Fetch
	}
	return Follow
}

func pactField() llm.Property {
	nothing := llm.Object(agent.ChoiceField("step", agent.None))
	proposal := llm.Object(
		agent.ChoiceField("step", shadows.Propose),
		agent.TextField("who"),
		agent.TextField("covers"),
		agent.NumberField("until_turn"),
		agent.TextField("if_arrested"),
	)
	return llm.Property{Name: "pact", Schema: &llm.Schema{AnyOf: []*llm.Schema{nothing, proposal, pactAnswer()}}}
}

func pactAnswer() *llm.Schema {
	return llm.Object(agent.ChoiceField("step", shadows.Accept, shadows.Decline, shadows.Release), agent.NumberField("id"))
}
