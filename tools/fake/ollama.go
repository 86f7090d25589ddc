package fake

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

// ollama is that program's own API.
type ollama struct{}

func (ollama) read(r *http.Request) (Request, bool) {
	var body struct {
		Model         string
		Messages      []message
		Format, Think json.RawMessage
		Stream        *bool
		Options       struct {
			Context     int `json:"num_ctx"`
			MaxOutput   int `json:"num_predict"`
			Temperature json.Number
		}
	}
	if r.URL.Path != "/api/chat" || json.NewDecoder(r.Body).Decode(&body) != nil {
		return Request{}, false
	}
	// Ollama streams unless it is told not to, and this server cannot.
	if body.Stream == nil || *body.Stream {
		return Request{}, false
	}
	request, ok := readMessages(body.Messages)
	request.Model = body.Model
	request.Key = bearer(r)
	request.MaxOutput = body.Options.MaxOutput
	request.Context = body.Options.Context
	request.Temperature = string(body.Options.Temperature)
	request.ThinkingLevel = strings.Trim(string(body.Think), `"`)
	if request.ThinkingLevel == "false" {
		request.ThinkingLevel = "none"
	}
	if strings.HasPrefix(string(body.Format), "{") {
		request.Schema = string(body.Format)
	}
	return request, ok
}

func (ollama) reply(w http.ResponseWriter, a answer) {
	finish := "stop"
	if a.Finish == "MAX_TOKENS" {
		finish = "length"
	}
	usage := ""
	if !a.NoUsage {
		usage = fmt.Sprintf(`,"prompt_eval_count":%d,"eval_count":%d`, a.promptTokens, a.outputTokens+ThinkingTokens)
	}
	const body = `{"model":%s,"message":{"role":"assistant","content":%s,"thinking":%s},"done":true,"done_reason":%q%s}`
	_, _ = fmt.Fprintf(w, body, quoted(a.modelVersion()), quoted(a.Text), quoted(a.Reasoning), finish, usage)
}

func (ollama) refuse(w http.ResponseWriter, reply Reply) {
	writeErrorHeader(w, reply)
	_, _ = fmt.Fprintf(w, `{"error":%s}`, errorMessage(reply))
}
