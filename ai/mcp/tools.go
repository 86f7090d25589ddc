package mcp

import (
	"cmp"
	"context"
	"encoding/json"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

const serverName = "stiny"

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

// newServer has the three tools, bound to this seat.
func (s *Seat) newServer(replySchema string) *sdk.Server {
	server := sdk.NewServer(&sdk.Implementation{Name: serverName, Version: "1"}, &sdk.ServerOptions{Instructions: instructions})
	server.AddReceivingMiddleware(s.noteClient)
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
	return server
}

// noteClient keeps the client's name, which an older client gives as it connects, and a newer one with every call.
func (s *Seat) noteClient(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
		var client *sdk.Implementation
		if greeting, is := request.GetParams().(*sdk.InitializeParams); is && greeting != nil {
			client = greeting.ClientInfo
		}
		if call, is := request.(*sdk.CallToolRequest); is {
			client = call.ClientInfo()
		}
		if client != nil {
			s.setClient(client.Name + " " + client.Version)
		}
		return next(ctx, method, request)
	}
}

func text(words string) *sdk.CallToolResult {
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: words}}}
}

func (s *Seat) tellRules(ctx context.Context, _ *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	s.called.raise()
	select {
	case <-s.begun.done:
		return text(s.rules), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *Seat) observe(ctx context.Context, _ *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	s.called.raise()
	s.observed.raise()
	seen, err := s.awaitTurn(ctx)
	if err != nil {
		return nil, err
	}
	return text(seen), nil
}

func (s *Seat) decide(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	// A match may stop while its agent thinks, and the agent then gets the ending.
	if !s.answer(string(request.Params.Arguments)) && !s.over.isRaised() {
		refusal := text("There is no observation to answer; call `observe` first.")
		refusal.IsError = true
		return refusal, nil
	}
	return s.observe(ctx, request)
}
