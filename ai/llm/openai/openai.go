// Package openai is the client for OpenAI and for servers that speak its chat
// protocol, such as OpenRouter, llama.cpp and Ollama.
package openai

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/packages/pagination"
	"github.com/openai/openai-go/v3/shared"

	"stiny/ai/llm"
	"stiny/engine"
)

// Client calls the models of one server.
type Client struct {
	endpoint llm.Endpoint
	// The services are made one by one, since the SDK's own client would add the
	// key and the headers in the environment, whatever the server.
	chat   openai.ChatCompletionService
	models openai.ModelService

	format atomic.Int32
	// newCap is true for a server that wants max_completion_tokens.
	newCap atomic.Bool
}

// The formats of a reply that can be asked for, the strictest first.
const (
	bySchema = iota
	anyJSON
	anyText
)

// New makes no request.
func New(endpoint llm.Endpoint) *Client {
	options := []option.RequestOption{option.WithBaseURL(endpoint.URL), option.WithHTTPClient(llm.HTTPClient()), option.WithMaxRetries(0)}
	if endpoint.Key != "" {
		options = append(options, option.WithAPIKey(endpoint.Key))
	}
	c := &Client{endpoint: endpoint, chat: openai.NewChatCompletionService(options...), models: openai.NewModelService(options...)}
	c.newCap.Store(strings.HasPrefix(endpoint.URL, "https://api.openai.com"))
	return c
}

// Models lists what the server offers.
func (c *Client) Models(ctx context.Context) (ids []engine.ModelID, err error) {
	page, err := c.models.List(ctx)
	if err != nil {
		return nil, c.endpoint.Failed("list", err)
	}
	for _, m := range cmp.Or(page, &pagination.Page[openai.Model]{}).Data {
		ids = append(ids, engine.ModelID(c.endpoint.Redact(m.ID)))
	}
	return ids, nil
}

var aboutFormat = regexp.MustCompile(`(?i)response_format|schema|json|grammar|structured`)

// Generate makes one request. If the server refuses its form, the next is simpler.
func (c *Client) Generate(ctx context.Context, request llm.Request) (llm.Response, error) {
	format, newCap := c.format.Load(), c.newCap.Load()
	reply, err := c.chat.New(ctx, params(request, format, newCap))
	if err == nil {
		// The SDK gives nil for a body of null.
		return c.read(request.Model, cmp.Or(reply, &openai.ChatCompletion{}))
	}
	f := c.endpoint.Failed(request.Model, err)
	if api, _ := errors.AsType[*llm.Refusal](err); api != nil && api.Status != http.StatusTooManyRequests && f.Outlook != llm.Lasting {
		switch said := api.Param + f.Message; {
		case !newCap && strings.Contains(said, "max_completion_tokens"):
			c.newCap.Store(true)
			f.Outlook = llm.Adjusted
		case format < anyText && aboutFormat.MatchString(said):
			c.format.CompareAndSwap(format, format+1)
			f.Outlook = llm.Adjusted
		}
	}
	return llm.Response{}, f
}

func params(request llm.Request, format int32, newCap bool) openai.ChatCompletionNewParams {
	p := openai.ChatCompletionNewParams{
		Model: string(request.Model), ReasoningEffort: shared.ReasoningEffort(request.Thinking),
		Messages: []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(request.System), openai.UserMessage(request.User)},
	}
	if newCap {
		p.MaxCompletionTokens = openai.Int(int64(request.MaxOutput))
	} else {
		p.MaxTokens = openai.Int(int64(request.MaxOutput))
	}
	switch {
	case format == bySchema && request.Schema != nil:
		p.ResponseFormat.OfJSONSchema = &shared.ResponseFormatJSONSchemaParam{
			JSONSchema: shared.ResponseFormatJSONSchemaJSONSchemaParam{Name: "decision", Strict: openai.Bool(true), Schema: request.Schema},
		}
	case format < anyText:
		p.ResponseFormat.OfJSONObject = &shared.ResponseFormatJSONObjectParam{}
	}
	return p
}

func (c *Client) read(model engine.ModelID, reply *openai.ChatCompletion) (llm.Response, error) {
	usage, redact := reply.Usage, c.endpoint.Redact
	thinking := usage.CompletionTokensDetails.ReasoningTokens
	// Most servers count thinking within the completion, and some only in the total.
	output := max(usage.CompletionTokens, usage.TotalTokens-usage.PromptTokens) - thinking
	response := llm.Response{ModelVersion: redact(reply.Model), ID: redact(reply.ID)}
	if usage.JSON.CompletionTokens.Valid() {
		response.Tokens = llm.Believable(engine.Tokens{Prompt: usage.PromptTokens, Cached: usage.PromptTokensDetails.CachedTokens, Output: output, Thinking: thinking})
	}
	// A router reports its provider's failure in a good answer.
	if len(reply.Choices) == 0 || reply.Choices[0].FinishReason == "error" || reply.Choices[0].FinishReason+reply.Choices[0].Message.Content == "" {
		f := c.endpoint.Failed(model, llm.ReadRefusal(http.StatusOK, nil, []byte(reply.RawJSON())))
		f.Free = false
		return response, f
	}
	choice := reply.Choices[0]
	switch response.Text = redact(choice.Message.Content); {
	case choice.FinishReason == "length":
		response.Unusable = engine.Truncated
	case choice.FinishReason == "content_filter" || choice.Message.Refusal != "":
		response.Unusable = engine.Blocked
	}
	return response, nil
}
