package adviser

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/castle"
)

// writtenDetails is the castle's own parts of a reply, as models really write them.
type writtenDetails struct {
	Code       agent.Word
	Suspicions json.RawMessage
}

// ReadDetails finds a code and suspicions.
func (FirstPrompts) ReadDetails(extras agent.Extras) (action, decision engine.Details, err error) {
	inside, beside, err := agent.DecodeExtras[writtenDetails](extras)
	code := cmp.Or(inside.Code, beside.Code)
	suspicions := suspicionsIn(agent.FirstGiven(beside.Suspicions, inside.Suspicions))
	return castle.WithCode(code), castle.WithSuspicions(suspicions...), err
}

type writtenSuspicion struct {
	Who, Score agent.Word
}

// suspicionsIn takes a list, or scores by name.
func suspicionsIn(raw json.RawMessage) []castle.Suspicion {
	written := agent.Optional[[]writtenSuspicion](raw)
	byName := agent.Optional[map[agent.Word]agent.Word](raw)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		written = append(written, writtenSuspicion{Who: name, Score: byName[name]})
	}
	var suspicions []castle.Suspicion
	for _, each := range written {
		if score, given := each.Score.Int(); given {
			suspicions = append(suspicions, castle.Suspicion{Who: engine.SeatID(each.Who.Name()), Score: score})
		}
	}
	return suspicions
}

// Understand leaves the guests' names for the engine to resolve. It marks a submission with no code as unusable,
// since the engine would take that for an abstention, which no model means.
func (a firstAdviser) Understand(decision engine.Decision) engine.Decision {
	lacksCode := decision.Action.Type == castle.Submit && castle.ReadCode(castle.CodeIn(decision.Action)) == ""
	if lacksCode && a.Judge(decision).Refusal == "" {
		decision.Unusable = castle.BadCode
	}
	return agent.WithIDs(decision, agent.LabelsOfSelf(a.You.ID))
}
