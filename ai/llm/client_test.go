package llm_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"stiny/ai/llm"
	"stiny/ai/llm/anthropic"
	"stiny/ai/llm/gemini"
	"stiny/ai/llm/ollama"
	"stiny/ai/llm/openai"
	"stiny/engine"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

const key = "planted-key-0123456789"

var (
	prompt = llm.Prompt{System: "rules...", User: "observation."}
	tariff = engine.Tariff{{Input: engine.Dollar, Cached: engine.Dollar / 10, Output: 10 * engine.Dollar}}
)

// worst is the prompt's 20 bytes and 64 of framing at $1, and 1,000 tokens at $10.
const worst = 10_084_000

// sdk makes a real client for a server's address.
type sdk func(url string) llm.Client

func endpointAt(url string) llm.Endpoint {
	return llm.Endpoint{Provider: "P", URL: url, Key: key, URLName: "P_URL", KeyName: "P_KEY"}
}

func geminiSDK(url string) llm.Client { return testenv.Must(gemini.New(endpointAt(url))) }
func openAISDK(url string) llm.Client { return openai.New(endpointAt(url + "/v1")) }

func anthropicSDK(url string) llm.Client { return anthropic.New(endpointAt(url)) }
func ollamaAPI(url string) llm.Client    { return ollama.New(endpointAt(url)) }

func withEachSDK(t *testing.T, test func(*testing.T, sdk)) {
	t.Run("gemini", func(t *testing.T) { test(t, geminiSDK) })
	t.Run("openai", func(t *testing.T) { test(t, openAISDK) })
	t.Run("anthropic", func(t *testing.T) { test(t, anthropicSDK) })
}

// withEachClient adds the one that has no cache, no filter and no SDK.
func withEachClient(t *testing.T, test func(*testing.T, sdk)) {
	withEachSDK(t, test)
	t.Run("ollama", func(t *testing.T) { test(t, ollamaAPI) })
}

// model is served by a handler, and has a dollar to spend.
func (s sdk) model(t *testing.T, handler http.Handler) *llm.Model {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return modelOf(s(server.URL), dollarIn(t.TempDir()))
}

func modelOf(client llm.Client, budget *llm.Budget) *llm.Model {
	return &llm.Model{
		ID: "m", Options: llm.Options{Thinking: "low", MaxOutput: 1000}, Endpoint: endpointAt(""), Client: client,
		Gate: llm.NewGate(16, 0), Health: llm.NewHealth(0), Tariff: tariff, Budget: budget, Backoff: time.Millisecond,
	}
}

// inTurn answers with each reply, and repeats the last.
func inTurn(replies ...fake.Reply) *fake.Server {
	var asked atomic.Int32
	return &fake.Server{Script: func(fake.Request) fake.Reply {
		number := min(int(asked.Add(1)), len(replies))
		return replies[number-1]
	}}
}

// answering gives every request one status and one body, which it calls JSON.
func answering(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

const fatal engine.Reason = "fatal"

// stopOf is the reason of a pause, fatal for another error, and empty for none.
func stopOf(err error) engine.Reason {
	if pause, paused := errors.AsType[*engine.Pause](err); paused {
		return pause.Reason
	}
	if err != nil {
		return fatal
	}
	return ""
}

func unsettledIn(calls []engine.Call) (total engine.Money) {
	for _, call := range calls {
		total += call.Unsettled
	}
	return total
}

func TestACallIsSentWholeAndChargedByItsUsage(t *testing.T) {
	t.Setenv("GOOGLE_API_KEY", "another-account")
	t.Setenv("OPENAI_API_KEY", "another-account")
	t.Setenv("ANTHROPIC_AUTH_TOKEN", "another-account")
	withEachSDK(t, func(t *testing.T, s sdk) {
		server := inTurn(fake.Reply{Text: "12345678", Cached: 3})
		response, calls, err := s.model(t, server).Ask(t.Context(), prompt)
		want := fake.Request{Model: "m", Key: key, System: prompt.System, User: prompt.User, MaxOutput: 1000, ThinkingLevel: "low"}
		if err != nil || response.Text != "12345678" || server.Requests()[0] != want {
			t.Fatalf("got %+v, %v for %+v", response, err, server.Requests())
		}
		if sent := server.Traffic()[0]; strings.Contains(sent, "another-account") {
			t.Fatalf("a key from the environment was sent: %s", sent)
		}
		// 2 tokens in at $1 and 3 cached at $0.10; 2 out and 20 of thinking at $10.
		call := calls[0]
		if call.Cost != 222_300 || call.Unsettled != 0 || call.ModelVersion != fake.Version || call.ResponseID != "fake-1" {
			t.Errorf("got %+v", call)
		}
	})
}

// outcome is how a question ended.
type outcome struct {
	calls     int
	unusable  engine.Reason
	stop      engine.Reason
	unsettled engine.Money
}

func outcomeOf(response llm.Response, calls []engine.Call, err error) outcome {
	return outcome{calls: len(calls), unusable: response.Unusable, stop: stopOf(err), unsettled: unsettledIn(calls)}
}

type replies = []fake.Reply

var waysOfFailing = map[string]struct {
	replies replies
	want    outcome
	// says is in the error of the first call.
	says string
}{
	"truncated":         {replies: replies{{Finish: "MAX_TOKENS"}}, want: outcome{calls: 1, unusable: engine.Truncated}},
	"blocked prompt":    {replies: replies{{Blocked: true}}, want: outcome{calls: 1, unusable: engine.Blocked}},
	"blocked reply":     {replies: replies{{Finish: "SAFETY"}}, want: outcome{calls: 1, unusable: engine.Blocked}},
	"no usage":          {replies: replies{{Text: "x", NoUsage: true}}, want: outcome{calls: 1, unsettled: worst}},
	"impossible usage":  {replies: replies{{Text: "x", Cached: -1}}, want: outcome{calls: 1, unsettled: worst}},
	"a gateway timeout": {replies: replies{{Status: 504}, {Text: "fine"}}, want: outcome{calls: 2, unsettled: worst}},
	"an outage":         {replies: replies{{Status: 503}}, want: outcome{calls: 4, stop: engine.Outage}},
	"a long delay":      {replies: replies{{Status: 429, RetryDelay: "3600s"}}, want: outcome{calls: 1, stop: engine.Outage}},
	"no credit, as 402": {replies: replies{{Status: 402}}, want: outcome{calls: 1, stop: engine.Outage}, says: "used up"},
	"a revoked key":     {replies: replies{{Status: 401}}, want: outcome{calls: 1, stop: fatal}, says: "check P_KEY"},
	"an unknown model":  {replies: replies{{Status: 404}}, want: outcome{calls: 1, stop: fatal}, says: "has no model m"},
	"an echoed key":     {replies: replies{{Text: key}}, want: outcome{calls: 1}},
	"passing errors": {
		replies: replies{{Status: 500}, {Status: 429, RetryDelay: "0.01s"}, {Status: 429}, {Text: "fine"}},
		want:    outcome{calls: 4},
		says:    "HTTP 500",
	},
	"a huge reply": {
		replies: replies{{Text: strings.Repeat("x", llm.LargestResponse)}, {Text: "fine"}},
		want:    outcome{calls: 2, unsettled: worst},
		says:    "limit of 1 MiB",
	},
	"an endless reply": {
		replies: replies{{Endless: true}},
		want:    outcome{calls: 4, stop: engine.Outage, unsettled: 4 * worst},
		says:    "limit of 1 MiB",
	},
	"a daily quota": {
		replies: replies{{Status: 429, RetryDelay: "1s", QuotaID: "RequestsPerDayPerModel"}},
		want:    outcome{calls: 1, stop: engine.Outage},
		says:    "used up",
	},
	"no credit, as 429": {
		replies: replies{{Status: 429, Text: "Your prepayment credits are depleted."}},
		want:    outcome{calls: 1, stop: engine.Outage},
		says:    "used up",
	},
	"a wrong key": {
		replies: replies{{Status: 400, Text: "The key\n" + key + " is not valid."}},
		want:    outcome{calls: 1, stop: fatal},
		says:    "check P_KEY",
	},
}

func TestEachWayOfFailingIsToldApart(t *testing.T) {
	withEachSDK(t, func(t *testing.T, s sdk) {
		for name, way := range waysOfFailing {
			server := inTurn(way.replies...)
			response, calls, err := s.model(t, server).Ask(t.Context(), prompt)
			got := outcomeOf(response, calls, err)
			if got != way.want || len(server.Requests()) != way.want.calls || !strings.Contains(calls[0].Error, way.says) {
				t.Errorf("%s: got %+v, %v, %q", name, got, err, calls[0].Error)
			}
			if text := fmt.Sprint(response, calls, err); strings.Contains(text, key) || strings.Contains(text, "\n") {
				t.Errorf("%s: %q", name, text)
			}
		}
	})
}

func TestAGatewaysOddAnswersAreSortedByTheirStatusAndAreNeverMoves(t *testing.T) {
	bodies := []string{
		``, `{}`, `null`, `[]`, `<html>`,
		`{"error":"no"}`, `{"error":{"message":"no"}}`, `{"error":{"code":"no"}}`, `{"detail":"no"}`,
		`{"candidates":[null],"choices":[null]}`,
	}
	outcomes := map[int]outcome{
		http.StatusOK:              {stop: engine.Outage, calls: 4, unsettled: 4 * worst},
		http.StatusUnauthorized:    {stop: fatal, calls: 1},
		http.StatusPaymentRequired: {stop: engine.Outage, calls: 1},
		http.StatusTooManyRequests: {stop: engine.Outage, calls: 4},
	}
	withEachSDK(t, func(t *testing.T, s sdk) {
		for _, body := range bodies {
			for status, want := range outcomes {
				response, calls, err := s.model(t, answering(status, body)).Ask(t.Context(), prompt)
				if got := outcomeOf(response, calls, err); got != want {
					t.Errorf("%d %s: got %+v, %v", status, body, got, err)
				}
			}
		}
	})
}

func TestARetryWaitsAsLongAsTheServerAsks(t *testing.T) {
	withEachSDK(t, func(t *testing.T, s sdk) {
		_, calls, err := s.model(t, inTurn(fake.Reply{Status: 429, RetryDelay: "0.2s"}, fake.Reply{})).Ask(t.Context(), prompt)
		if err != nil || calls[1].At.Sub(calls[0].At) < 200*time.Millisecond {
			t.Errorf("got %+v, %v", calls, err)
		}
		for _, delay := range []string{"3600", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)} {
			_, calls, err = s.model(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Retry-After", delay)
				w.WriteHeader(http.StatusServiceUnavailable)
			})).Ask(t.Context(), prompt)
			if stopOf(err) != engine.Outage || len(calls) != 1 {
				t.Errorf("told to wait for %s: %d calls, %v", delay, len(calls), err)
			}
		}
	})
}

func TestALostReplyStaysUnsettledInTheLedger(t *testing.T) {
	withEachSDK(t, func(t *testing.T, s sdk) {
		for name, handler := range map[string]http.Handler{
			"a timeout":         inTurn(fake.Reply{Stall: true}),
			"a lost connection": http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }),
		} {
			book := ledgerIn(t.TempDir())
			model := s.model(t, handler)
			model.Timeout = 200 * time.Millisecond
			model.Budget = llm.NewCampaign(book, engine.Dollar).Budget(worst, 0)
			_, calls, err := model.Ask(t.Context(), prompt)
			account := testenv.Must(book.Accounts())["m"]
			if stopOf(err) != engine.OverBudget || len(calls) != 1 || calls[0].Unsettled != worst || account.Unsettled != worst {
				t.Errorf("%s: got %+v, %v, %+v", name, calls, err, account)
			}
		}
	})
}

func TestAServerThatIsDownCostsNothing(t *testing.T) {
	withEachSDK(t, func(t *testing.T, s sdk) {
		server := httptest.NewServer(nil)
		server.Close()
		model := s.model(t, nil)
		model.Client = s(server.URL)
		if _, calls, err := model.Ask(t.Context(), prompt); stopOf(err) != engine.Outage || len(calls) != 4 || unsettledIn(calls) != 0 {
			t.Errorf("got %+v, %v", calls, err)
		}
	})
}

func TestAnInterruptEndsTheWaitBetweenAttempts(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	model := sdk(geminiSDK).model(t, &fake.Server{Script: func(fake.Request) fake.Reply {
		cancel()
		return fake.Reply{Status: 500}
	}})
	model.Backoff = time.Hour
	if _, calls, err := model.Ask(ctx, prompt); !errors.Is(err, context.Canceled) || len(calls) != 1 {
		t.Errorf("got %+v, %v", calls, err)
	}
}

func TestARedirectDoesNotCarryTheKeyElsewhere(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("followed") }))
	defer elsewhere.Close()
	withEachClient(t, func(t *testing.T, s sdk) {
		_, _, err := s.model(t, http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect)).Ask(t.Context(), prompt)
		if stopOf(err) != fatal || !strings.Contains(err.Error(), "P_URL") {
			t.Errorf("got %v", err)
		}
	})
}

func TestASchemaArrivesWithTheOrderOfItsProperties(t *testing.T) {
	asked := prompt
	object := llm.Object(llm.Property{Name: "z", Schema: llm.Text("x")}, llm.Property{Name: "a", Schema: llm.Text()})
	asked.Schema = &llm.Schema{AnyOf: []*llm.Schema{object}}
	const inOrder = `{"anyOf":[{"type":"object","properties":{"z":{"type":"string","enum":["x"]},"a":{"type":"string"}},` +
		`"required":["z","a"],"additionalProperties":false}]}`
	for _, c := range []struct {
		s    sdk
		want string
	}{{geminiSDK, `"propertyOrdering":["z","a"]`}, {openAISDK, inOrder}, {anthropicSDK, inOrder}, {ollamaAPI, inOrder}} {
		server := inTurn(fake.Reply{})
		_, _, err := c.s.model(t, server).Ask(t.Context(), asked)
		if err != nil || !strings.Contains(server.Requests()[0].Schema, c.want) {
			t.Errorf("got %v for %+v", err, server.Requests())
		}
	}
}

func TestAServerThatLacksSchemasIsAskedWithoutFromThenOn(t *testing.T) {
	withEachClient(t, func(t *testing.T, s sdk) {
		server := &fake.Server{Script: func(r fake.Request) fake.Reply {
			if r.Schema != "" {
				return fake.Reply{Status: 400, Text: "A response schema is not supported."}
			}
			return fake.Reply{Text: "fine"}
		}}
		model := s.model(t, server)
		asked := prompt
		asked.Schema = llm.Text()
		for _, want := range []int{2, 1} {
			response, calls, err := model.Ask(t.Context(), asked)
			if err != nil || response.Text != "fine" || len(calls) != want || unsettledIn(calls) != 0 {
				t.Errorf("got %+v, %v", calls, err)
			}
		}
		refusesAll := inTurn(fake.Reply{Status: 400, Text: "No schema, and no max_completion_tokens."})
		_, calls, err := s.model(t, refusesAll).Ask(t.Context(), asked)
		if stopOf(err) != fatal || len(calls) > 4 {
			t.Errorf("a server that refuses every form: %v after %d calls", err, len(calls))
		}
	})
}

func TestAnOpenAIRequestIsSimplifiedUntilItIsTaken(t *testing.T) {
	good := inTurn(fake.Reply{Text: "fine"})
	model := sdk(openAISDK).model(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := string(testenv.Must(io.ReadAll(r.Body)))
		r.Body = io.NopCloser(strings.NewReader(body))
		switch {
		case strings.Contains(body, `"max_tokens"`):
			http.Error(w, `{"error":{"message":"Use max_completion_tokens instead."}}`, http.StatusBadRequest)
		case strings.Contains(body, "response_format"):
			http.Error(w, `{"detail":"response_format is not known"}`, http.StatusUnprocessableEntity)
		default:
			good.ServeHTTP(w, r)
		}
	}))
	asked := prompt
	asked.Schema = llm.Text()
	if _, calls, err := model.Ask(t.Context(), asked); err != nil || len(calls) != 4 || good.Requests()[0].MaxOutput != 1000 {
		t.Errorf("got %+v, %v", calls, err)
	}
}

func TestARoutersFailureInAGoodAnswerIsNoMove(t *testing.T) {
	for body, attempts := range map[string]int{
		`{"error":{"code":402,"message":"Insufficient credits"}}`:                                        1,
		`{"choices":[{"finish_reason":"error","message":{"content":"{\"action\":{\"type\":\"wait\""}}]}`: 4,
	} {
		response, calls, err := sdk(openAISDK).model(t, answering(http.StatusOK, body)).Ask(t.Context(), prompt)
		if stopOf(err) != engine.Outage || len(calls) != attempts || response.Text != "" {
			t.Errorf("%s: got %+v, %v", body, calls, err)
		}
	}
}

func TestModelsAreListed(t *testing.T) {
	withEachClient(t, func(t *testing.T, s sdk) {
		if ids, err := s.model(t, &fake.Server{}).Client.Models(t.Context()); err != nil || len(ids) != 1 || ids[0].ID != fake.Version {
			t.Errorf("got %v, %v", ids, err)
		}
		null := answering(http.StatusOK, "null")
		if ids, _ := s.model(t, null).Client.Models(t.Context()); len(ids) > 0 {
			t.Errorf("got %v from nothing", ids)
		}
	})
}
