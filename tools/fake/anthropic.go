package fake

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// anthropic is the Messages API.
type anthropic struct{}

func (anthropic) read(r *http.Request) (Request, bool) {
	type block struct{ Text string }
	var body struct {
		Model       string
		MaxTokens   int `json:"max_tokens"`
		System      []block
		Messages    []struct{ Content []block }
		Temperature json.Number
		Thinking    struct{ Type string }
		Output      struct {
			Effort string
			Format struct{ Schema json.RawMessage }
		} `json:"output_config"`
	}
	if json.NewDecoder(r.Body).Decode(&body) != nil || len(body.Messages) != 1 || len(body.Messages[0].Content) != 1 {
		return Request{}, false
	}
	request := Request{
		Model:         body.Model,
		Key:           bearer(r),
		User:          body.Messages[0].Content[0].Text,
		MaxOutput:     body.MaxTokens,
		ThinkingLevel: body.Output.Effort,
		Temperature:   string(body.Temperature),
		Schema:        string(body.Output.Format.Schema),
	}
	for _, piece := range body.System {
		request.System += piece.Text
	}
	if body.Thinking.Type == "disabled" {
		request.ThinkingLevel = "none"
	}
	return request, r.Header.Get("Anthropic-Version") != ""
}

var anthropicFinishes = map[string]string{"": "end_turn", "MAX_TOKENS": "max_tokens", "SAFETY": "refusal"}

func (anthropic) reply(w http.ResponseWriter, a answer) {
	finish := anthropicFinishes[a.Finish]
	if a.Blocked {
		finish = "refusal"
	}
	usage := "null"
	if !a.NoUsage {
		const counts = `{"input_tokens":%d,"cache_read_input_tokens":%d,"output_tokens":%d,` +
			`"output_tokens_details":{"thinking_tokens":%d},"cost":%v}`
		usage = fmt.Sprintf(counts, a.promptTokens-a.Cached, a.Cached, a.outputTokens+ThinkingTokens, ThinkingTokens, a.Cost)
	}
	const body = `{"id":%q,"type":"message","role":"assistant","model":%s,"stop_reason":%q,"usage":%s,` +
		`"content":[{"type":"thinking","thinking":%s,"signature":""},{"type":"text","text":%s}]}`
	_, _ = fmt.Fprintf(w, body, a.id, quoted(a.modelVersion()), finish, usage, quoted(a.Reasoning), quoted(a.Text))
}

func (anthropic) refuse(w http.ResponseWriter, reply Reply) {
	writeErrorHeader(w, reply)
	_, _ = fmt.Fprintf(w, `{"type":"error","error":{"type":"error","message":%s}}`, errorMessage(reply))
}
