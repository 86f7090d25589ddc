package provider_test

import (
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"stiny/ai/provider"
	"stiny/tools/testenv"
)

// No test here makes a request.

func TestOllamaHostIsReadInEveryFormThatOllamaTakes(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "for another provider")
	for host, want := range map[string]string{
		"":                       "http://127.0.0.1:11434",
		"0.0.0.0":                "http://127.0.0.1:11434",
		":8080":                  "http://127.0.0.1:8080",
		"[::1]:8080":             "http://[::1]:8080",
		"localhost":              "http://localhost:11434",
		"https://localhost/llm/": "https://localhost/llm/",
	} {
		t.Setenv("OLLAMA_HOST", " "+host+"\r")
		if e := testenv.Must(provider.BuiltIn().Find("ollama")).Endpoint(); e.URL != want || e.Key != "" {
			t.Errorf("%q: got %+v", host, e)
		}
	}
}

func TestAnEntryThatMovesAProviderTakesNeitherItsKeyNorItsVariable(t *testing.T) {
	keyring.MockInit()
	t.Setenv("OPENROUTER_API_KEY", "for the real one")
	t.Setenv("LMSTUDIO_BASE_URL", "http://localhost:2/v1")
	table := testenv.Must(provider.With([]provider.Custom{
		{Name: "OpenRouter", Kind: "OpenAI", URL: " http://localhost:1/v1"},
		{Name: "lmstudio", Kind: "openai", URL: "http://localhost:1/v1"},
	}))
	router := testenv.Must(table.Find("openrouter"))
	studio := testenv.Must(table.Find("lmstudio"))
	if e := router.Endpoint(); e.Key != "" || e.URL != "http://localhost:1/v1" || len(table) != len(provider.BuiltIn()) {
		t.Errorf("got %+v", e)
	}
	if e := studio.Endpoint(); e.URL != "http://localhost:1/v1" || !studio.Free {
		t.Errorf("got %+v", e)
	}
}

func TestABadEntryIsRefusedByName(t *testing.T) {
	const (
		url = "http://localhost:1"
		key = "gsk_0123456789abcdefghijKLMNOPQRSTUV"
	)
	for want, entries := range map[string][]provider.Custom{
		"needs a name":           {{Name: "bot", Kind: "openai", URL: url}},
		"needs a name of":        {{Name: "my box", Kind: "openai", URL: url}},
		"needs a kind":           {{Name: "box", URL: url}},
		"needs a url":            {{Name: "box", Kind: "ollama"}},
		"needs a url like":       {{Name: "box", Kind: "openai", URL: "localhost:1"}},
		"and not the key":        {{Name: "box", Kind: "openai", URL: url, KeyVariable: key}},
		"the name of a variable": {{Name: "box", Kind: "openai", URL: url, KeyVariable: "sk-" + key}},
		"two [[provider]]":       {{Name: "box", Kind: "openai", URL: url}, {Name: "Box", Kind: "openai", URL: url}},
	} {
		if _, err := provider.With(entries); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), key) {
			t.Errorf("%s: got %v", want, err)
		}
	}
}
