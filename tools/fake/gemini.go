// Package fake is a model server for tests and demonstrations. It speaks
// Gemini's protocol to the real SDK, but its replies come from a script, so it
// proves the protocol and says nothing of how a model plays.
package fake

import (
	"encoding/json"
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
	// Status, if set, makes an error with Text as its message.
	Status int
	// RetryDelay and QuotaID go in the details of an error.
	RetryDelay, QuotaID string
	// Stall holds the request until the client gives up.
	Stall bool
}

// Gemini is the handler.
type Gemini struct {
	// Script answers each request, and may be called concurrently. The default
	// is [Play].
	Script func(Request) Reply

	mu       sync.Mutex
	requests []Request
}

// Requests returns everything asked so far.
func (g *Gemini) Requests() []Request {
	g.mu.Lock()
	defer g.mu.Unlock()
	return append([]Request(nil), g.requests...)
}

type content struct {
	Role  string `json:"role"`
	Parts []part `json:"parts"`
}

type part struct {
	Text string `json:"text"`
}

func (g *Gemini) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	request, ok := readRequest(r)
	if !ok {
		writeError(w, Reply{Status: http.StatusNotFound, Text: "not a generateContent request with a system and a user message"})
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
	case reply.Status != 0:
		writeError(w, reply)
	default:
		writeReply(w, id, request, reply)
	}
}

func readRequest(r *http.Request) (Request, bool) {
	var body struct {
		Contents          []content
		SystemInstruction content
		GenerationConfig  struct {
			MaxOutputTokens int
			ThinkingConfig  struct{ ThinkingLevel string }
		}
	}
	call, versioned := strings.CutPrefix(r.URL.Path, "/v1beta/models/")
	model, generates := strings.CutSuffix(call, ":generateContent")
	if !versioned || !generates || json.NewDecoder(r.Body).Decode(&body) != nil ||
		len(body.Contents) != 1 || len(body.Contents[0].Parts) != 1 || len(body.SystemInstruction.Parts) != 1 {
		return Request{}, false
	}
	return Request{
		Model: model, Key: r.Header.Get("X-Goog-Api-Key"), System: body.SystemInstruction.Parts[0].Text, User: body.Contents[0].Parts[0].Text,
		MaxOutput: body.GenerationConfig.MaxOutputTokens, ThinkingLevel: body.GenerationConfig.ThinkingConfig.ThinkingLevel,
	}, true
}
