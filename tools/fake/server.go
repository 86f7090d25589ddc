// Package fake is a model server for tests and demonstrations. It speaks each provider's protocol to the
// real clients, but its replies come from a script, so it proves the protocol and says nothing of how a model plays.
package fake

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"slices"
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
	// Temperature is as it was written, or empty.
	Temperature string
	// Context is the size that Ollama is asked for.
	Context int
	// Voice and Style are set if Gemini is asked for speech.
	Voice, Style string
}

// Reply is what the server answers. The zero value of each field is a good answer.
type Reply struct {
	Text      string
	Reasoning string
	// Audio takes the place of Gemini's text. With no AudioType it is bare 16-bit samples, 24,000 a second.
	Audio     []byte
	AudioType string
	// Finish is a finish reason other than STOP, in Gemini's words: MAX_TOKENS or SAFETY for the other protocols.
	Finish string
	// Blocked refuses the prompt, with no candidates.
	Blocked bool
	NoUsage bool
	// Revision is added to the model version.
	Revision string
	// Cached is how many of the prompt's tokens came from a cache.
	Cached int
	// Cost is reported in dollars, as a router does.
	Cost float64
	// Status, if set, makes an error with Text as its message.
	Status int
	// RetryDelay and QuotaID go in the details of an error.
	RetryDelay, QuotaID string
	// Body, if set, is sent as it is, with Status or else 200.
	Body string
	// Stall holds the request until the client gives up.
	Stall bool
	// Endless sends a body that never ends.
	Endless bool
}

// Server is the handler, for all the protocols at once.
type Server struct {
	// Script answers each request, and may be called concurrently. The default is [PlayOrHum].
	Script func(Request) Reply
	// Models are listed. The default is [Version] alone.
	Models []string
	// ModelContext is the most that a local model can take, in tokens. The default is ample.
	ModelContext int
	// DefaultContext, if set, is where the prompt is cut without a word, as Ollama does unless it is asked for more.
	DefaultContext int
	// Pulling, if set, is called half-way through the download of a model.
	Pulling func()

	mu       sync.Mutex
	requests []Request
	traffic  []string
	pulled   []string
}

// PlayOrHum is [Hum] for a request for speech, and [Play] for any other.
func PlayOrHum(request Request) Reply {
	if request.Voice != "" {
		return Hum(request)
	}
	return Play(request)
}

// Requests returns every request for a reply so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Traffic returns the address, headers and body of every request of any kind so far.
func (s *Server) Traffic() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.traffic)
}

// protocol is one provider's way of asking and answering.
type protocol interface {
	read(*http.Request) (Request, bool)
	reply(w http.ResponseWriter, answer answer)
	refuse(http.ResponseWriter, Reply)
}

// answer is a reply with its counts of tokens.
type answer struct {
	Reply
	id                         string
	promptTokens, outputTokens int
}

func (a answer) modelVersion() string { return Version + a.Revision }

// ThinkingTokens is the thinking that every reply reports.
const ThinkingTokens = 20

// tokensIn counts a token for each four bytes.
func tokensIn(text string) int { return (len(text) + 3) / 4 }

func protocolOf(r *http.Request) protocol {
	switch {
	case r.URL.Path == "/v1/messages":
		return anthropic{}
	case strings.HasPrefix(r.URL.Path, "/v1/"):
		return openAI{}
	case strings.HasPrefix(r.URL.Path, "/api/"):
		return ollama{}
	}
	return gemini{}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.noteTraffic(r)
	w.Header().Set("Content-Type", "application/json")
	if s.serveLists(w, r) {
		return
	}
	wire := protocolOf(r)
	request, ok := wire.read(r)
	if !ok {
		wire.refuse(w, Reply{Status: http.StatusNotFound, Text: "not a request with a user message"})
		return
	}
	id := s.noteRequest(request)
	script := s.Script
	if script == nil {
		script = PlayOrHum
	}
	reply := script(request)
	switch {
	case reply.Stall:
		<-r.Context().Done()
	case reply.Endless:
		writeEndlessly(w)
	case reply.Body != "":
		w.WriteHeader(cmp.Or(reply.Status, http.StatusOK))
		_, _ = io.WriteString(w, reply.Body)
	case reply.Status != 0:
		wire.refuse(w, reply)
	default:
		outputTokens := tokensIn(reply.Text) + len(reply.Audio)/bytesOfAudioToken
		wire.reply(w, answer{Reply: reply, id: id, promptTokens: s.promptTokens(request), outputTokens: outputTokens})
	}
}

// noteTraffic leaves the body to be read again.
func (s *Server) noteTraffic(r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	s.mu.Lock()
	defer s.mu.Unlock()
	s.traffic = append(s.traffic, fmt.Sprint(r.URL, r.Header, string(body)))
}

// noteRequest returns the id of its reply.
func (s *Server) noteRequest(request Request) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, request)
	return fmt.Sprintf("fake-%d", len(s.requests))
}

// writeEndlessly opens a JSON string, and fills it until the client hangs up.
func writeEndlessly(w io.Writer) {
	filler := bytes.Repeat([]byte("x"), 1<<16)
	_, err := io.WriteString(w, `{"id":"`)
	for err == nil {
		_, err = w.Write(filler)
	}
}

// promptTokens counts what is left of a prompt once it is cut to the context.
func (s *Server) promptTokens(request Request) int {
	tokens := tokensIn(request.System + request.User)
	if limit := cmp.Or(request.Context, s.DefaultContext); limit > 0 {
		return min(tokens, limit)
	}
	return tokens
}
