package roster_test

import (
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/tools/testenv"
)

// No test here makes a request.

func TestOllamaHostIsReadInEveryFormThatOllamaTakes(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "for another provider")
	for host, want := range map[string]string{
		"":                           "http://127.0.0.1:11434/v1",
		"0.0.0.0":                    "http://127.0.0.1:11434/v1",
		":8080":                      "http://127.0.0.1:8080/v1",
		"[::1]:8080":                 "http://[::1]:8080/v1",
		"localhost":                  "http://localhost:11434/v1",
		"https://localhost/llm/":     "https://localhost/llm/v1",
		"http://localhost:11434/v1/": "http://localhost:11434/v1",
	} {
		t.Setenv("OLLAMA_HOST", " "+host+"\r")
		if e := roster.Ollama.Endpoint(); e.URL != want || e.Key != "" {
			t.Errorf("%q: got %+v", host, e)
		}
	}
}

func TestAModelIsSeatedOnlyIfItIsFreeOrItsPriceIsKnown(t *testing.T) {
	keyring.MockInit()
	desk := &roster.Desk{Prices: map[engine.ModelID]engine.Tariff{"priced": {{Input: 1}}}}
	for _, c := range []struct{ player, url, key, refusal string }{
		{"ollama:any", "", "k", ""},
		{"openai:any", "http://localhost:1/v1", "", ""},
		{"openai:priced", "https://models.invalid/v1", "k", ""},
		{"openai:any", "http://localhost:1/v1", "k", "stiny price any"},
		{"openai:any", "https://models.invalid/v1", "", "stiny price any"},
		{"openai:priced", "", "", "set OPENAI_API_KEY"},
		{"openai:priced", "localhost:1", "", "OPENAI_BASE_URL is not a web address"},
		{"openai:priced", "http://localhost:1/v1", "two\nlines", "copy the key again"},
	} {
		t.Setenv("OLLAMA_HOST", "127.0.0.1:1")
		t.Setenv("OPENAI_BASE_URL", c.url)
		t.Setenv("OPENAI_API_KEY", c.key)
		_, err := testenv.Must(roster.Parse(c.player)).Player(roster.Seating{Desk: desk})
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
