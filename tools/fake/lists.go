package fake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// ampleContext is a local model's, in tokens, unless the server is given another.
const ampleContext = 1 << 17

func (s *Server) models() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.Models == nil {
		return append([]string{Version}, s.pulled...)
	}
	return slices.Concat(s.Models, s.pulled)
}

// list writes a JSON array with an entry for each model, whose quoted name fills the format.
func (s *Server) list(format string) string {
	var entries []string
	for _, model := range s.models() {
		entries = append(entries, fmt.Sprintf(format, quoted(model)))
	}
	return "[" + strings.Join(entries, ",") + "]"
}

// serveLists answers the requests that are about models, and reports whether this was one.
func (s *Server) serveLists(w http.ResponseWriter, r *http.Request) bool {
	contextTokens := cmp.Or(s.ModelContext, ampleContext)
	var body string
	switch r.URL.Path {
	case "/v1/models":
		body = `{"data":` + s.list(`{"id":%s}`) + `}`
	case "/v1beta/models", "/api/tags":
		body = `{"models":` + s.list(`{"name":%s}`) + `}`
	case "/v1/key":
		body = `{"data":{}}`
	case "/api/v1/models":
		instances := fmt.Sprintf(`[{"config":{"context_length":%d}}]`, contextTokens)
		body = `{"models":` + s.list(`{"key":%s,"loaded_instances":`+instances+`}`) + `}`
	case "/api/show":
		body = fmt.Sprintf(`{"capabilities":["completion"],"model_info":{"fake.context_length":%d}}`, contextTokens)
	case "/api/pull":
		s.pull(w, r)
	default:
		return false
	}
	_, _ = fmt.Fprint(w, body)
	return true
}

// pull is Ollama's download of a model.
func (s *Server) pull(w http.ResponseWriter, r *http.Request) {
	var request struct{ Model string }
	_ = json.NewDecoder(r.Body).Decode(&request)
	fmt.Fprintln(w, `{"status":"pulling manifest"}`)
	fmt.Fprintln(w, `{"status":"pulling a","digest":"a","total":2000000000,"completed":1000000000}`)
	_ = http.NewResponseController(w).Flush()
	if s.Pulling != nil {
		s.Pulling()
	}
	if r.Context().Err() != nil {
		return
	}
	s.mu.Lock()
	s.pulled = append(s.pulled, request.Model)
	s.mu.Unlock()
	fmt.Fprintln(w, `{"status":"pulling a","digest":"a","total":2000000000,"completed":2000000000}`)
	fmt.Fprintln(w, `{"status":"success"}`)
}
