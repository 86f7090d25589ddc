// Package anthropic is the client for Anthropic's Messages API.
package anthropic

import (
	"context"
	"net/http"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"stiny/ai/llm"
	"stiny/engine"
)

// Client calls the models of one server.
type Client struct {
	// The services are made one by one, since the SDK's own client would add the
	// credentials and the headers in the environment, whatever the server.
	messages anthropic.MessageService
	models   anthropic.ModelService
}

// New makes no request.
func New(endpoint llm.Endpoint) *Client {
	options := []option.RequestOption{
		option.WithBaseURL(endpoint.URLWithout("/v1")),
		option.WithHTTPClient(llm.HTTPClient()),
		option.WithMaxRetries(0),
		// Each attempt has its own timeout. Without one here, the SDK refuses a high cap on the output.
		option.WithRequestTimeout(24 * time.Hour),
	}
	if endpoint.Key != "" {
		options = append(options, option.WithAPIKey(endpoint.Key))
	}
	return &Client{messages: anthropic.NewMessageService(options...), models: anthropic.NewModelService(options...)}
}

// Models lists what the server offers.
func (c *Client) Models(ctx context.Context) ([]llm.Description, error) {
	const largestPage = 1000
	page, err := c.models.List(ctx, anthropic.ModelListParams{Limit: anthropic.Int(largestPage)})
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

// outputFormat is sent in place of the SDK's own, whose map would lose the order of the schema's properties.
type outputFormat struct {
	Type   string      `json:"type"`
	Schema *llm.Schema `json:"schema"`
}

// Generate makes one request.
func (c *Client) Generate(ctx context.Context, request llm.Request) (llm.Response, error) {
	var options []option.RequestOption
	if request.Schema != nil {
		options = append(options, option.WithJSONSet("output_config.format", outputFormat{Type: "json_schema", Schema: request.Schema}))
	}
	// Only older models take a temperature, and the SDK has no field for it.
	if request.Temperature != nil {
		options = append(options, option.WithJSONSet("temperature", *request.Temperature))
	}
	message, err := c.messages.New(ctx, params(request), options...)
	if err != nil {
		return llm.Response{}, err
	}
	if message == nil {
		return llm.Response{}, &llm.Failure{Message: llm.NoReply}
	}
	return responseOf(message)
}

func params(request llm.Request) anthropic.MessageNewParams {
	p := anthropic.MessageNewParams{
		Model:     anthropic.Model(request.Model),
		MaxTokens: int64(request.MaxOutput),
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(request.User))},
	}
	// The rules are the same in every call of a seat, and Anthropic caches only what is marked.
	if request.System != "" {
		p.System = []anthropic.TextBlockParam{{Text: request.System, CacheControl: anthropic.NewCacheControlEphemeralParam()}}
	}
	switch request.Thinking {
	case "":
	case llm.NoThinking:
		p.Thinking.OfDisabled = new(anthropic.NewThinkingConfigDisabledParam())
	default:
		p.Thinking.OfAdaptive = &anthropic.ThinkingConfigAdaptiveParam{Display: anthropic.ThinkingConfigAdaptiveDisplaySummarized}
		p.OutputConfig.Effort = anthropic.OutputConfigEffort(request.Thinking)
	}
	return p
}

func responseOf(message *anthropic.Message) (llm.Response, error) {
	body := []byte(message.RawJSON())
	usage := message.Usage
	response := llm.Response{ModelVersion: message.Model, ID: message.ID, Usage: llm.Usage{
		// Anthropic's count of the input leaves out what went through the cache.
		Prompt:     usage.InputTokens + usage.CacheReadInputTokens + usage.CacheCreationInputTokens,
		Cached:     usage.CacheReadInputTokens,
		CacheWrite: usage.CacheCreationInputTokens,
		Generated:  usage.OutputTokens,
		Thinking:   usage.OutputTokensDetails.ThinkingTokens,
		Cost:       llm.ReportedCost(body),
	}}
	for _, block := range message.Content {
		response.Text += block.Text
		response.Reasoning += block.Thinking
	}
	switch message.StopReason {
	case anthropic.StopReasonMaxTokens, anthropic.StopReasonModelContextWindowExceeded:
		response.Unusable = engine.Truncated
	case anthropic.StopReasonRefusal:
		response.Unusable = engine.Blocked
	case "":
		if response.Text == "" {
			return response, llm.ReadRefusal(http.StatusOK, nil, body)
		}
	}
	return response, nil
}
