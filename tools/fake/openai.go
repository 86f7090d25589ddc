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

func (openAI) read(r *http.Request) (Request, bool) {
	var body struct {
		Model    string
		Messages []struct{ Role, Content string }
		Old      int    `json:"max_tokens"`
		New      int    `json:"max_completion_tokens"`
		Effort   string `json:"reasoning_effort"`
		Format   struct {
			Type   string
			Schema struct{ Schema json.RawMessage } `json:"json_schema"`
		} `json:"response_format"`
	}
	if r.URL.Path != "/v1/chat/completions" || json.NewDecoder(r.Body).Decode(&body) != nil || len(body.Messages) != 2 || body.Messages[0].Role != "system" {
		return Request{}, false
	}
	return Request{
		Model: body.Model, Key: strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), System: body.Messages[0].Content, User: body.Messages[1].Content,
		MaxOutput: body.Old + body.New, ThinkingLevel: body.Effort, Schema: string(body.Format.Schema.Schema),
	}, true
}

func quoted(text string) []byte {
	data, _ := json.Marshal(text)
	return data
}

func (openAI) reply(w http.ResponseWriter, id string, request Request, reply Reply) {
	finish, refusal, usage := map[string]string{"": "stop", "MAX_TOKENS": "length", "SAFETY": "content_filter"}[reply.Finish], "null", ""
	if reply.Blocked {
		refusal = `"I cannot help with that."`
	}
	if prompt, output := tokensOf(request, reply); !reply.NoUsage {
		usage = fmt.Sprintf(`,"usage":{"prompt_tokens":%d,"completion_tokens":%d,"total_tokens":%d,"prompt_tokens_details":{"cached_tokens":%d},"completion_tokens_details":{"reasoning_tokens":%d}}`,
			prompt, output+ThinkingTokens, prompt+output+ThinkingTokens, reply.Cached, ThinkingTokens)
	}
	_, _ = fmt.Fprintf(w, `{"id":%q,"model":%q,"choices":[{"finish_reason":%q,"message":{"role":"assistant","content":%s,"refusal":%s}}]%s}`, id, Version+reply.Revision, finish, quoted(reply.Text), refusal, usage)
}

func (openAI) refuse(w http.ResponseWriter, reply Reply) {
	if reply.RetryDelay != "" {
		w.Header().Set("Retry-After", strings.TrimSuffix(reply.RetryDelay, "s"))
	}
	code := "error"
	if reply.QuotaID != "" {
		code = "insufficient_quota"
	}
	w.WriteHeader(reply.Status)
	_, _ = fmt.Fprintf(w, `{"error":{"message":%s,"type":%q,"code":%q,"param":null}}`, quoted(cmp.Or(reply.Text, http.StatusText(reply.Status))), code, code)
}
