package shadows

import (
	"slices"

	"stiny/engine"
)

// ActionDetails is what an action of the pursuit may carry beside its type and its target.
type ActionDetails struct {
	// Sprint belongs to a move, and Query to research.
	Sprint bool   `json:"sprint,omitempty"`
	Query  string `json:"query,omitempty"`
	// Toward is a new target for the walk that goes on during a false trail, a diversion, a pass or a search.
	Toward engine.Target `json:"toward,omitempty"`
	// The rest belongs to a report.
	Claim  string        `json:"claim,omitempty"`
	Source engine.Target `json:"source,omitempty"`
	Quote  string        `json:"quote,omitempty"`
}

// The fields of [ActionDetails], as they are offered to a player.
var (
	sprintFields   = []engine.Field{{Name: "sprint", Switch: true}}
	researchFields = []engine.Field{{Name: "query"}}
	towardFields   = []engine.Field{{Name: "toward"}}
	reportFields   = []engine.Field{{Name: "claim"}, {Name: "source"}, {Name: "quote"}}
)

// fieldsOf lists what each of a character's actions can be given now. A sprint costs a token.
func (g *Game) fieldsOf(c *Character) map[engine.ActionType][]engine.Field {
	fields := map[engine.ActionType][]engine.Field{}
	if c.Tokens > 0 {
		fields[Move] = sprintFields
	}
	if !g.Rules.QuickResearch {
		fields[Research] = researchFields
		fields[Report] = reportFields
	}
	if g.Rules.SteerWhileActing {
		for _, verb := range steerable {
			fields[verb] = towardFields
		}
	}
	return fields
}

// steerable lists the actions that can be given [ActionDetails.Toward].
var steerable = []engine.ActionType{FalseTrail, Diversion, Pass, SearchFor}

// Steers reports whether an action of a type can name a new target for the walk.
func (r *Rules) Steers(verb engine.ActionType) bool {
	return r.SteerWhileActing && slices.Contains(steerable, verb)
}

// Sprinting is the details of a move that sprints.
const Sprinting engine.Details = `{"sprint":true}`

// DetailsOf decodes an action's details.
func DetailsOf(action engine.Action) ActionDetails {
	// Bots weigh many sprints in a turn, so those are spared the decoder.
	if action.Details == Sprinting {
		return ActionDetails{Sprint: true}
	}
	return engine.DecodeDetails[ActionDetails](action.Details)
}

// Encode returns the details as an action carries them.
func (d ActionDetails) Encode() engine.Details {
	if d == (ActionDetails{}) {
		return ""
	}
	return engine.EncodeDetails(d)
}

// Sprints reports whether an action asks for a sprint.
func Sprints(action engine.Action) bool { return action.Details != "" && DetailsOf(action).Sprint }

// SprintIf returns the details of a move, which sprints or walks.
func SprintIf(sprint bool) engine.Details {
	if sprint {
		return Sprinting
	}
	return ""
}

// DecisionDetails is what a decision of the pursuit may carry beside its action and its words.
type DecisionDetails struct {
	Pact PactMove `json:"pact,omitzero"`
	// Search is added for the player, never written by one.
	Search *Search `json:"search,omitempty"`
}

// DecisionDetailsOf decodes a decision's details.
func DecisionDetailsOf(decision engine.Decision) DecisionDetails {
	return engine.DecodeDetails[DecisionDetails](decision.Details)
}

// Encode returns the details as a decision carries them.
func (d DecisionDetails) Encode() engine.Details {
	if d == (DecisionDetails{}) {
		return ""
	}
	return engine.EncodeDetails(d)
}

// Encode returns the details of a decision that makes this move and carries nothing else.
func (m PactMove) Encode() engine.Details { return DecisionDetails{Pact: m}.Encode() }
