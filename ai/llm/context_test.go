package llm_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"stiny/ai/llm"
	"stiny/engine"
	"stiny/tools/fake"
)

func promptOf(bytes int) llm.Prompt {
	return llm.Prompt{System: "r", User: strings.Repeat("x", bytes-1)}
}

func TestTheSignsOfACutPrompt(t *testing.T) {
	type count struct{ bytes, tokens int }
	for name, c := range map[string]struct {
		counts    []count
		paid, cut bool
	}{
		"a whole prompt":                        {counts: []count{{20_000, 6700}}},
		"a whole prompt of a context's size":    {counts: []count{{16_384, 4096}, {16_400, 4100}, {12_000, 4096}}},
		"cut to the context":                    {counts: []count{{20_000, 4096}}, paid: true, cut: true},
		"cut to half of it":                     {counts: []count{{20_000, 2050}}, paid: true, cut: true},
		"two prompts cut by a little":           {counts: []count{{13_000, 4096}, {13_400, 4096}}, cut: true},
		"the middle taken out":                  {counts: []count{{20_000, 3000}}, cut: true},
		"a count that leaves the cache out":     {counts: []count{{20_000, 300}}},
		"a low count from a service that bills": {counts: []count{{20_000, 3000}}, paid: true},
	} {
		var next count
		client := stubClient(func() (llm.Response, error) {
			return llm.Response{Text: "fine", Usage: llm.Usage{Prompt: int64(next.tokens), Generated: 1}}, nil
		})
		model := modelOf(client, dollarIn(t.TempDir()))
		if !c.paid {
			model.Tariff = nil
		}
		var err error
		var calls []engine.Call
		for _, next = range c.counts {
			_, calls, err = model.Ask(t.Context(), promptOf(next.bytes))
		}
		stopped := stopOf(err) == fatal
		saysCut := strings.Contains(calls[0].Error, "cut the prompt")
		charged := calls[0].Cost > 0
		if stopped != c.cut || saysCut != c.cut || charged != c.paid {
			t.Errorf("%s: got %v, at %s", name, err, calls[0].Cost)
		}
	}
}

func TestOllamasContextHasRoomForThePromptAndTheReplyAndNeverShrinks(t *testing.T) {
	server := &fake.Server{ModelContext: 10_000, Script: func(fake.Request) fake.Reply { return fake.Reply{Text: "fine"} }}
	model := sdk(ollamaAPI).model(t, server)
	for i, c := range []struct{ bytes, context int }{{3000, 4096}, {12_000, 8192}, {3000, 8192}, {24_000, 10_000}} {
		if _, _, err := model.Ask(t.Context(), promptOf(c.bytes)); err != nil || server.Requests()[i].Context != c.context {
			t.Errorf("%d bytes: %v, with a context of %d", c.bytes, err, server.Requests()[i].Context)
		}
	}
	if sent := server.Traffic()[1]; !strings.Contains(sent, `"truncate":false,"shift":false`) {
		t.Errorf("it sent %.100s…%s", sent, sent[len(sent)-200:])
	}
	_, calls, err := model.Ask(t.Context(), promptOf(26_000))
	if failure, _ := errors.AsType[*llm.Failure](err); failure == nil || failure.Fits != 25_200 || len(calls) != 0 {
		t.Errorf("over the model's limit: %v after %d calls", err, len(calls))
	}
}

func TestOllamaIsAskedForMoreWhenAModelCountsMoreTokensThanWereGuessed(t *testing.T) {
	for name, small := range map[string]fake.Reply{
		"refused":     {Status: 400, Text: "the input length exceeds the context length"},
		"cut":         {Body: `{"message":{"content":"lost"},"done":true,"prompt_eval_count":4096,"eval_count":5}`},
		"crowded out": {Body: `{"message":{"content":"lo"},"done":true,"done_reason":"length","prompt_eval_count":4000,"eval_count":96}`},
	} {
		server := &fake.Server{Script: func(r fake.Request) fake.Reply {
			if r.Context == 4096 {
				return small
			}
			return fake.Reply{Text: "fine"}
		}}
		response, calls, err := sdk(ollamaAPI).model(t, server).Ask(t.Context(), promptOf(8000))
		if err != nil || response.Text != "fine" || len(calls) != 2 || calls[0].Error == "" {
			t.Errorf("%s: got %+v, %v", name, response, err)
		}
	}
}

func TestAModelThatOllamaPassesOnIsNotFreeUnderAnyName(t *testing.T) {
	model := sdk(ollamaAPI).model(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/api/show" {
			t.Errorf("it asked for %s", r.URL)
		}
		_, _ = io.WriteString(w, `{"remote_host":"https://models.invalid"}`)
	}))
	model.Tariff = nil
	if _, _, err := model.Ask(t.Context(), prompt); !strings.Contains(fmt.Sprint(err), "runs in Ollama's cloud") {
		t.Errorf("got %v", err)
	}
}
