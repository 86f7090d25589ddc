package roster_test

import (
	"strings"
	"testing"

	"stiny/ai/roster"
)

func TestAPlayerIsSpelledOutAndReadsBack(t *testing.T) {
	for text, want := range map[string]string{
		"Bot:Random":                                       "bot:random",
		"bot:planner?level=hard":                           "bot:planner",
		"bot:planner?Level=Easy":                           "bot:planner?level=easy",
		"gemini:gemini-3.5-flash-lite":                     "gemini:gemini-3.5-flash-lite?max_output=4096&mind=full&thinking=minimal",
		"gemini:gemini-3.8-flash?thinking=high&mind=basic": "gemini:gemini-3.8-flash?max_output=4096&mind=basic&thinking=high",
		"openai:Vendor/Model-1.5:free?max_output=64":       "openai:Vendor/Model-1.5:free?max_output=64&mind=full",
		"ollama:smollm2:360m":                              "ollama:smollm2:360m?max_output=4096&mind=full",
		"ollama:m?Plans=OFF&hints=on":                      "ollama:m?max_output=4096&mind=full&plans=off",
		"ollama:m?hints=on&mind=basic":                     "ollama:m?hints=on&max_output=4096&mind=basic",
	} {
		spec, err := roster.Parse(text)
		if back, _ := roster.Parse(spec.String()); err != nil || spec.String() != want || back != spec {
			t.Errorf("%q: got %q, %v", text, spec, err)
		}
	}
}

func TestAnUnknownPlayerOrOptionIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"bot:clever":            `no player "bot:clever"`,
		"bot:greedy?mind=full":  "it takes none",
		"bot:planner?level=mad": "[easy normal hard]",
		"ollama:m?max_output=0": "from 64",
		"":                      "no player",
		"ollama:m?plans=no":     "=on or =off",
		"gemini:../files":       "no player",
		"gemini:gemini-3.8-flash?thinking=minimal": `no option "thinking=minimal"`,
		"gemini:gemini-3.8-flash?url=elsewhere":    `no option "url=elsewhere"`,
	} {
		if _, err := roster.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
