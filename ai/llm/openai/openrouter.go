package openai

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/openai/openai-go/v3/option"

	"stiny/ai/llm"
)

// OpenRouter is a client with that router's own fields.
type OpenRouter struct{ *Client }

// Generate makes one request.
func (r OpenRouter) Generate(ctx context.Context, request llm.Request) (llm.Response, error) {
	// Left on, this takes the middle out of a prompt that is too long.
	noCompression := json.RawMessage(`[{"id":"context-compression","enabled":false}]`)
	options := []option.RequestOption{option.WithJSONSet("plugins", noCompression)}
	if request.Thinking != "" {
		options = append(options, option.WithJSONSet("reasoning.effort", request.Thinking))
		request.Thinking = ""
	}
	return r.generate(ctx, request, options...)
}

// Models tries the key first, since the list is given to anyone.
func (r OpenRouter) Models(ctx context.Context) ([]llm.Description, error) {
	address := strings.TrimSuffix(r.endpoint.URL, "/") + "/key"
	if _, err := r.endpoint.Exchange(ctx, http.MethodGet, address, nil); err != nil {
		return nil, err
	}
	return r.Client.Models(ctx)
}
