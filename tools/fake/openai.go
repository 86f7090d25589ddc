package fake

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// openAI is the chat protocol.
type openAI struct{}

func (openAI) read(r *http.Request) (Request, bool) {
	var body struct {
		Model               string
		Messages            []message
		MaxTokens           int    `json:"max_tokens"`
		MaxCompletionTokens int    `json:"max_completion_tokens"`
		Effort              string `json:"reasoning_effort"`
		Reasoning           struct{ Effort string }
		Temperature         json.Number
		Format              struct {
			Schema struct{ Schema json.RawMessage } `json:"json_schema"`
		} `json:"response_format"`
	}
	if r.URL.Path != "/v1/chat/completions" || json.NewDecoder(r.Body).Decode(&body) != nil {
		return Request{}, false
	}
	request, ok := readMessages(body.Messages)
	request.Model = body.Model
	request.Key = bearer(r)
	// Servers differ in which of each pair of fields they take, and a client sends only one.
	request.MaxOutput = body.MaxTokens + body.MaxCompletionTokens
	request.ThinkingLevel = body.Effort + body.Reasoning.Effort
	request.Temperature = string(body.Temperature)
	request.Schema = string(body.Format.Schema.Schema)
	return request, ok
}

var openAIFinishes = map[string]string{"": "stop", "MAX_TOKENS": "length", "SAFETY": "content_filter"}

func (openAI) reply(w http.ResponseWriter, a answer) {
	refusal := "null"
	if a.Blocked {
		refusal = `"I cannot help with that."`
	}
	usage := "null"
	if !a.NoUsage {
		const counts = `{"prompt_tokens":%d,"completion_tokens":%d,"total_tokens":%d,"cost":%v,` +
			`"prompt_tokens_details":{"cached_tokens":%d},"completion_tokens_details":{"reasoning_tokens":%d}}`
		generated := a.outputTokens + ThinkingTokens
		usage = fmt.Sprintf(counts, a.promptTokens, generated, a.promptTokens+generated, a.Cost, a.Cached, ThinkingTokens)
	}
	said := fmt.Sprintf(`{"role":"assistant","content":%s,"reasoning":%s,"refusal":%s}`, quoted(a.Text), quoted(a.Reasoning), refusal)
	const body = `{"id":%q,"model":%s,"usage":%s,"choices":[{"finish_reason":%q,"message":%s}]}`
	_, _ = fmt.Fprintf(w, body, a.id, quoted(a.modelVersion()), usage, openAIFinishes[a.Finish], said)
}

func (openAI) refuse(w http.ResponseWriter, reply Reply) {
	code := "error"
	if reply.QuotaID != "" {
		code = "insufficient_quota"
	}
	writeErrorHeader(w, reply)
	_, _ = fmt.Fprintf(w, `{"error":{"message":%s,"type":%q,"code":%q,"param":null}}`, errorMessage(reply), code, code)
}
