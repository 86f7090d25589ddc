// Package mcp offers one seat to an outside agent, over the Model Context Protocol. The seat
// stands in for a model, so the agent is told exactly what a model would be.
package mcp

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"stiny/ai/llm"
	"stiny/engine"
)

// Model is what a record calls the outside agent. Its version is the name that the agent gives.
const Model engine.ModelID = "mcp"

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
	q := &question{prompt: prompt.User, answers: make(chan engine.Call, 1)}
	began := time.Now()
	offer := s.questions
	for {
		select {
		case offer <- q:
			// Nothing can be sent on a nil channel, so the question is offered only once.
			offer = nil
		case call := <-q.answers:
			call.At = began.UTC()
			call.LatencyMS = time.Since(began).Milliseconds()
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
	// News is the last turn as the seat perceived it, and Account how the match ended. A paused match has neither.
	News    []json.RawMessage `json:"last_turn_news,omitempty"`
	Account string            `json:"account,omitempty"`
}

// End tells the agent, once, that there will be no more turns.
func (s *Seat) End(e Ending) {
	data, _ := json.Marshal(e)
	s.ending = string(data)
	close(s.over)
}
