// Package fake is a model server for tests and demonstrations. It speaks
// Gemini's and OpenAI's protocols to the real SDKs, but its replies come from a script, so it
// proves the protocol and says nothing of how a model plays.
package fake

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"sync"
)

// Version is the model version that the server reports, so that no record can
// be taken for a real model's.
const Version = "fake-scripted-model"

// Request is what the server was asked.
type Request struct {
	Model, Key    string
	System, User  string
	MaxOutput     int
	ThinkingLevel string
	Schema        string
}

// Reply is what the server answers. The zero value of each field is a good
// answer.
type Reply struct {
	Text string
	// Finish is a finish reason other than STOP.
	Finish string
	// Blocked refuses the prompt, with no candidates.
	Blocked bool
	NoUsage bool
	// Revision is added to the model version.
	Revision string
	// Cached is how many of the prompt's tokens were.
	Cached int
	// Status, if set, makes an error with Text as its message.
	Status int
	// RetryDelay and QuotaID go in the details of an error.
	RetryDelay, QuotaID string
	// Stall holds the request until the client gives up.
	Stall bool
	// Endless sends a body that never ends.
	Endless bool
}

// Server is the handler. OpenAI's protocol is under /v1.
type Server struct {
	// Script answers each request, and may be called concurrently. The default
	// is [Play].
	Script func(Request) Reply

	mu       sync.Mutex
	requests []Request
}

// Requests returns everything asked so far.
func (g *Server) Requests() []Request {
	g.mu.Lock()
	defer g.mu.Unlock()
	return append([]Request(nil), g.requests...)
}

// protocol is one provider's way of asking and answering.
type protocol interface {
	read(*http.Request) (Request, bool)
	reply(w http.ResponseWriter, id string, request Request, reply Reply)
	refuse(http.ResponseWriter, Reply)
}

// ThinkingTokens is the thinking that every reply reports.
const ThinkingTokens = 20

// tokensOf counts a token for each four bytes.
func tokensOf(request Request, reply Reply) (prompt, output int) {
	return (len(request.System) + len(request.User) + 3) / 4, (len(reply.Text) + 3) / 4
}

func (g *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	var wire protocol = gemini{}
	if strings.HasPrefix(r.URL.Path, "/v1/") {
		wire = openAI{}
	}
	if r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, "/models") {
		_, _ = fmt.Fprintf(w, `{"data":[{"id":%q}],"models":[{"name":"models/%[1]s"}]}`, Version)
		return
	}
	request, ok := wire.read(r)
	if !ok {
		wire.refuse(w, Reply{Status: http.StatusNotFound, Text: "not a request with a system and a user message"})
		return
	}
	g.mu.Lock()
	g.requests = append(g.requests, request)
	id := fmt.Sprintf("fake-%d", len(g.requests))
	g.mu.Unlock()
	script := g.Script
	if script == nil {
		script = Play
	}
	switch reply := script(request); {
	case reply.Stall:
		<-r.Context().Done()
	case reply.Endless:
		for _, err := w.Write([]byte(`{"id":"`)); err == nil; _, err = w.Write(bytes.Repeat([]byte("x"), 1<<16)) {
		}
	case reply.Status != 0:
		wire.refuse(w, reply)
	default:
		wire.reply(w, id, request, reply)
	}
}
