package gemini_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"stiny/ai/llm"
	"stiny/ai/llm/gemini"
	"stiny/engine"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

const key = "planted-key-0123456789"

var request = llm.Request{System: "rules...", User: "observation.", MaxOutput: 1000}

// worst is the request's 20 bytes and 64 of framing at $1, and 1,000 tokens at $10.
const worst = 10_084_000

func modelOn(t *testing.T, handler http.Handler, limit engine.Money) *llm.Model {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client := testenv.Must(gemini.New(gemini.Config{Model: "m", Thinking: "low", Key: key + "\r\n", BaseURL: server.URL}))
	return &llm.Model{
		ID: "m", Client: client, Tariff: engine.Tariff{{Input: engine.Dollar, Output: 10 * engine.Dollar}},
		Budget: llm.NewBudget(limit, 0), Backoff: time.Millisecond,
	}
}

// inTurn answers with each reply, and repeats the last.
func inTurn(replies ...fake.Reply) *fake.Server {
	var asked atomic.Int32
	return &fake.Server{Script: func(fake.Request) fake.Reply { return replies[min(int(asked.Add(1)), len(replies))-1] }}
}

func TestACallIsSentWholeAndChargedByItsUsage(t *testing.T) {
	t.Setenv("GOOGLE_API_KEY", "another-account")
	server := inTurn(fake.Reply{Text: "12345678"})
	response, calls, err := modelOn(t, server, engine.Dollar).Ask(t.Context(), request)
	want := fake.Request{Model: "m", Key: key, System: request.System, User: request.User, MaxOutput: 1000, ThinkingLevel: "LOW"}
	if err != nil || response.Text != "12345678" || server.Requests()[0] != want {
		t.Fatalf("got %+v, %v for %+v", response, err, server.Requests())
	}
	// 5 tokens in at $1, and 2 out and 20 of thinking at $10.
	if call := calls[0]; call.Cost != 225_000 || call.Unsettled != 0 || call.ModelVersion != fake.Version || call.ResponseID != "fake-1" {
		t.Errorf("got %+v", call)
	}
}

func TestEachWayOfFailingIsToldApart(t *testing.T) {
	const fatal = "fatal"
	ok := fake.Reply{Text: "fine"}
	for name, c := range map[string]struct {
		replies   []fake.Reply
		calls     int
		unusable  engine.Reason
		stop      engine.Reason
		unsettled engine.Money
	}{
		"truncated":        {replies: []fake.Reply{{Finish: "MAX_TOKENS"}}, calls: 1, unusable: engine.Truncated},
		"blocked prompt":   {replies: []fake.Reply{{Blocked: true}}, calls: 1, unusable: engine.Blocked},
		"blocked reply":    {replies: []fake.Reply{{Finish: "SAFETY"}}, calls: 1, unusable: engine.Blocked},
		"no usage":         {replies: []fake.Reply{{Text: "x", NoUsage: true}}, calls: 1, unsettled: worst},
		"a passing error":  {replies: []fake.Reply{{Status: 500}, {Status: 429, RetryDelay: "0.01s"}, ok}, calls: 3},
		"a huge reply":     {replies: []fake.Reply{{Text: strings.Repeat("x", 2*llm.LargestResponse)}, ok}, calls: 2, unsettled: worst},
		"an outage":        {replies: []fake.Reply{{Status: 503}}, calls: 4, stop: engine.Outage},
		"a long delay":     {replies: []fake.Reply{{Status: 429, RetryDelay: "3600s"}}, calls: 1, stop: engine.Outage},
		"a daily quota":    {replies: []fake.Reply{{Status: 429, RetryDelay: "1s", QuotaID: "RequestsPerDayPerModel"}}, calls: 1, stop: engine.Outage},
		"empty credit":     {replies: []fake.Reply{{Status: 402}}, calls: 1, stop: engine.Outage},
		"a wrong key":      {replies: []fake.Reply{{Status: 400, Text: "The key\n" + key + " is not valid."}}, calls: 1, stop: fatal},
		"an unknown model": {replies: []fake.Reply{{Status: 404}}, calls: 1, stop: fatal},
		"an echoed key":    {replies: []fake.Reply{{Text: key}}, calls: 1},
	} {
		server := inTurn(c.replies...)
		response, calls, err := modelOn(t, server, engine.Dollar).Ask(t.Context(), request)
		var stop engine.Reason
		if pause, paused := errors.AsType[*engine.Pause](err); paused {
			stop = pause.Reason
		} else if err != nil {
			stop = fatal
		}
		var unsettled engine.Money
		for _, call := range calls {
			unsettled += call.Unsettled
		}
		if len(calls) != c.calls || len(server.Requests()) != c.calls || response.Unusable != c.unusable || stop != c.stop || unsettled != c.unsettled {
			t.Errorf("%s: %d calls, %q, %v, %d unsettled", name, len(calls), response.Unusable, err, unsettled)
		}
		if text := fmt.Sprint(response, calls, err); strings.Contains(text, key) || strings.Contains(text, "\n") {
			t.Errorf("%s: %q", name, text)
		}
	}
}

func TestAGatewaysOddAnswersAreOutagesNotMoves(t *testing.T) {
	for body, status := range map[string]int{`{}`: 200, `{"error":{"code":503}}`: 200, `<html>`: 200, `{"error":{"message":"slow down"}}`: 429} {
		_, _, err := modelOn(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(status)
			fmt.Fprintln(w, body)
		}), engine.Dollar).Ask(t.Context(), request)
		if pause, _ := errors.AsType[*engine.Pause](err); pause == nil || pause.Reason != engine.Outage {
			t.Errorf("%d %s: got %v", status, body, err)
		}
	}
}

func TestALostReplyStaysUnsettled(t *testing.T) {
	model := modelOn(t, inTurn(fake.Reply{Stall: true}), worst)
	model.Timeout = 200 * time.Millisecond
	_, calls, err := model.Ask(t.Context(), request)
	if pause, _ := errors.AsType[*engine.Pause](err); pause == nil || pause.Reason != engine.OverBudget || len(calls) != 1 || calls[0].Unsettled != worst {
		t.Errorf("got %+v, %v", calls, err)
	}
}

func TestARedirectDoesNotCarryTheKeyElsewhere(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("followed") }))
	defer elsewhere.Close()
	if _, _, err := modelOn(t, http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect), engine.Dollar).Ask(t.Context(), request); err == nil {
		t.Error("no error")
	}
}

func TestConcurrentCallsStopUnderTheCap(t *testing.T) {
	const limit = 3 * worst
	model := modelOn(t, inTurn(fake.Reply{Text: strings.Repeat("x", 1000)}), limit)
	var spent atomic.Int64
	var seats sync.WaitGroup
	for range 6 {
		seats.Go(func() {
			for {
				_, calls, err := model.Ask(t.Context(), request)
				if err != nil {
					return
				}
				spent.Add(int64(calls[0].Cost))
			}
		})
	}
	if seats.Wait(); spent.Load() > limit || spent.Load() <= limit-worst {
		t.Errorf("spent %d of %d", spent.Load(), limit)
	}
}
