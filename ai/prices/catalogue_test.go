package prices_test

import (
	"testing"
	"time"

	"stiny/ai/prices"
	"stiny/ai/provider"
	"stiny/engine"
	"stiny/tools/testenv"
)

func TestCostsOnBothSidesOfEachPriceChange(t *testing.T) {
	// 6,000 fresh tokens in, 4,000 cached, and 1,000 out with the thinking.
	tokens := engine.Tokens{Prompt: 10_000, Cached: 4000, Output: 200, Thinking: 800}
	const microdollar = engine.Dollar / 1_000_000
	for _, c := range []struct {
		model engine.ModelID
		at    string
		want  engine.Money
	}{
		{"gemini-3.5-flash-lite", "2027-06-01T00:00:00Z", 1800 + 120 + 2500},
		{"gemini-3.8-flash", "2026-12-31T23:59:59Z", 4500 + 300 + 3750},
		{"gemini-3.8-flash", "2027-01-01T00:30:00+01:00", 4500 + 300 + 3750},
		{"gemini-3.8-flash", "2027-01-01T00:00:00Z", 9000 + 600 + 7500},
		{"gemini-4-argon", "2026-11-30T23:59:59Z", 12_000 + 400 + 10_000},
		{"gemini-4-argon", "2026-12-01T00:00:00Z", 24_000 + 800 + 20_000},
	} {
		tariff := prices.BuiltIn().Providers["gemini"][c.model].Tariff
		at := testenv.Must(time.Parse(time.RFC3339, c.at))
		if got := tariff.Cost(tokens, at); got != c.want*microdollar {
			t.Errorf("%s at %s: got %d", c.model, c.at, got)
		}
	}
}

func TestEveryListingHasAPriceAndItsLevelsOfThinking(t *testing.T) {
	for _, p := range provider.BuiltIn() {
		models := prices.BuiltIn().Providers[p.Name]
		if (len(models) > 0) != (p.PriceList != "") {
			t.Errorf("%s has %d prices", p.Name, len(models))
		}
		for model, listing := range models {
			price := listing.Tariff.At(time.Now())
			if price.Input == 0 || price.Output < price.Input || price.Cached > price.Input || len(listing.Thinking) == 0 {
				t.Errorf("%s: %+v", model, listing)
			}
		}
	}
}

func TestWritingToTheCacheIsPricedApart(t *testing.T) {
	tokens := engine.Tokens{Prompt: 3_000_000, Cached: 1_000_000, CacheWrite: 1_000_000}
	listed := prices.BuiltIn().Providers["anthropic"]["claude-sonnet-5-5"].Tariff
	own := engine.Tariff{{Input: 2 * engine.Dollar, Cached: engine.Dollar / 10}}
	for _, tariff := range []engine.Tariff{listed, own} {
		if got := tariff.Cost(tokens, time.Now()); got.Number() != "4.6" {
			t.Errorf("got %s", got)
		}
	}
}

func day(date string) time.Time { return testenv.Must(time.Parse(time.DateOnly, date)) }

func TestAFetchedPriceHoldsButUndoesNoDatedRise(t *testing.T) {
	const source = `{"other": 7, "google": {"models": {
		"gemini-4-argon": {"cost": {"input": 2, "output": 10}},
		"gemini-3.8-flash": {"cost": {"input": 1, "output": 5}},
		"gemini-3.5-flash-lite": {"cost": {"input": 0.1, "output": 1}},
		"Gemini-9": {"cost": {"input": 3, "output": 9}, "modalities": {"output": ["text"]}},
		"painter": {"cost": {"input": 3, "output": 9}, "modalities": {"output": ["image"]}},
		"unknown": {"cost": {"input": 0, "output": 0}}, "half": {"cost": {"input": 1}},
		"negative": {"cost": {"input": -1, "output": 1}}, "odd": {"cost": "free"}}}}`
	book := prices.Book{Fetched: testenv.Must(prices.ReadSource([]byte(source), "test", day("2026-12-10")))}
	for _, c := range []struct {
		model      engine.ModelID
		date, want string
	}{
		{"gemini-4-argon", "2026-12-20", "20"},
		{"gemini-3.8-flash", "2026-12-20", "5"},
		{"gemini-3.8-flash", "2027-01-01", "7.5"},
		{"gemini-3.5-flash-lite", "2026-12-20", "1"},
		{"gemini-9", "2026-12-20", "9"},
		{"gemini-4-neon", "2026-12-20", "15"},
	} {
		if quote, _ := book.Known("gemini", c.model); quote.Tariff.At(day(c.date)).Output.Number() != c.want {
			t.Errorf("%s on %s: %+v", c.model, c.date, quote)
		}
	}
	for _, model := range []engine.ModelID{"painter", "unknown", "half", "negative", "odd"} {
		if quote, known := book.Known("gemini", model); known {
			t.Errorf("%s: %+v", model, quote)
		}
	}
	book.Fetched.AsOf = day("2026-01-01")
	if quote, _ := book.Known("gemini", "gemini-3.5-flash-lite"); quote.Tariff[0].Output.Number() != "2.5" {
		t.Errorf("an older list outranks the built-in one: %+v", quote)
	}
}
