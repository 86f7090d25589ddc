package engine

import (
	"context"
	"errors"
)

// Player decides for one seat. Humans, bots and models are all players, and
// all get only their observation.
type Player interface {
	// Decide answers for one turn. A bad reply is not an error: it is a decision
	// marked unusable. An error stops the match without scoring a move, and the
	// calls made before it are returned with it.
	Decide(context.Context, Observation) (Answer, error)
}

// Answer is a decision and the model calls it took.
type Answer struct {
	Decision Decision
	Calls    []Call
}

// Pause is an error after which the match can be resumed, such as an outage or
// a spent budget.
type Pause struct {
	Reason Reason
	Cause  error
}

// Reasons for a pause.
const (
	OverBudget   Reason = "budget"
	OverCampaign Reason = "campaign_budget"
	Outage       Reason = "outage"
	Interrupted  Reason = "interrupted"
)

func (p *Pause) Error() string { return p.Cause.Error() }
func (p *Pause) Unwrap() error { return p.Cause }

// PauseReason is empty for an error that is no [Pause].
func PauseReason(err error) Reason {
	if pause, paused := errors.AsType[*Pause](err); paused {
		return pause.Reason
	}
	return ""
}

// IsCap reports whether a pause is for a cap on spending.
func (r Reason) IsCap() bool { return r == OverBudget || r == OverCampaign }
