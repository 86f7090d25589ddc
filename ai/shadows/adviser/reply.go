package adviser

import (
	"cmp"
	"encoding/json"
	"slices"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/shadows"
)

// writtenDetails is the pursuit's own parts of a reply, as models really write them.
type writtenDetails struct {
	Sprint                      bool
	Query, Claim, Source, Quote agent.Word
	Pact                        json.RawMessage
}

// ReadDetails finds a sprint, a query, a report and a pact.
func (FirstPrompts) ReadDetails(extras agent.Extras) (action, decision engine.Details, err error) {
	details, pact, err := readDetails(extras)
	return details.Encode(), pact.Encode(), err
}

func readDetails(extras agent.Extras) (shadows.ActionDetails, shadows.PactMove, error) {
	inside, beside, err := agent.DecodeExtras[writtenDetails](extras)
	details := shadows.ActionDetails{
		Sprint: inside.Sprint || beside.Sprint,
		Query:  string(cmp.Or(inside.Query, beside.Query)),
		Claim:  string(cmp.Or(inside.Claim, beside.Claim)),
		Source: engine.Target(cmp.Or(inside.Source, beside.Source)),
		Quote:  string(cmp.Or(inside.Quote, beside.Quote)),
	}
	return details, pactIn(agent.FirstGiven(beside.Pact, inside.Pact)), err
}

type writtenPact struct {
	Step, ID, Who, Covers agent.Word
	Until                 agent.Word `json:"until_turn"`
	IfArrested            agent.Word `json:"if_arrested"`
}

func pactIn(raw json.RawMessage) shadows.PactMove {
	written := agent.Optional[writtenPact](raw)
	step := written.Step.Keyword()
	if step == "" || step == agent.None {
		return shadows.PactMove{}
	}
	move := shadows.PactMove{Step: shadows.PactStep(step)}
	move.ID, _ = written.ID.Int()
	move.Who = engine.SeatID(written.Who.Name())
	move.Covers = engine.Target(written.Covers.Name())
	move.Until, _ = written.Until.Int()
	move.IfArrested = engine.SeatID(written.IfArrested.Name())
	return move
}

// Understand puts ids where a reply has the names of people and places.
func (a firstAdviser) Understand(decision engine.Decision) engine.Decision {
	labels := a.labels()
	pact := shadows.DecisionDetailsOf(decision).Pact
	if !a.mind.Pacts {
		pact = shadows.PactMove{}
	}
	pact.Who = agent.IDOf(labels, pact.Who)
	pact.Covers = agent.IDOf(labels, pact.Covers)
	pact.IfArrested = agent.IDOf(labels, pact.IfArrested)
	decision.Details = pact.Encode()
	return agent.WithIDs(decision, labels)
}

func (a firstAdviser) labels() []agent.Label {
	labels := append(agent.LabelsOfSelf(a.You.ID), agent.Label{Name: a.You.Name, ID: string(a.You.ID)})
	for _, mate := range a.Teammates {
		labels = append(labels, agent.Label{Name: mate.Name, ID: string(mate.ID)})
	}
	for _, opponent := range a.Opponents {
		labels = append(labels, agent.Label{Name: opponent.Name, ID: string(opponent.ID)})
	}
	for _, place := range slices.Concat(a.Places, a.Junctions) {
		labels = append(labels, agent.Label{Name: place.Name, ID: string(place.ID)})
	}
	return labels
}
