// Package gemini is the client for Google's Gemini API.
package gemini

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"google.golang.org/genai"

	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/fault"
)

// Client calls Gemini's models.
type Client struct {
	// The two differ only in how long a reply may be.
	models, speechModels *genai.Models
}

// New makes no request.
func New(endpoint llm.Endpoint) (*Client, error) {
	models, err := connect(endpoint, llm.HTTPClient())
	if err != nil {
		return nil, err
	}
	speechModels, err := connect(endpoint, llm.SpeechHTTPClient())
	if err != nil {
		return nil, err
	}
	return &Client{models: models, speechModels: speechModels}, nil
}

func connect(endpoint llm.Endpoint, httpClient *http.Client) (*genai.Models, error) {
	key := endpoint.Key
	// With no key the SDK would send Google's, from the environment, to whatever server this is.
	if key == "" {
		key = "none"
	}
	client, err := genai.NewClient(context.Background(), &genai.ClientConfig{
		APIKey:      key,
		Backend:     genai.BackendGeminiAPI,
		HTTPClient:  httpClient,
		HTTPOptions: genai.HTTPOptions{BaseURL: endpoint.URLWithout("/v1beta"), APIVersion: "v1beta"},
	})
	if err != nil {
		// The SDK's own message can hold the key.
		return nil, fault.New("the Gemini client refused its settings; unset the GOOGLE_CLOUD and GOOGLE_GENAI variables")
	}
	return client.Models, nil
}

// Models lists those that write text.
func (c *Client) Models(ctx context.Context) ([]llm.Description, error) {
	const largestPage = 1000
	page, err := c.models.List(ctx, &genai.ListModelsConfig{PageSize: largestPage})
	if err != nil {
		return nil, err
	}
	var models []llm.Description
	for _, m := range page.Items {
		if m != nil && (len(m.SupportedActions) == 0 || slices.Contains(m.SupportedActions, "generateContent")) {
			models = append(models, llm.Description{ID: engine.ModelID(strings.TrimPrefix(m.Name, "models/"))})
		}
	}
	return models, nil
}

// Generate makes one request.
func (c *Client) Generate(ctx context.Context, request llm.Request) (llm.Response, error) {
	reply, err := c.send(ctx, request)
	if err != nil {
		return llm.Response{}, err
	}
	response := llm.Response{ModelVersion: reply.ModelVersion, ID: reply.ResponseID, Usage: usageOf(reply.UsageMetadata)}
	if reply.PromptFeedback != nil && reply.PromptFeedback.BlockReason != "" {
		response.Unusable = engine.Blocked
		return response, nil
	}
	if len(reply.Candidates) == 0 || reply.Candidates[0] == nil {
		return response, &llm.Failure{Message: llm.NoReply}
	}
	candidate := reply.Candidates[0]
	if candidate.Content == nil && candidate.FinishReason == "" {
		return response, &llm.Failure{Message: llm.NoReply}
	}
	switch candidate.FinishReason {
	case genai.FinishReasonStop, "":
	case genai.FinishReasonMaxTokens:
		response.Unusable = engine.Truncated
	default:
		response.Unusable = engine.Blocked
	}
	response.Text, response.Reasoning = textOf(candidate.Content)
	response.Audio = audioOf(candidate.Content)
	return response, nil
}

func (c *Client) send(ctx context.Context, request llm.Request) (*genai.GenerateContentResponse, error) {
	if request.Voice != nil {
		return c.speechModels.GenerateContent(ctx, string(request.Model), transcriptOf(request), speechConfigOf(request))
	}
	return c.models.GenerateContent(ctx, string(request.Model), genai.Text(request.User), configOf(request))
}

// configOf makes a config for each request, since the SDK writes to it.
func configOf(request llm.Request) *genai.GenerateContentConfig {
	config := &genai.GenerateContentConfig{
		MaxOutputTokens: request.MaxOutput,
		// Left on, this would repeat a truncated request without limit, and bill each.
		AutomaticContinuation: new(false),
	}
	if request.System != "" {
		config.SystemInstruction = genai.NewContentFromText(request.System, genai.RoleUser)
	}
	if request.Format != llm.AnyText {
		config.ResponseMIMEType = "application/json"
	}
	if request.Schema != nil {
		config.ResponseJsonSchema = request.Schema.Ordered()
	}
	if request.Thinking != "" {
		level := genai.ThinkingLevel(strings.ToUpper(string(request.Thinking)))
		config.ThinkingConfig = &genai.ThinkingConfig{ThinkingLevel: level, IncludeThoughts: true}
	}
	if request.Temperature != nil {
		config.Temperature = new(float32(*request.Temperature))
	}
	return config
}

func textOf(content *genai.Content) (text, reasoning string) {
	if content == nil {
		return "", ""
	}
	for _, part := range content.Parts {
		switch {
		case part == nil:
		case part.Thought:
			reasoning += part.Text
		default:
			text += part.Text
		}
	}
	return text, reasoning
}

func usageOf(usage *genai.GenerateContentResponseUsageMetadata) llm.Usage {
	if usage == nil {
		return llm.Usage{}
	}
	return llm.Usage{
		Prompt:    int64(usage.PromptTokenCount),
		Cached:    int64(usage.CachedContentTokenCount),
		Generated: int64(usage.CandidatesTokenCount) + int64(usage.ThoughtsTokenCount),
		Thinking:  int64(usage.ThoughtsTokenCount),
		Total:     int64(usage.TotalTokenCount),
	}
}
