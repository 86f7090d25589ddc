// Package gemini is the client for Google's Gemini API.
package gemini

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strings"
	"unicode"

	"google.golang.org/genai"

	"stiny/ai/llm"
	"stiny/engine"
)

// Config says which model to call, and where.
type Config struct {
	Model    engine.ModelID
	Thinking llm.Thinking
	Key      string
	// BaseURL is empty for Google's own service.
	BaseURL string
}

// Client calls one model.
type Client struct {
	config Config
	models *genai.Models
}

// New checks the configuration. It makes no request.
func New(config Config) (*Client, error) {
	config.Key, config.BaseURL = strings.TrimSpace(config.Key), strings.TrimSpace(config.BaseURL)
	if config.Key == "" {
		return nil, errors.New("there is no Gemini key; set GEMINI_API_KEY, or use a free player such as bot:greedy")
	}
	if strings.ContainsFunc(config.Key, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII }) {
		return nil, errors.New("GEMINI_API_KEY holds a space or an odd character; copy the key again")
	}
	base := cmp.Or(config.BaseURL, "https://generativelanguage.googleapis.com/")
	if u, err := url.Parse(base); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("GOOGLE_GEMINI_BASE_URL is not a web address; write it like http://127.0.0.1:8787, or unset it")
	}
	client, err := genai.NewClient(context.Background(), &genai.ClientConfig{
		APIKey: config.Key, Backend: genai.BackendGeminiAPI, HTTPClient: llm.HTTPClient(),
		HTTPOptions: genai.HTTPOptions{BaseURL: base, APIVersion: "v1beta"},
	})
	if err != nil {
		// The SDK's own message can hold the key.
		return nil, errors.New("the Gemini client refused its settings; unset the GOOGLE_CLOUD and GOOGLE_GENAI variables")
	}
	return &Client{config: config, models: client.Models}, nil
}

// Generate makes one request.
func (c *Client) Generate(ctx context.Context, request llm.Request) (llm.Response, error) {
	// The SDK writes to a config, so each request has its own.
	reply, err := c.models.GenerateContent(ctx, string(c.config.Model), genai.Text(request.User), &genai.GenerateContentConfig{
		SystemInstruction: genai.NewContentFromText(request.System, genai.RoleUser),
		MaxOutputTokens:   request.MaxOutput,
		ResponseMIMEType:  "application/json",
		ThinkingConfig:    &genai.ThinkingConfig{ThinkingLevel: genai.ThinkingLevel(strings.ToUpper(string(c.config.Thinking)))},
		// Left on, this would repeat a truncated request without limit, and bill each.
		AutomaticContinuation: new(false),
	})
	if err != nil {
		return llm.Response{}, c.failure(err)
	}
	response := llm.Response{ModelVersion: c.redact(reply.ModelVersion), ID: c.redact(reply.ResponseID), Tokens: tokensOf(reply.UsageMetadata)}
	if reply.PromptFeedback != nil && reply.PromptFeedback.BlockReason != "" {
		response.Unusable = engine.Blocked
		return response, nil
	}
	if len(reply.Candidates) == 0 || reply.Candidates[0] == nil {
		return response, &llm.Failure{Message: "the server answered with neither a reply nor a reason"}
	}
	candidate := reply.Candidates[0]
	switch candidate.FinishReason {
	case genai.FinishReasonStop, "":
	case genai.FinishReasonMaxTokens:
		response.Unusable = engine.Truncated
	default:
		response.Unusable = engine.Blocked
	}
	response.Text = c.redact(textOf(candidate.Content))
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

// tokensOf takes usage that cannot be true for none.
func tokensOf(usage *genai.GenerateContentResponseUsageMetadata) *engine.Tokens {
	if usage == nil {
		return nil
	}
	t := engine.Tokens{
		Prompt: int64(usage.PromptTokenCount), Cached: int64(usage.CachedContentTokenCount),
		Output: int64(usage.CandidatesTokenCount), Thinking: int64(usage.ThoughtsTokenCount),
	}
	const most = 10_000_000
	if t.Prompt == 0 || t.Cached > t.Prompt || min(t.Cached, t.Output, t.Thinking) < 0 || t.Prompt+t.Output+t.Thinking > most {
		return nil
	}
	return &t
}

// redact removes the key. A placeholder for a local server, too short to be a
// secret, could be part of any word and is left alone.
func (c *Client) redact(text string) string {
	const shortestSecret = 12
	if len(c.config.Key) < shortestSecret {
		return text
	}
	return strings.ReplaceAll(text, c.config.Key, "[key]")
}
