package adviser

import (
	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/castle"
)

// How many of the newest memories a prompt has. Talk has room for two whole days of it.
const (
	resultsShown = 24
	talkShown    = 140
)

// Brief puts the present and the evidence first, and the public record after the memories, right before the choice.
func (a secondAdviser) Brief() agent.Brief {
	past := a.past()
	brief := past.briefOfMemories()
	present := agent.FieldsOf(a.present())
	brief.Opening = []agent.Fields{present, agent.FieldsOf(past.evidence())}
	brief.LeanOpening = []agent.Fields{present}
	brief.Closing = []agent.Fields{agent.Keyed("public_record", past.publicRecord()), agent.FieldsOf(a.choice())}
	if a.mind.Recall {
		brief.Recall = a.recallQuery()
		brief.Recall.Importance = importanceOfStatements
	}
	return brief
}

// briefOfMemories has nothing before the memories or after them, and no recall.
func (p past) briefOfMemories() agent.Brief {
	results := agent.Window{Count: resultsShown, Sections: []agent.Section{
		{Key: "confirmed_results", Source: engine.Confirmed},
		{Key: "seen", Source: engine.Seen},
	}}
	talk := agent.Window{Count: talkShown, Sections: []agent.Section{{Key: "hearsay", Source: engine.Told}}}
	diary := agent.Window{Count: diaryShown, Sections: []agent.Section{{Key: "your_diary", Source: engine.Own}}}
	return agent.Brief{
		Windows:      []agent.Window{results, talk, diary},
		Shows:        p.isWorthShowing,
		OnlyRecalled: p.isOld,
		Phrase:       p.phrase,
		Gist:         p.gist,
		GroupActions: true,
		Ceiling:      Ceiling,
	}
}

// importanceOfStatements also leaves out questions, and a witness's bare testimony, which the evidence has already.
func importanceOfStatements(fact engine.Fact) float64 {
	stated, _ := fact.(castle.Stated)
	statement := stated.Statement
	isBareTestimony := statement.About == "" && statement.Grounds.Kind.IsTestimony() && statement.Grounds.Witness == ""
	if statement.Verb == castle.Ask || isBareTestimony {
		return 0
	}
	return importance(fact)
}

// OnlyChoice is the plan of a decision that needed no call.
const OnlyChoice engine.PlanType = "only_choice"

// FollowPlan casts a vote that can name only one guest, as in the second vote of one of two who are tied.
func (a secondAdviser) FollowPlan() (engine.Decision, *agent.PlanStop) {
	legal := a.observation.Legal
	if a.Phase != castle.Voting || len(legal) != 1 {
		return engine.Decision{}, nil
	}
	plan := engine.Plan{Type: OnlyChoice, Targets: []engine.Target{legal[0].Target}}
	return engine.Decision{Action: legal[0], Thought: engine.Thought{Plan: plan, Routine: true}}, nil
}

func (a secondAdviser) targetsOf(verb engine.ActionType) []engine.Target {
	return agent.TargetsOf(verb, a.observation.Legal)
}

func (a secondAdviser) may(verb engine.ActionType) bool { return a.targetsOf(verb) != nil }
