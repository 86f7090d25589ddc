package ollama

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"stiny/ai/llm"
	"stiny/engine"
)

// modelDetails is what the server says of one model.
type modelDetails struct {
	RemoteHost   string                     `json:"remote_host"`
	Info         map[string]json.RawMessage `json:"model_info"`
	Capabilities []string
}

func (c *Client) show(ctx context.Context, model engine.ModelID) (modelDetails, error) {
	var details modelDetails
	body, err := post(ctx, c, "show", modelName{Model: model})
	if err != nil {
		return details, err
	}
	// A field of another type is skipped, and the rest are still read.
	_ = json.Unmarshal(body, &details)
	return details, nil
}

func (d modelDetails) description(model engine.ModelID) llm.Description {
	return llm.Description{
		ID:      model,
		Context: d.contextLength(),
		Remote:  d.RemoteHost != "" || IsCloud(model),
		Thinks:  slices.Contains(d.Capabilities, "thinking"),
	}
}

// contextLength is 0 if the server does not say.
func (d modelDetails) contextLength() int {
	tokens := 0
	for key, value := range d.Info {
		// The key is the model's architecture and this name. Longer ones are about its parts.
		if _, name, _ := strings.Cut(key, "."); name == "context_length" {
			_ = json.Unmarshal(value, &tokens)
		}
	}
	return max(tokens, 0)
}

// Describe gives the most that a model can take.
func (c *Client) Describe(ctx context.Context, model engine.ModelID) (llm.Description, error) {
	details, err := c.show(ctx, model)
	return details.description(model), err
}

// Models lists those that are installed and write text.
func (c *Client) Models(ctx context.Context) ([]llm.Description, error) {
	body, err := c.endpoint.Exchange(ctx, http.MethodGet, c.address("tags"), nil)
	if err != nil {
		return nil, err
	}
	var list struct {
		Models []struct{ Name engine.ModelID }
	}
	_ = json.Unmarshal(body, &list)
	var models []llm.Description
	for _, m := range list.Models {
		// A model that cannot be described is still listed, and says what is wrong when it is played.
		details, _ := c.show(ctx, m.Name)
		if len(details.Capabilities) == 0 || slices.Contains(details.Capabilities, "completion") {
			models = append(models, details.description(m.Name))
		}
	}
	return models, nil
}
