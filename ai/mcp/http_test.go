package mcp

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"stiny/ai/llm"
	"stiny/engine"
	"stiny/tools/testenv"
)

// serving offers two seats, whose rules are "first rules" and "second rules".
func serving(t *testing.T) (server *HTTPServer, first, second *Seat) {
	server = testenv.Must(Listen(0))
	first, second = NewSeat(), NewSeat()
	first.Begin("first rules")
	second.Begin("second rules")
	go func() { _ = server.Serve([]*Seat{first, second}, "") }()
	t.Cleanup(server.Close)
	return server, first, second
}

func toolCall(tool, arguments string) string {
	return `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"` + tool + `","arguments":` + arguments + `}}`
}

func newRequest(ctx context.Context, server *HTTPServer, seat *Seat, body string) *http.Request {
	request := testenv.Must(http.NewRequestWithContext(ctx, http.MethodPost, server.URL(), strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	request.Header.Set("Authorization", "Bearer "+seat.token)
	return request
}

func send(request *http.Request) (status int, body string) {
	response := testenv.Must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	return response.StatusCode, string(testenv.Must(io.ReadAll(response.Body)))
}

// ask puts a question to a seat, and returns where its call will arrive.
func ask(ctx context.Context, seat *Seat, prompt string) <-chan []engine.Call {
	_, opened := seat.showQuestion()
	answered := make(chan []engine.Call, 1)
	go func() {
		_, calls, _ := seat.Ask(ctx, llm.Prompt{User: prompt})
		answered <- calls
	}()
	<-opened.done
	return answered
}

func TestOnlyALocalClientWithATokenIsServed(t *testing.T) {
	server, first, _ := serving(t)
	if address := server.listener.Addr().(*net.TCPAddr); !address.IP.IsLoopback() {
		t.Errorf("it listens on %s", address)
	}
	for _, c := range []struct {
		header, value string
		want          int
	}{
		{"Authorization", "bearer " + first.token, http.StatusOK},
		{"Authorization", "", http.StatusUnauthorized},
		{"Authorization", "Bearer ", http.StatusUnauthorized},
		{"Authorization", "Basic " + first.token, http.StatusUnauthorized},
		{"Authorization", "Bearer " + first.token[1:], http.StatusUnauthorized},
		{"Authorization", "Bearer " + NewSeat().token, http.StatusUnauthorized},
		{"Host", "localhost:8000", http.StatusOK},
		{"Host", "pages.example", http.StatusForbidden},
		{"Host", "127.0.0.1.pages.example", http.StatusForbidden},
		{"Origin", strings.TrimSuffix(server.URL(), endpointPath), http.StatusOK},
		{"Origin", "https://pages.example", http.StatusForbidden},
		{"Origin", "http://127.0.0.1", http.StatusForbidden},
		{"Origin", "null", http.StatusForbidden},
	} {
		request := newRequest(t.Context(), server, first, toolCall("rules", "{}"))
		request.Header.Set(c.header, c.value)
		request.Host = request.Header.Get("Host")
		status, body := send(request)
		if status != c.want || strings.Contains(body, "first rules") != (c.want == http.StatusOK) {
			t.Errorf("%s: %s gets %d, %s", c.header, c.value, status, body)
		}
	}
	large := toolCall("decide", `{"diary":"`+strings.Repeat("a", largestBody)+`"}`)
	if status, _ := send(newRequest(t.Context(), server, first, large)); status != http.StatusRequestEntityTooLarge {
		t.Errorf("a large body gets %d", status)
	}
}

func TestTheTokenAloneDecidesTheSeatAndIsNotRecorded(t *testing.T) {
	server, first, second := serving(t)
	greeting := `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},` +
		`"clientInfo":{"name":"` + first.token + `","version":"1"}}}`
	greeted := testenv.Must(http.DefaultClient.Do(newRequest(t.Context(), server, first, greeting)))
	defer greeted.Body.Close()
	if id := greeted.Header.Get("Mcp-Session-Id"); id != "" {
		t.Errorf("there is a session %s", id)
	}
	answered := ask(t.Context(), first, "first prompt")
	call := func(seat *Seat, tool, arguments string) string {
		request := newRequest(t.Context(), server, seat, toolCall(tool, arguments))
		request.Header.Set("Mcp-Session-Id", "shared")
		_, body := send(request)
		return body
	}
	if seen := call(first, "observe", "{}"); !strings.Contains(seen, "first prompt") {
		t.Errorf("the first seat sees %s", seen)
	}
	if seen := call(second, "rules", "{}") + call(second, "decide", "{}"); !strings.Contains(seen, "second rules") || len(answered) > 0 {
		t.Errorf("the second seat sees %s, or has answered for the first", seen)
	}
	first.End(Ending{Over: true})
	call(first, "decide", `{"message":"`+first.token+`"}`)
	if got := (<-answered)[0]; got.Reply != `{"message":"[token]"}` || got.ModelVersion != "[token] 1" || second.Client() != "" {
		t.Errorf("got %+v, and the second seat has the client %q", got, second.Client())
	}
}

func TestAClientThatDropsWhileWaitingMissesNoTurnAndNoEnding(t *testing.T) {
	server, _, _ := serving(t)
	seat := NewSeat()
	connection, drop := context.WithCancel(t.Context())
	handled := make(chan struct{})
	go func() {
		defer close(handled)
		seat.newHandler("").ServeHTTP(httptest.NewRecorder(), newRequest(connection, server, seat, toolCall("observe", "{}")))
	}()
	<-seat.Observed()
	drop()
	select {
	case <-handled:
	case <-time.After(patience / 2):
		t.Fatal("the call goes on waiting for a client that has gone")
	}
	ask(t.Context(), seat, "prompt")
	if seat.answer("{}") {
		t.Error("a prompt that nobody saw could be answered")
	}
	if seen, _ := seat.awaitTurn(t.Context()); seen != "prompt" {
		t.Errorf("it comes back to %s", seen)
	}
	seat.End(Ending{Over: true})
	if _, err := seat.awaitTurn(connection); err == nil || seat.toldEnding.isRaised() {
		t.Error("the ending went to a client that had gone")
	}
}

func TestEachCallWaitsOnlyAWhileForTheOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		seat := NewSeat()
		began := time.Now()
		answers := make(chan string)
		const calls = 3
		for range calls {
			go func() { answers <- testenv.Must(seat.awaitTurn(t.Context())) }()
		}
		for range calls {
			if seen := <-answers; seen != stillWaiting || time.Since(began) != patience {
				t.Errorf("after %v it says %s", time.Since(began), seen)
			}
		}
	})
}
