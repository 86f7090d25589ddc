package roster_test

import (
	"strings"
	"testing"

	"stiny/ai/roster"
)

func TestAPlayerIsSpelledOutAndReadsBack(t *testing.T) {
	for text, want := range map[string]string{
		"Bot:Random":                   "bot:random",
		"gemini:gemini-3.5-flash-lite": "gemini:gemini-3.5-flash-lite?mind=basic&thinking=minimal",
		"gemini:gemini-3.8-flash?thinking=high&mind=basic": "gemini:gemini-3.8-flash?mind=basic&thinking=high",
	} {
		spec, err := roster.Parse(text)
		if back, _ := roster.Parse(spec.String()); err != nil || spec.String() != want || back != spec {
			t.Errorf("%q: got %q, %v", text, spec, err)
		}
	}
}

func TestAnUnknownPlayerOrOptionIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"bot:clever":           `no player "bot:clever"`,
		"bot:greedy?mind=full": "no player",
		"":                     "no player",
		"gemini:gemini-99":     "no price is known",
		"gemini:gemini-3.8-flash?thinking=minimal": `no option "thinking=minimal"`,
		"gemini:gemini-3.8-flash?url=elsewhere":    `no option "url=elsewhere"`,
	} {
		if _, err := roster.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
