package castle

import "stiny/engine"

// actionDetails is what an action of the castle may carry beside its type and its target.
type actionDetails struct {
	// Code is what is submitted, or the value that a shared clue is said to have.
	Code string `json:"code,omitempty"`
}

// actionFields is the field of [actionDetails], as it is offered to a player.
var actionFields = map[engine.ActionType][]engine.Field{
	Submit: {{Name: "code"}},
	Share:  {{Name: "code"}},
}

// WithCode returns the details of an action that names a code, or one sign of it.
func WithCode[Text ~string](code Text) engine.Details {
	return engine.EncodeDetails(actionDetails{Code: string(code)})
}

// CodeIn returns the code of an action as it was written, or nothing.
func CodeIn(action engine.Action) string {
	return engine.DecodeDetails[actionDetails](action.Details).Code
}

// highestSuspicion is the score of certainty.
const highestSuspicion = 100

// Suspicion is how likely a player thinks it that another is a traitor, from 0 to 100.
type Suspicion struct {
	Who   engine.SeatID `json:"who"`
	Score int           `json:"score"`
}

// decisionDetails is what a decision of the castle may carry beside its action and its words.
type decisionDetails struct {
	Suspicions []Suspicion `json:"suspicions,omitempty"`
}

// WithSuspicions returns the details of a decision that states some.
func WithSuspicions(suspicions ...Suspicion) engine.Details {
	return engine.EncodeDetails(decisionDetails{Suspicions: suspicions})
}

// SuspicionsIn returns those that a decision states.
func SuspicionsIn(decision engine.Decision) []Suspicion {
	return engine.DecodeDetails[decisionDetails](decision.Details).Suspicions
}
