// Package mcp offers one seat to an outside agent, over the Model Context Protocol. The seat
// stands in for a model, so the agent is told exactly what a model would be.
package mcp

import (
	"context"
	"encoding/json"
	"io"
	"sync"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"stiny/ai/llm"
	"stiny/engine"
)

// Model is what a record calls the outside agent. Its version is the name that the agent gives.
const Model engine.ModelID = "mcp"

// patience is how long a tool waits for the seat's turn. Clients give up on a call after about a minute.
const patience = 25 * time.Second

// Seat passes prompts out and replies in.
type Seat struct {
	questions chan *question
	over      chan struct{}
	ending    string

	// called is closed by the agent's first call of a tool, and observed by its first that asks for a turn.
	called, observed         chan struct{}
	markCalled, markObserved func()
	// begun is closed once there are rules.
	begun chan struct{}
	rules string

	mu sync.Mutex
	// open has been shown to the agent, and not answered.
	open *question
}

type question struct {
	prompt  string
	answers chan engine.Call
}

// NewSeat returns a seat whose match has not begun.
func NewSeat() *Seat {
	s := &Seat{
		questions: make(chan *question), over: make(chan struct{}),
		called: make(chan struct{}), observed: make(chan struct{}), begun: make(chan struct{}),
	}
	s.markCalled = sync.OnceFunc(func() { close(s.called) })
	s.markObserved = sync.OnceFunc(func() { close(s.observed) })
	return s
}

// Called is closed once the agent has called a tool. Hosts start their servers whether or not anyone
// wants to play, so nothing should be written before this.
func (s *Seat) Called() <-chan struct{} { return s.called }

// Observed is closed once the agent has asked for its turn. Nothing should be spent before this.
func (s *Seat) Observed() <-chan struct{} { return s.observed }

// Begin gives the seat its system message, once.
func (s *Seat) Begin(rules string) {
	s.rules = rules
	close(s.begun)
}

// Ask waits for the agent, however long it takes.
func (s *Seat) Ask(ctx context.Context, prompt llm.Prompt) (llm.Response, []engine.Call, error) {
	q, began := &question{prompt.User, make(chan engine.Call, 1)}, time.Now()
	for offer := s.questions; ; offer = nil {
		select {
		case offer <- q:
		case call := <-q.answers:
			call.At, call.LatencyMS = began.UTC(), time.Since(began).Milliseconds()
			return llm.Response{Text: call.Reply}, []engine.Call{call}, nil
		case <-ctx.Done():
			return llm.Response{}, nil, ctx.Err()
		}
	}
}

// Ending is what the agent is told when the match has stopped.
type Ending struct {
	Over bool `json:"over"`
	// Winner is nil if it was only paused.
	Winner *engine.Team  `json:"winner"`
	Reason engine.Reason `json:"reason"`
	Turns  int           `json:"turns"`
}

// End tells the agent, once, that there will be no more turns.
func (s *Seat) End(e Ending) {
	data, _ := json.Marshal(e)
	s.ending = string(data)
	close(s.over)
}

// Serve answers one client until it leaves.
func (s *Seat) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	server := sdk.NewServer(&sdk.Implementation{Name: "stiny", Version: "1"}, &sdk.ServerOptions{
		Instructions: "You play one seat of a game. Read `rules` once, call `observe`, and then `decide` for each turn until the result says \"over\".",
	})
	none := json.RawMessage(`{"type": "object"}`)
	server.AddTool(&sdk.Tool{Name: "rules", Description: "The rules, and the form of a decision.", InputSchema: none}, s.tellRules)
	server.AddTool(&sdk.Tool{Name: "observe", Description: `Waits for your turn, and returns what you know, with "legal_actions". If it returns "waiting", call it again.`, InputSchema: none},
		func(ctx context.Context, _ *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			return s.observe(ctx), nil
		})
	server.AddTool(&sdk.Tool{Name: "decide", Description: "Answers the latest observation with the reply that the rules describe, and returns the next as `observe` does.", InputSchema: json.RawMessage(replySchema)}, s.decide)
	return server.Run(ctx, &sdk.IOTransport{Reader: io.NopCloser(in), Writer: unclosed{out}})
}

const replySchema = `{"type": "object", "required": ["action"], "additionalProperties": true, "properties": {
	"action": {"type": "object", "description": "An entry of legal_actions; of its targets, give one as target.", "required": ["type"], "additionalProperties": true, "properties": {"type": {"type": "string"}, "target": {"type": "string"}}},
	"message": {"type": "string"}, "diary": {"type": "string"}}}`

type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }

func text(words string) *sdk.CallToolResult {
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: words}}}
}

func (s *Seat) tellRules(ctx context.Context, _ *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	s.markCalled()
	select {
	case <-s.begun:
		return text(s.rules), nil
	case <-s.over:
		return text(s.ending), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *Seat) observe(ctx context.Context) *sdk.CallToolResult {
	s.markCalled()
	s.markObserved()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open == nil {
		select {
		case s.open = <-s.questions:
		case <-s.over:
		case <-time.After(patience):
		case <-ctx.Done():
		}
	}
	select {
	case <-s.over:
		return text(s.ending)
	default:
	}
	if s.open == nil {
		return text(`{"waiting": true}`)
	}
	return text(s.open.prompt)
}

func (s *Seat) decide(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	s.mu.Lock()
	q := s.open
	s.open = nil
	if s.mu.Unlock(); q == nil {
		refusal := text("There is no observation to answer; call `observe` first.")
		refusal.IsError = true
		return refusal, nil
	}
	call := engine.Call{Model: Model, Request: q.prompt, Reply: engine.Clip(string(request.Params.Arguments), 64<<10)}
	if client := request.ClientInfo(); client != nil {
		call.ModelVersion = engine.Clip(client.Name+" "+client.Version, 100)
	}
	q.answers <- call
	return s.observe(ctx), nil
}
