package llm_test

import (
	"testing"
	"time"

	"stiny/ai/llm"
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
		if got := llm.Catalogue()[c.model].Tariff.Cost(tokens, testenv.Must(time.Parse(time.RFC3339, c.at))); got != c.want*microdollar {
			t.Errorf("%s at %s: got %d", c.model, c.at, got)
		}
	}
}
