package fake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

func (g *Server) models() []string {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.Models == nil {
		return append([]string{Version}, g.pulled...)
	}
	return slices.Concat(g.Models, g.pulled)
}

// list writes a JSON array with an entry for each model, whose quoted name fills the format.
func (g *Server) list(format string) string {
	var entries []string
	for _, model := range g.models() {
		entries = append(entries, fmt.Sprintf(format, quoted(model)))
	}
	return "[" + strings.Join(entries, ",") + "]"
}

// serveLists answers the requests that are about models, and reports whether this was one.
func (g *Server) serveLists(w http.ResponseWriter, r *http.Request) bool {
	context := cmp.Or(g.ModelContext, 1<<17)
	var body string
	switch r.URL.Path {
	case "/v1/models":
		body = `{"data":` + g.list(`{"id":%s}`) + `}`
	case "/v1beta/models", "/api/tags":
		body = `{"models":` + g.list(`{"name":%s}`) + `}`
	case "/v1/key":
		body = `{"data":{}}`
	case "/api/v1/models":
		body = `{"models":` + g.list(`{"key":%s,"loaded_instances":[{"config":{"context_length":`+fmt.Sprint(context)+`}}]}`) + `}`
	case "/api/show":
		body = fmt.Sprintf(`{"capabilities":["completion"],"model_info":{"fake.context_length":%d}}`, context)
	case "/api/pull":
		g.pull(w, r)
	default:
		return false
	}
	_, _ = fmt.Fprint(w, body)
	return true
}

func (g *Server) pull(w http.ResponseWriter, r *http.Request) {
	var request struct{ Model string }
	_ = json.NewDecoder(r.Body).Decode(&request)
	fmt.Fprintln(w, `{"status":"pulling manifest"}`)
	fmt.Fprintln(w, `{"status":"pulling a","digest":"a","total":2000000000,"completed":1000000000}`)
	_ = http.NewResponseController(w).Flush()
	if g.Pulling != nil {
		g.Pulling()
	}
	if r.Context().Err() != nil {
		return
	}
	g.mu.Lock()
	g.pulled = append(g.pulled, request.Model)
	g.mu.Unlock()
	fmt.Fprintln(w, `{"status":"pulling a","digest":"a","total":2000000000,"completed":2000000000}`)
	fmt.Fprintln(w, `{"status":"success"}`)
}
