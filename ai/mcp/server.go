package mcp

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"stiny/engine"
)

// patience is how long a tool waits for the seat's turn. Clients give up on a call after about a minute.
const patience = 25 * time.Second

// The most characters that are kept of a reply, and of a client's name.
const (
	longestReply = 64 << 10
	longestName  = 100
)

const instructions = "You play one seat of a game. Read `rules` once, call `observe`, " +
	"and then `decide` for each turn until the result says \"over\"."

const noArguments = `{"type": "object"}`

// plainReply is the schema of a game that has none of its own.
const plainReply = `{
	"type": "object", "required": ["action"], "additionalProperties": true,
	"properties": {
		"action": {
			"type": "object", "description": "An entry of legal_actions; of its targets, give one as target.",
			"required": ["type"], "additionalProperties": true,
			"properties": {"type": {"type": "string"}, "target": {"type": "string"}}
		},
		"message": {"type": "string"},
		"diary": {"type": "string"}
	}
}`

// Serve answers one client until it leaves. The schema is that of a reply in the seat's game, and may be empty.
func (s *Seat) Serve(ctx context.Context, replySchema string, in io.Reader, out io.Writer) error {
	server := sdk.NewServer(&sdk.Implementation{Name: "stiny", Version: "1"}, &sdk.ServerOptions{Instructions: instructions})
	server.AddTool(&sdk.Tool{
		Name:        "rules",
		Description: "The rules, and the form of a decision.",
		InputSchema: json.RawMessage(noArguments),
	}, s.tellRules)
	server.AddTool(&sdk.Tool{
		Name:        "observe",
		Description: `Waits for your turn, and returns what you know, with "legal_actions". If it returns "waiting", call it again.`,
		InputSchema: json.RawMessage(noArguments),
	}, s.observe)
	server.AddTool(&sdk.Tool{
		Name:        "decide",
		Description: "Answers the latest observation with the reply that the rules describe, and returns the next as `observe` does.",
		InputSchema: json.RawMessage(cmp.Or(replySchema, plainReply)),
	}, s.decide)
	return server.Run(ctx, &sdk.IOTransport{Reader: io.NopCloser(in), Writer: unclosed{out}})
}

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

func (s *Seat) observe(ctx context.Context, _ *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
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
		return text(s.ending), nil
	default:
	}
	if s.open == nil {
		return text(`{"waiting": true}`), nil
	}
	return text(s.open.prompt), nil
}

func (s *Seat) decide(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	s.mu.Lock()
	q := s.open
	s.open = nil
	s.mu.Unlock()
	if q == nil {
		refusal := text("There is no observation to answer; call `observe` first.")
		refusal.IsError = true
		return refusal, nil
	}
	call := engine.Call{Model: Model, Request: q.prompt, Reply: engine.Clip(string(request.Params.Arguments), longestReply)}
	if client := request.ClientInfo(); client != nil {
		call.ModelVersion = engine.Clip(client.Name+" "+client.Version, longestName)
	}
	q.answers <- call
	return s.observe(ctx, request)
}
