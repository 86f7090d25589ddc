// Package ollama is the client for Ollama's own API. Only that can give a model the context that a
// prompt needs: through the OpenAI protocol, Ollama cuts a long prompt from the front and says nothing.
package ollama

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync"

	"stiny/ai/llm"
	"stiny/engine"
)

// Client calls the models of one server. The seats of a process should share one.
type Client struct {
	endpoint llm.Endpoint

	mu sync.Mutex
	// contexts has the size that each model has been asked for. It never shrinks, since each change loads the model again.
	contexts map[engine.ModelID]int
}

// New makes no request.
func New(endpoint llm.Endpoint) *Client {
	return &Client{endpoint: endpoint, contexts: map[engine.ModelID]int{}}
}

// address also takes a server that was given by its OpenAI path.
func (c *Client) address(path string) string {
	root := c.endpoint.URLWithout("/v1")
	return strings.TrimSuffix(root, "/api") + "/api/" + path
}

func post[Body any](ctx context.Context, c *Client, path string, body Body) ([]byte, error) {
	data, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	return c.endpoint.Exchange(ctx, http.MethodPost, c.address(path), data)
}

type modelName struct {
	Model engine.ModelID `json:"model"`
}

// IsCloud reports whether a name is that of a model which Ollama passes on to its own service.
func IsCloud(model engine.ModelID) bool {
	name := strings.ToLower(string(model))
	return strings.HasSuffix(name, "-cloud") || strings.HasSuffix(name, ":cloud")
}
