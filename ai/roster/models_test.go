package roster_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"stiny/ai/ledger"
	"stiny/ai/prices"
	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/tools/testenv"
)

// No test here makes a request.

func TestAModelIsSeatedOnlyIfItIsFreeOrItsPriceIsKnown(t *testing.T) {
	keyring.MockInit()
	price := engine.Price{Input: 1}
	own := []prices.Own{{Model: "priced", Price: price}, {Provider: "openai", Model: "scoped", Price: price}}
	models := &roster.Models{
		Providers: provider.BuiltIn(),
		Prices:    prices.Book{Own: own},
		Ledger:    ledger.At(filepath.Join(t.TempDir(), "ledger")),
	}
	for _, c := range []struct {
		player, url, key, refusal string
		paid                      bool
	}{
		{player: "ollama:any", key: "k"},
		{player: "ollama:scoped"},
		{player: "ollama:priced", paid: true},
		{player: "ollama:big:120b-cloud", refusal: "Ollama's cloud"},
		{player: "lmstudio:openai/gpt-oss-120b"},
		{player: "openai:any", url: "http://localhost:1/v1"},
		{player: "openai:openai/gpt-oss-120b", url: "http://localhost:1/v1"},
		{player: "openai:gpt-6-luna", url: "http://localhost:1/v1", paid: true},
		{player: "openai:big:cloud", url: "http://localhost:1/v1", refusal: "Ollama's cloud"},
		{player: "openai:priced", url: "https://models.invalid/v1", key: "k", paid: true},
		{player: "openai:scoped", url: "https://models.invalid/v1", key: "k", paid: true},
		{player: "openai:any", url: "http://localhost:1/v1", key: "k", refusal: "stiny price any"},
		{player: "openai:any", url: "https://models.invalid/v1", refusal: "stiny price any"},
		{player: "openai:priced", refusal: "set OPENAI_API_KEY"},
		{player: "openai:priced", url: "localhost:1", refusal: "OPENAI_BASE_URL is not a web address"},
		{player: "openai:priced", url: "http://localhost:1/v1", key: "two\nlines", refusal: "copy the key again"},
		{player: "gemeni:any", refusal: `no provider "gemeni"; use gemini, openai`},
	} {
		t.Setenv("OLLAMA_HOST", "127.0.0.1:1")
		t.Setenv("OPENAI_BASE_URL", c.url)
		t.Setenv("OPENAI_API_KEY", c.key)
		model, err := models.Model(testenv.Must(roster.Parse(c.player)), nil)
		switch {
		case c.refusal != "":
			if err == nil || !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("%+v: got %v", c, err)
			}
		case err != nil:
			t.Errorf("%+v: got %v", c, err)
		case (len(model.Tariff) > 0) != c.paid:
			t.Errorf("%+v: its tariff is %v", c, model.Tariff)
		}
	}
}
