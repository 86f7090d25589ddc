package ollama

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/fault"
)

// Progress is how many bytes of a model have arrived, of those that are known so far.
type Progress struct {
	Done, Total int64
}

// Pull has the server download a model. One that is cancelled goes on from there the next time.
func (c *Client) Pull(ctx context.Context, model engine.ModelID, show func(Progress)) error {
	err := c.pull(ctx, model, show)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return fault.New("cannot download %s: %w", model, c.endpoint.Failed(model, err))
	}
	return nil
}

func (c *Client) pull(ctx context.Context, model engine.ModelID, show func(Progress)) error {
	body, err := json.Marshal(modelName{Model: model})
	if err != nil {
		return err
	}
	request, err := c.endpoint.NewRequest(ctx, http.MethodPost, c.address("pull"), body)
	if err != nil {
		return err
	}
	response, err := llm.Stream(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	// A model is several layers, and each line tells of one.
	layers := map[string]Progress{}
	lines := bufio.NewScanner(response.Body)
	for lines.Scan() {
		var line struct {
			Status, Digest, Error string
			Total, Completed      int64
		}
		if err := json.Unmarshal(lines.Bytes(), &line); err != nil {
			return err
		}
		if line.Error != "" {
			return errors.New(line.Error)
		}
		if line.Status == "success" {
			return nil
		}
		layers[line.Digest] = Progress{Done: line.Completed, Total: line.Total}
		show(sum(layers))
	}
	if err := lines.Err(); err != nil {
		return err
	}
	return fault.New("the server stopped before the end")
}

func sum(layers map[string]Progress) Progress {
	var all Progress
	for _, layer := range layers {
		all.Done += layer.Done
		all.Total += layer.Total
	}
	return all
}
