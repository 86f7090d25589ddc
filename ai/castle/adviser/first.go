package adviser

import (
	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/castle"
)

// Ceiling bounds the two messages of either mind, in [agent.Tokens].
const Ceiling = 8000

// How many of the newest memories a prompt has: of all that the guest perceived, and of its diary.
const (
	eventsShown = 45
	diaryShown  = 4
)

// Brief puts the public record after the memories, right before the choice.
func (a firstAdviser) Brief() agent.Brief {
	events := agent.Window{Count: eventsShown, Sections: []agent.Section{
		{Key: "confirmed_results", Source: engine.Confirmed},
		{Key: "seen", Source: engine.Seen},
		{Key: "hearsay", Source: engine.Told},
	}}
	diary := agent.Window{Count: diaryShown, Sections: []agent.Section{{Key: "your_diary", Source: engine.Own}}}
	brief := agent.Brief{
		Opening: []agent.Fields{agent.FieldsOf(a.Situation)},
		Windows: []agent.Window{events, diary},
		Closing: []agent.Fields{agent.Keyed("public_record", a.Record)},
		Ceiling: Ceiling,
	}
	if a.mind.Compact() {
		brief.Terse = true
		brief.LongestDiaryEntry = a.Rules.DiaryLength
	}
	if a.mind.Recall {
		brief.Recall = a.recallQuery()
	}
	return brief
}

// FollowPlan does nothing, since the castle has no plans.
func (firstAdviser) FollowPlan() (engine.Decision, *agent.PlanStop) { return engine.Decision{}, nil }

// ReplyFields asks for a diary and suspicions in the confessional, and else for a message.
func (a firstAdviser) ReplyFields() []llm.Property {
	fields := []llm.Property{agent.TextField("message")}
	if a.Phase == castle.Confessional {
		suspicion := llm.Object(agent.ChoiceField("who", a.Record.StillIn...), agent.NumberField("score"))
		fields = []llm.Property{agent.TextField("diary"), {Name: "suspicions", Schema: llm.List(suspicion)}}
	}
	if a.mind.AsksForFacts() {
		fields = append(fields, agent.FactsField(castle.BeliefKinds))
	}
	return fields
}
