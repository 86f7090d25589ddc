// Package openai is the client for OpenAI and for servers that speak its chat
// protocol, such as OpenRouter, LM Studio and llama.cpp.
package openai

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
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
}

// New makes no request.
func New(endpoint llm.Endpoint) *Client {
	options := []option.RequestOption{option.WithBaseURL(endpoint.URL), option.WithHTTPClient(llm.HTTPClient()), option.WithMaxRetries(0)}
	if endpoint.Key != "" {
		options = append(options, option.WithAPIKey(endpoint.Key))
	}
	return &Client{endpoint: endpoint, chat: openai.NewChatCompletionService(options...), models: openai.NewModelService(options...)}
}

// Models lists what the server offers.
func (c *Client) Models(ctx context.Context) ([]llm.Description, error) {
	page, err := c.models.List(ctx)
	// The SDK gives nil for a body of null.
	if err != nil || page == nil {
		return nil, err
	}
	var models []llm.Description
	for _, m := range page.Data {
		models = append(models, llm.Description{ID: engine.ModelID(m.ID)})
	}
	return models, nil
}

// Generate makes one request.
func (c *Client) Generate(ctx context.Context, request llm.Request) (llm.Response, error) {
	return c.generate(ctx, request)
}

// generate reads the answer itself, since compatible servers send more forms than the SDK knows.
func (c *Client) generate(ctx context.Context, request llm.Request, options ...option.RequestOption) (llm.Response, error) {
	var body json.RawMessage
	// Some servers stream unless they are told not to.
	options = append(options, option.WithJSONSet("stream", false), option.WithResponseBodyInto(&body))
	if _, err := c.chat.New(ctx, c.params(request), options...); err != nil {
		return llm.Response{}, err
	}
	return readAnswer(body)
}

func (c *Client) params(request llm.Request) openai.ChatCompletionNewParams {
	p := openai.ChatCompletionNewParams{Model: string(request.Model), ReasoningEffort: shared.ReasoningEffort(request.Thinking)}
	if request.System != "" {
		p.Messages = append(p.Messages, openai.SystemMessage(request.System))
	}
	p.Messages = append(p.Messages, openai.UserMessage(request.User))
	if request.CompletionCap || strings.HasPrefix(c.endpoint.URL, "https://api.openai.com") {
		p.MaxCompletionTokens = openai.Int(int64(request.MaxOutput))
	} else {
		p.MaxTokens = openai.Int(int64(request.MaxOutput))
	}
	if request.Temperature != nil {
		p.Temperature = openai.Float(*request.Temperature)
	}
	switch request.Format {
	case llm.BySchema:
		strict := request.Schema.AllRequired()
		schema := shared.ResponseFormatJSONSchemaJSONSchemaParam{Name: "decision", Strict: openai.Bool(true), Schema: strict}
		p.ResponseFormat.OfJSONSchema = &shared.ResponseFormatJSONSchemaParam{JSONSchema: schema}
	case llm.AnyJSON:
		p.ResponseFormat.OfJSONObject = &shared.ResponseFormatJSONObjectParam{}
	}
	return p
}
