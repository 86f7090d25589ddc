// Package llm asks language models for text, within a budget. Each protocol is
// a [Client]; a [Model] adds prices, retries, fallbacks and the account of every call.
package llm

import (
	"context"

	"stiny/engine"
)

// Thinking is how long a model may reason before it answers.
type Thinking string

// The levels of thinking.
const (
	NoThinking      Thinking = "none"
	MinimalThinking Thinking = "minimal"
	LowThinking     Thinking = "low"
	MediumThinking  Thinking = "medium"
	HighThinking    Thinking = "high"
	XHighThinking   Thinking = "xhigh"
	MaxThinking     Thinking = "max"
)

// ThinkingLevels lists them, the lowest first.
var ThinkingLevels = []Thinking{NoThinking, MinimalThinking, LowThinking, MediumThinking, HighThinking, XHighThinking, MaxThinking}

// Prompt is what a model is asked, built afresh each time.
type Prompt struct {
	System, User string
	// Schema may be nil.
	Schema *Schema
	// Voice, if set, has a model of speech say the user's message. Only Gemini's client heeds it.
	Voice *Voice
}

// Voice is how a message is said.
type Voice struct {
	// Name is one of the provider's, and Style says in a few words how it speaks.
	Name, Style string
}

// Audio is a reply in sound.
type Audio struct {
	// MIMEType says how Data is stored.
	MIMEType string
	Data     []byte
}

// Bytes is the length of both messages.
func (p Prompt) Bytes() int { return len(p.System) + len(p.User) }

// Options are the settings of a model that a user chooses.
type Options struct {
	// Thinking is empty for the provider's default.
	Thinking Thinking
	// Temperature is nil for the provider's default.
	Temperature *float64
	// MaxOutput caps the reply and the thinking together, in tokens.
	MaxOutput int32
}

// Request is one call. With no system message, a client sends only the user's.
type Request struct {
	Prompt
	Options
	Model engine.ModelID
	// Format is how the reply is asked for. A prompt has a schema only with [BySchema].
	Format Format
	// CompletionCap sends MaxOutput under the newer of its two names in OpenAI's protocol.
	CompletionCap bool
	// Context is the most that the model can take, in tokens, or 0 if that is not known.
	Context int
	// ExactContext, if set, is the size to ask a local server for, in place of one that follows from the prompts so far.
	ExactContext int
}

// Response is a model's reply.
type Response struct {
	Text string
	// Audio is nil unless the prompt had a voice.
	Audio *Audio
	// Reasoning is what the provider sent beside the text, of how the model came to it.
	Reasoning string
	// Unusable is set when the reply was truncated or blocked.
	Unusable     engine.Reason
	ModelVersion string
	ID           string
	Usage        Usage
	// Context is the size that a local server was asked for, in tokens, or 0.
	Context int
}

// Description is what a server says of one of its models.
type Description struct {
	ID engine.ModelID
	// Context is the most that prompt and reply can take together, in tokens, or 0 if that is not known.
	Context int
	// Remote is true if a local server passes the model's requests on to a service.
	Remote bool
	// Thinks is true if the model is known to reason at length unless it is told not to.
	Thinks bool
}

// Client speaks one protocol to one server. Its errors are a [Refusal], a [Failure] or the network's,
// and can hold the key: [Endpoint.Failed] makes them fit to show.
type Client interface {
	// Generate makes exactly one request for a reply. Even with an error, the response may have usage.
	Generate(context.Context, Request) (Response, error)
	// Models lists what is offered, which costs nothing.
	Models(context.Context) ([]Description, error)
}

// Describer is a client whose server can say how much a model can take.
type Describer interface {
	Describe(context.Context, engine.ModelID) (Description, error)
}
