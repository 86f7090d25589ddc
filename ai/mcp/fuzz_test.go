package mcp

import (
	"bytes"
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"stiny/tools/testenv"
)

// No request breaks a seat: it gets no server error, and the rules can still be read after it.
func FuzzRequest(f *testing.F) {
	seeds := []string{
		`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","clientInfo":{"name":"a","version":"1"}}}`,
		`{"jsonrpc":"2.0","id":1,"method":"tools/list"}`,
		toolCall("decide", `{"action":{"type":"wait"}}`),
		toolCall("observe", `{},"_meta":{"io.modelcontextprotocol/clientInfo":{"name":"a"}}`),
	}
	testenv.Fuzz(f, seeds, func(t *testing.T, body []byte) {
		seat := NewSeat()
		seat.Begin("the rules")
		ask(t.Context(), seat, "the prompt")
		handler := seat.newHandler("")
		post := func(ctx context.Context, body []byte) *httptest.ResponseRecorder {
			request := httptest.NewRequestWithContext(ctx, http.MethodPost, "http://127.0.0.1"+endpointPath, bytes.NewReader(body))
			request.Header.Set("Content-Type", "application/json")
			request.Header.Set("Accept", "application/json, text/event-stream")
			answer := httptest.NewRecorder()
			handler.ServeHTTP(answer, request)
			return answer
		}
		// A decision waits for a next turn, which never comes here.
		impatient, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		if answer := post(impatient, body); answer.Code >= http.StatusInternalServerError && impatient.Err() == nil {
			t.Errorf("it gets %d, %s", answer.Code, answer.Body)
		}
		if answer := post(t.Context(), []byte(toolCall("rules", "{}"))); !strings.Contains(answer.Body.String(), "the rules") {
			t.Errorf("then the rules are %d, %s", answer.Code, answer.Body)
		}
	})
}
