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

// shown is what the server says of one model.
type shown struct {
	RemoteHost   string                     `json:"remote_host"`
	Info         map[string]json.RawMessage `json:"model_info"`
	Capabilities []string
}

func (c *Client) show(ctx context.Context, model engine.ModelID) (shown, error) {
	var s shown
	body, err := post(ctx, c, "show", modelName{model})
	if err != nil {
		return s, err
	}
	// A field of another type is skipped, and the rest are still read.
	_ = json.Unmarshal(body, &s)
	return s, nil
}

func (s shown) description(model engine.ModelID) llm.Description {
	d := llm.Description{ID: model, Remote: s.RemoteHost != "" || IsCloud(model), Thinks: slices.Contains(s.Capabilities, "thinking")}
	for key, value := range s.Info {
		// The key is the model's architecture and this name. Longer ones are about its parts.
		if _, name, _ := strings.Cut(key, "."); name == "context_length" {
			_ = json.Unmarshal(value, &d.Context)
		}
	}
	d.Context = max(d.Context, 0)
	return d
}

// Describe gives the most that a model can take.
func (c *Client) Describe(ctx context.Context, model engine.ModelID) (llm.Description, error) {
	s, err := c.show(ctx, model)
	return s.description(model), err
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
		s, _ := c.show(ctx, m.Name)
		if len(s.Capabilities) == 0 || slices.Contains(s.Capabilities, "completion") {
			models = append(models, s.description(m.Name))
		}
	}
	return models, nil
}
