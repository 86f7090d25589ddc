// Package llm asks language models for text, within a budget. Each provider is
// a [Client]; a [Model] adds prices, retries and the account of every call.
package llm

import (
	"context"
	"time"

	"stiny/engine"
)

// Thinking is how long a model may reason before it answers.
type Thinking string

// Prompt is what a model is asked, built afresh each time.
type Prompt struct {
	System, User string
	// Schema may be nil.
	Schema *Schema
}

// Request is one call.
type Request struct {
	Prompt
	Model engine.ModelID
	// Thinking is empty for the provider's default.
	Thinking Thinking
	// MaxOutput caps the reply and the thinking together, in tokens.
	MaxOutput int32
}

// NoReply describes an answer with nothing in it.
const NoReply = "the server answered with neither a reply nor a reason"

// Response is a model's reply.
type Response struct {
	Text string
	// Unusable is set when the reply was truncated or blocked.
	Unusable     engine.Reason
	ModelVersion string
	ID           string
	// Tokens is nil when the provider reported no usage.
	Tokens *engine.Tokens
}

// Client makes exactly one request for each Generate. Its errors are of type
// [Failure], and never hold a key.
type Client interface {
	Generate(context.Context, Request) (Response, error)
	// Models lists what is offered, which costs nothing.
	Models(context.Context) ([]engine.ModelID, error)
}

// Outlook is whether a failed request is worth repeating.
type Outlook int

// The outlooks of a failure.
const (
	// Passing may be over in seconds.
	Passing Outlook = iota
	// Adjusted is a form of request that the server lacks. The client has changed
	// to another, of which it has only a few.
	Adjusted
	// Lasting, such as a daily quota, pauses the match.
	Lasting
	// Fatal, such as a wrong key, stops it.
	Fatal
)

// Failure is a request that brought no reply.
type Failure struct {
	Outlook Outlook
	Message string
	// Delay is how long the server asked to be left alone.
	Delay time.Duration
	// Free is true when the request is known not to have been charged.
	Free bool
}

func (f *Failure) Error() string { return f.Message }
