package ollama

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"stiny/ai/llm"
	"stiny/engine"
)

type chatRequest struct {
	Model    engine.ModelID  `json:"model"`
	Messages []message       `json:"messages"`
	Format   json.RawMessage `json:"format,omitempty"`
	Think    json.RawMessage `json:"think,omitempty"`
	Options  chatOptions     `json:"options"`
	// All three default to true. Truncate cuts a long prompt, and Shift drops its beginning during a long reply.
	Stream   bool `json:"stream"`
	Truncate bool `json:"truncate"`
	Shift    bool `json:"shift"`
}

type chatOptions struct {
	Context     int      `json:"num_ctx"`
	MaxOutput   int32    `json:"num_predict"`
	Temperature *float64 `json:"temperature,omitempty"`
}

type message struct {
	Role     string `json:"role"`
	Content  string `json:"content"`
	Thinking string `json:"thinking,omitempty"`
}

type chatAnswer struct {
	Model      string
	Message    message
	Done       bool
	DoneReason string `json:"done_reason"`
	Prompt     int64  `json:"prompt_eval_count"`
	Generated  int64  `json:"eval_count"`
}

// contextStep is what a context grows by, so that a model is loaded again only a few times in a match.
const contextStep = 4096

// contextFor returns the size to ask for: at least so many tokens, if the model has them.
func (c *Client) contextFor(request llm.Request, tokens int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	steps := (tokens + contextStep - 1) / contextStep
	size := max(c.contexts[request.Model], steps*contextStep)
	if request.Context > 0 {
		size = min(size, request.Context)
	}
	c.contexts[request.Model] = size
	return size
}

// Generate makes one request, with a context that has room for the prompt and the longest reply.
func (c *Client) Generate(ctx context.Context, request llm.Request) (llm.Response, error) {
	size := c.contextFor(request, llm.TokensIn(request.Bytes())+int(request.MaxOutput))
	if request.ExactContext > 0 {
		size = min(request.ExactContext, cmp.Or(request.Context, request.ExactContext))
	}
	response, err := c.chat(ctx, request, size)
	response.Context = size
	refused := err != nil && c.endpoint.Failed(request.Model, err).Cause == llm.TooLong
	full := response.Usage.Prompt+response.Usage.Generated >= int64(size)
	// A reply that the context ended before its cap is not the model's fault.
	crowdedOut := full && response.Usage.Generated < int64(request.MaxOutput)
	// No text has more tokens than bytes, so a larger context would not help.
	ample := size >= request.Bytes()+int(request.MaxOutput)
	if (refused || crowdedOut) && !ample && c.contextFor(request, size+1) > size {
		message := fmt.Sprintf("a context of %d tokens was too small, so a larger one is asked for", size)
		return response, &llm.Failure{Cause: llm.ContextEnlarged, Message: message, Free: refused}
	}
	// Versions that do not know Truncate cut the prompt all the same.
	if err == nil && response.Usage.Prompt >= int64(size) {
		return response, llm.CutPrompt(request.Model, response.Usage.Prompt)
	}
	return response, err
}

func (c *Client) chat(ctx context.Context, request llm.Request, size int) (llm.Response, error) {
	chat, err := chatOf(request, size)
	if err != nil {
		return llm.Response{}, err
	}
	body, err := post(ctx, c, "chat", chat)
	if err != nil {
		return llm.Response{}, err
	}
	var answer chatAnswer
	// A field of another type is skipped, and the rest are still read.
	_ = json.Unmarshal(body, &answer)
	if !answer.Done && answer.Message.Content == "" {
		return llm.Response{}, llm.ReadRefusal(http.StatusOK, nil, body)
	}
	response := llm.Response{
		Text: answer.Message.Content, Reasoning: answer.Message.Thinking, ModelVersion: answer.Model,
		Usage: llm.Usage{Prompt: answer.Prompt, Generated: answer.Generated},
	}
	// The server gives up on a model that repeats itself, and then does not call the reply done.
	if answer.DoneReason == "length" || !answer.Done {
		response.Unusable = engine.Truncated
	}
	return response, nil
}

func chatOf(request llm.Request, size int) (chat chatRequest, err error) {
	chat.Model = request.Model
	chat.Options = chatOptions{Context: size, MaxOutput: request.MaxOutput, Temperature: request.Temperature}
	if request.System != "" {
		chat.Messages = append(chat.Messages, message{Role: "system", Content: request.System})
	}
	chat.Messages = append(chat.Messages, message{Role: "user", Content: request.User})
	switch request.Thinking {
	case "":
	case llm.NoThinking:
		chat.Think = json.RawMessage(`false`)
	default:
		chat.Think = fmt.Appendf(nil, "%q", request.Thinking)
	}
	switch request.Format {
	case llm.BySchema:
		chat.Format, err = json.Marshal(request.Schema)
	case llm.AnyJSON:
		chat.Format = json.RawMessage(`"json"`)
	}
	return chat, err
}
