// Package mcp offers seats to outside agents, over the Model Context Protocol. A [Seat]
// stands in for a model, so its agent is told exactly what a model would be.
//
// One seat is served over stdio by [Seat.Serve], and any number over loopback HTTP by an [HTTPServer].
// docs/agents.md is the manual.
package mcp

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"
	"sync"
	"time"

	"stiny/ai/llm"
	"stiny/engine"
)

// Model is what a record calls the outside agent. Its version is the name that the agent gives.
const Model engine.ModelID = "mcp"

// patience is how long a tool waits for the seat's turn. Clients give up on a call after about a minute.
const patience = 25 * time.Second

// stillWaiting does not say for whom, since who acts in a turn can be a secret.
const stillWaiting = `{"waiting": true}`

// The most characters that are kept of a reply, and of a client's name.
const (
	longestReply = 64 << 10
	longestName  = 100
)

// Seat passes prompts out and replies in. It outlives any one connection, so a client may leave and come back.
type Seat struct {
	// token admits a client to this seat over HTTP.
	token string

	called, observed, toldEnding *signal
	// begun is raised once there are rules, and over once there is an ending.
	begun, over   *signal
	rules, ending string

	mu sync.Mutex
	// open is the question that waits for an answer, if any.
	open *question
	// nextQuestion is raised, and replaced, whenever open is set.
	nextQuestion *signal
	client       string
}

type question struct {
	prompt string
	// shown is true once the agent has been given the prompt. Until then it cannot answer.
	shown   bool
	answers chan engine.Call
}

// signal is something that happens once, and that any number of goroutines can wait for.
type signal struct {
	done  chan struct{}
	raise func()
}

func newSignal() *signal {
	done := make(chan struct{})
	return &signal{done: done, raise: sync.OnceFunc(func() { close(done) })}
}

func (s *signal) isRaised() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// NewSeat returns a seat whose match has not begun.
func NewSeat() *Seat {
	return &Seat{
		token:  rand.Text(),
		called: newSignal(), observed: newSignal(), toldEnding: newSignal(),
		begun: newSignal(), over: newSignal(), nextQuestion: newSignal(),
	}
}

// Called is closed once the agent has called a tool. Hosts start their servers whether or not anyone
// wants to play, so over stdio nothing should be written before this.
func (s *Seat) Called() <-chan struct{} { return s.called.done }

// Observed is closed once the agent has asked for its turn. Nothing should be spent before this.
func (s *Seat) Observed() <-chan struct{} { return s.observed.done }

// ToldEnding is closed once the ending has been given to a client that was still there to take it.
func (s *Seat) ToldEnding() <-chan struct{} { return s.toldEnding.done }

// Client is the name and version that the seat's latest client has given, if any.
func (s *Seat) Client() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.client
}

func (s *Seat) setClient(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.client = engine.Clip(s.withoutToken(name), longestName)
}

// withoutToken keeps an agent that repeats its token from putting it in the run, or before the other seats.
func (s *Seat) withoutToken(text string) string {
	return strings.ReplaceAll(text, s.token, "[token]")
}

// Begin gives the seat its system message, once.
func (s *Seat) Begin(rules string) {
	s.rules = rules
	s.begun.raise()
}

// Ask waits for the agent, however long it takes.
func (s *Seat) Ask(ctx context.Context, prompt llm.Prompt) (llm.Response, []engine.Call, error) {
	q := &question{prompt: prompt.User, answers: make(chan engine.Call, 1)}
	began := time.Now()
	s.setQuestion(q)
	select {
	case call := <-q.answers:
		call.At = began.UTC()
		call.LatencyMS = time.Since(began).Milliseconds()
		return llm.Response{Text: call.Reply}, []engine.Call{call}, nil
	case <-ctx.Done():
		s.setQuestion(nil)
		return llm.Response{}, nil, ctx.Err()
	}
}

func (s *Seat) setQuestion(q *question) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open = q
	s.nextQuestion.raise()
	s.nextQuestion = newSignal()
}

// showQuestion returns the open question. If there is none, the signal tells when to look again.
func (s *Seat) showQuestion() (*question, *signal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open != nil {
		s.open.shown = true
	}
	return s.open, s.nextQuestion
}

// awaitTurn returns the seat's prompt, or the ending, or after a while stillWaiting.
// A caller who has gone is given nothing, so that nothing counts as seen.
func (s *Seat) awaitTurn(ctx context.Context) (string, error) {
	outOfPatience := time.After(patience)
	for ctx.Err() == nil {
		if s.over.isRaised() {
			s.toldEnding.raise()
			return s.ending, nil
		}
		q, next := s.showQuestion()
		if q != nil {
			return q.prompt, nil
		}
		select {
		case <-next.done:
		case <-s.over.done:
		case <-ctx.Done():
		case <-outOfPatience:
			return stillWaiting, nil
		}
	}
	return "", ctx.Err()
}

// answer hands in a reply, and reports whether the agent had been shown a question for it.
func (s *Seat) answer(reply string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	q := s.open
	if q == nil || !q.shown {
		return false
	}
	s.open = nil
	reply = engine.Clip(s.withoutToken(reply), longestReply)
	q.answers <- engine.Call{Model: Model, ModelVersion: s.client, Request: q.prompt, Reply: reply}
	return true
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
	s.over.raise()
}
