package engine

import (
	"encoding/json"
	"time"
)

// ModelID is a provider's name for a model.
type ModelID string

// Call is one request to a model, whether or not it was answered.
type Call struct {
	Model ModelID   `json:"model"`
	At    time.Time `json:"at"`
	// Request is the user message. The system message is in the protocol.
	Request string `json:"request"`
	// Schema is the response schema as compact JSON, if one was sent. Of the readers of a record, only
	// record.ReadTurn gives it whole: the others leave its references to earlier schemas as they are stored.
	Schema json.RawMessage `json:"schema,omitempty"`
	// Settings is nil for an outside agent, and in a run from before settings and schemas were recorded.
	Settings *CallSettings `json:"settings,omitempty"`
	// Fallbacks lists how the request differed from the usual one, because the server could not take that.
	Fallbacks []Fallback `json:"fallbacks,omitempty"`

	Reply string `json:"reply"`
	// Reasoning is what the model thought aloud. It is for spectators, and reaches no player.
	Reasoning string `json:"reasoning,omitempty"`
	// Unusable is set if the provider truncated or blocked the reply.
	Unusable Reason `json:"unusable,omitempty"`
	// Mended is true if the reply's JSON was broken, and had only one possible reading.
	Mended       bool   `json:"mended,omitempty"`
	ModelVersion string `json:"model_version,omitempty"`
	ResponseID   string `json:"response_id,omitempty"`

	// Tokens is nil when the provider reported no usage that can be believed.
	Tokens *Tokens `json:"tokens"`
	// Reserved is the worst case that was set aside before the request was sent.
	Reserved Money `json:"reserved_usd"`
	// Reported is what the server said that the call cost, if it did.
	Reported Money `json:"reported_usd,omitempty"`
	Cost     Money `json:"cost_usd"`
	// Unsettled is the most that a call of unknown cost can have come to.
	Unsettled Money `json:"unsettled_usd"`

	LatencyMS int64 `json:"latency_ms"`
	// Error is empty if the call brought a reply.
	Error string `json:"error,omitempty"`
}

// CallSettings is what a request asks of a model beside its messages and its schema.
type CallSettings struct {
	// Thinking and Temperature are empty if they were left to the provider.
	Thinking    string   `json:"thinking,omitempty"`
	Temperature *float64 `json:"temperature,omitempty"`
	MaxOutput   int32    `json:"max_output"`
	// CompletionCap is true if the server had refused the older of MaxOutput's two names.
	CompletionCap bool `json:"completion_cap,omitempty"`
	// Context is the size in tokens that a local server was asked to load the model with, or 0.
	Context int `json:"context,omitempty"`
}

// CostUnder is what the server reported, or else the price of the call's tokens. It is zero with neither.
func (c Call) CostUnder(tariff Tariff) Money {
	if c.Reported > 0 {
		return c.Reported
	}
	if c.Tokens == nil {
		return 0
	}
	return tariff.Cost(*c.Tokens, c.At)
}

// Fallback is one way in which a request was made simpler or smaller. Each can change how well a model plays.
type Fallback string

// The fallbacks.
const (
	// NoSchema asks for any JSON, so the server does not hold the reply to the legal actions.
	NoSchema Fallback = "no_schema"
	// PlainText does not even ask the server for JSON.
	PlainText Fallback = "plain_text"
	// NoSystemRole sends the system message at the head of the user's.
	NoSystemRole Fallback = "no_system_role"
	// SmallerPrompt leaves out memories that the model has no room for.
	SmallerPrompt Fallback = "smaller_prompt"
)
