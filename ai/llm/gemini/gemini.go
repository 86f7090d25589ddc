// Package gemini is the client for Google's Gemini API.
package gemini

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"

	"google.golang.org/genai"

	"stiny/ai/llm"
	"stiny/engine"
)

// Client calls Gemini's models.
type Client struct {
	endpoint llm.Endpoint
	models   *genai.Models
	// schemaless is true once a schema has been refused.
	schemaless atomic.Bool
}

// New makes no request.
func New(endpoint llm.Endpoint) (*Client, error) {
	client, err := genai.NewClient(context.Background(), &genai.ClientConfig{
		APIKey: endpoint.Key, Backend: genai.BackendGeminiAPI, HTTPClient: llm.HTTPClient(),
		HTTPOptions: genai.HTTPOptions{BaseURL: endpoint.URL, APIVersion: "v1beta"},
	})
	if err != nil {
		// The SDK's own message can hold the key.
		return nil, errors.New("the Gemini client refused its settings; unset the GOOGLE_CLOUD and GOOGLE_GENAI variables")
	}
	return &Client{endpoint: endpoint, models: client.Models}, nil
}

// Models lists the first page of what Gemini offers.
func (c *Client) Models(ctx context.Context) (ids []engine.ModelID, err error) {
	page, err := c.models.List(ctx, nil)
	if err != nil {
		return nil, c.endpoint.Failed("list", err)
	}
	for _, m := range page.Items {
		ids = append(ids, engine.ModelID(c.endpoint.Redact(strings.TrimPrefix(m.Name, "models/"))))
	}
	return ids, nil
}

// Generate makes one request.
func (c *Client) Generate(ctx context.Context, request llm.Request) (llm.Response, error) {
	// The SDK writes to a config, so each request has its own.
	config := &genai.GenerateContentConfig{
		SystemInstruction: genai.NewContentFromText(request.System, genai.RoleUser), MaxOutputTokens: request.MaxOutput, ResponseMIMEType: "application/json",
		// Left on, this would repeat a truncated request without limit, and bill each.
		AutomaticContinuation: new(false),
	}
	if request.Thinking != "" {
		config.ThinkingConfig = &genai.ThinkingConfig{ThinkingLevel: genai.ThinkingLevel(strings.ToUpper(string(request.Thinking)))}
	}
	if request.Schema != nil && !c.schemaless.Load() {
		config.ResponseJsonSchema = request.Schema.Ordered()
	}
	reply, err := c.models.GenerateContent(ctx, string(request.Model), genai.Text(request.User), config)
	if err != nil {
		f := c.endpoint.Failed(request.Model, err)
		if f.Outlook == llm.Fatal && config.ResponseJsonSchema != nil && strings.Contains(strings.ToLower(f.Message), "schema") {
			c.schemaless.Store(true)
			f.Outlook = llm.Adjusted
		}
		return llm.Response{}, f
	}
	response := llm.Response{ModelVersion: c.endpoint.Redact(reply.ModelVersion), ID: c.endpoint.Redact(reply.ResponseID), Tokens: tokensOf(reply.UsageMetadata)}
	if reply.PromptFeedback != nil && reply.PromptFeedback.BlockReason != "" {
		response.Unusable = engine.Blocked
		return response, nil
	}
	if len(reply.Candidates) == 0 || reply.Candidates[0] == nil || reply.Candidates[0].Content == nil && reply.Candidates[0].FinishReason == "" {
		return response, &llm.Failure{Message: llm.NoReply}
	}
	candidate := reply.Candidates[0]
	switch candidate.FinishReason {
	case genai.FinishReasonStop, "":
	case genai.FinishReasonMaxTokens:
		response.Unusable = engine.Truncated
	default:
		response.Unusable = engine.Blocked
	}
	response.Text = c.endpoint.Redact(textOf(candidate.Content))
	return response, nil
}

func textOf(content *genai.Content) string {
	var text strings.Builder
	if content != nil {
		for _, part := range content.Parts {
			if part != nil && !part.Thought {
				text.WriteString(part.Text)
			}
		}
	}
	return text.String()
}

func tokensOf(usage *genai.GenerateContentResponseUsageMetadata) *engine.Tokens {
	if usage == nil {
		return nil
	}
	return llm.Believable(engine.Tokens{
		Prompt: int64(usage.PromptTokenCount), Cached: int64(usage.CachedContentTokenCount),
		Output: int64(usage.CandidatesTokenCount), Thinking: int64(usage.ThoughtsTokenCount),
	})
}
