package fake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

// openAI is the chat protocol.
type openAI struct{}

type message struct{ Role, Content string }

// readMessages takes a user's message, with or without a system message before it.
func readMessages(messages []message) (request Request, ok bool) {
	if len(messages) == 2 && messages[0].Role == "system" {
		request.System = messages[0].Content
		messages = messages[1:]
	}
	if len(messages) != 1 || messages[0].Role != "user" {
		return request, false
	}
	request.User = messages[0].Content
	return request, true
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func (openAI) read(r *http.Request) (Request, bool) {
	var body struct {
		Model       string
		Messages    []message
		Old         int    `json:"max_tokens"`
		New         int    `json:"max_completion_tokens"`
		Effort      string `json:"reasoning_effort"`
		Reasoning   struct{ Effort string }
		Temperature json.Number
		Format      struct {
			Schema struct{ Schema json.RawMessage } `json:"json_schema"`
		} `json:"response_format"`
	}
	if r.URL.Path != "/v1/chat/completions" || json.NewDecoder(r.Body).Decode(&body) != nil {
		return Request{}, false
	}
	request, ok := readMessages(body.Messages)
	request.Model = body.Model
	request.Key = bearer(r)
	request.MaxOutput = body.Old + body.New
	request.ThinkingLevel = body.Effort + body.Reasoning.Effort
	request.Temperature = string(body.Temperature)
	request.Schema = string(body.Format.Schema.Schema)
	return request, ok
}

func quoted(text string) []byte {
	data, _ := json.Marshal(text)
	return data
}

var openAIFinishes = map[string]string{"": "stop", "MAX_TOKENS": "length", "SAFETY": "content_filter"}

func (openAI) reply(w http.ResponseWriter, a answer) {
	refusal, usage := "null", "null"
	if a.Blocked {
		refusal = `"I cannot help with that."`
	}
	if !a.NoUsage {
		const counts = `{"prompt_tokens":%d,"completion_tokens":%d,"total_tokens":%d,"cost":%v,` +
			`"prompt_tokens_details":{"cached_tokens":%d},"completion_tokens_details":{"reasoning_tokens":%d}}`
		generated := a.output + ThinkingTokens
		usage = fmt.Sprintf(counts, a.prompt, generated, a.prompt+generated, a.Cost, a.Cached, ThinkingTokens)
	}
	const body = `{"id":%q,"model":%s,"usage":%s,` +
		`"choices":[{"finish_reason":%q,"message":{"role":"assistant","content":%s,"reasoning":%s,"refusal":%s}}]}`
	_, _ = fmt.Fprintf(w, body, a.id, quoted(Version+a.Revision), usage, openAIFinishes[a.Finish], quoted(a.Text), quoted(a.Reasoning), refusal)
}

// beginRefusal writes the head of an error, and returns its message.
func beginRefusal(w http.ResponseWriter, reply Reply) []byte {
	if reply.RetryDelay != "" {
		w.Header().Set("Retry-After", strings.TrimSuffix(reply.RetryDelay, "s"))
	}
	w.WriteHeader(reply.Status)
	return quoted(cmp.Or(reply.Text, reply.QuotaID, http.StatusText(reply.Status)))
}

func (openAI) refuse(w http.ResponseWriter, reply Reply) {
	code := "error"
	if reply.QuotaID != "" {
		code = "insufficient_quota"
	}
	_, _ = fmt.Fprintf(w, `{"error":{"message":%s,"type":%q,"code":%q,"param":null}}`, beginRefusal(w, reply), code, code)
}
