package fake

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"
)

// message is one of a chat, as OpenAI and Ollama write it.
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

// quoted writes a text as a JSON string.
func quoted(text string) []byte {
	data, _ := json.Marshal(text)
	return data
}

// writeErrorHeader sends the status of a refusal, and when to try again.
func writeErrorHeader(w http.ResponseWriter, reply Reply) {
	if reply.RetryDelay != "" {
		w.Header().Set("Retry-After", strings.TrimSuffix(reply.RetryDelay, "s"))
	}
	w.WriteHeader(reply.Status)
}

// errorMessage is that of a refusal, as a JSON string.
func errorMessage(reply Reply) []byte {
	return quoted(cmp.Or(reply.Text, reply.QuotaID, http.StatusText(reply.Status)))
}
