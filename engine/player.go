package engine

import (
	"context"
	"time"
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

// Call is one request to a model, whether or not it was answered.
type Call struct {
	Model ModelID   `json:"model"`
	At    time.Time `json:"at"`
	// Request is the user message. The system message is in the protocol.
	Request      string `json:"request"`
	Reply        string `json:"reply"`
	ModelVersion string `json:"model_version,omitempty"`
	ResponseID   string `json:"response_id,omitempty"`
	// Tokens is nil when the provider reported no usage.
	Tokens *Tokens `json:"tokens"`
	// Reserved is the worst case that was set aside before the request was sent.
	Reserved Money `json:"reserved_usd"`
	Cost     Money `json:"cost_usd"`
	// Unsettled is the most that a call with no reported usage can have cost.
	Unsettled Money  `json:"unsettled_usd"`
	LatencyMS int64  `json:"latency_ms"`
	Error     string `json:"error,omitempty"`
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
