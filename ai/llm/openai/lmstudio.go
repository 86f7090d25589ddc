package openai

import (
	"context"
	"encoding/json"
	"net/http"

	"stiny/ai/llm"
	"stiny/engine"
)

// LMStudio is a client that also asks that program's own API how its models are loaded.
type LMStudio struct{ *Client }

// Describe gives the context that a model is loaded with, which is often far below its limit. That is not
// known of a model that is loaded only on request, nor from versions without this API.
func (s LMStudio) Describe(ctx context.Context, model engine.ModelID) (llm.Description, error) {
	var list struct {
		Models []struct {
			Key       engine.ModelID
			Instances []struct {
				ID     engine.ModelID
				Config struct {
					Context int `json:"context_length"`
				}
			} `json:"loaded_instances"`
		}
	}
	root := s.endpoint.URLWithout("/v1")
	// If the server is down, the request for a reply says so.
	body, _ := s.endpoint.Exchange(ctx, http.MethodGet, root+"/api/v1/models", nil)
	_ = json.Unmarshal(body, &list)
	description := llm.Description{ID: model}
	for _, m := range list.Models {
		for _, instance := range m.Instances {
			if instance.ID == model || m.Key == model && description.Context == 0 {
				description.Context = max(instance.Config.Context, 0)
			}
		}
	}
	return description, nil
}
