package provider

import (
	"context"
	"time"

	"stiny/ai/llm"
	"stiny/ai/llm/ollama"
	"stiny/engine"
	"stiny/engine/fault"
)

const listTimeout = 15 * time.Second

// Models asks the server at an endpoint what it offers, which costs nothing and tries the key.
func (p Provider) Models(ctx context.Context, e llm.Endpoint) ([]llm.Description, error) {
	client, err := p.Client(e)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	models, err := client.Models(ctx)
	if err != nil {
		return nil, e.Failed("", err)
	}
	for i, m := range models {
		models[i].ID = engine.ModelID(e.Redact(string(m.ID)))
	}
	return models, nil
}

// Pull has the provider download a model.
func (p Provider) Pull(ctx context.Context, model engine.ModelID, show func(ollama.Progress)) error {
	if p.Protocol != Ollama {
		return fault.New("%s cannot be asked to download a model", p.Title)
	}
	return ollama.New(p.Endpoint()).Pull(ctx, model, show)
}
