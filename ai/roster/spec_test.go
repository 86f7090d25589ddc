package roster_test

import (
	"slices"
	"strings"
	"testing"

	"stiny/ai"
	"stiny/ai/bot"
	"stiny/ai/games"
	"stiny/ai/roster"
)

func TestAPlayerIsSpelledOutAndReadsBack(t *testing.T) {
	for text, want := range map[string]string{
		"Bot:Random":                                 "bot:random",
		"bot:planner?level=hard":                     "bot:planner",
		"bot:planner?Level=Easy":                     "bot:planner?level=easy",
		"gemini:gemini-3.5-flash-lite":               "gemini:gemini-3.5-flash-lite?max_output=4096&mind=full&thinking=minimal",
		"openai:Vendor/Model-1.5:free?max_output=64": "openai:Vendor/Model-1.5:free?max_output=64&mind=full",
		"ollama:smollm2:360m":                        "ollama:smollm2:360m?max_output=4096&mind=full",
		"ollama:m?Plans=OFF&hints=on":                "ollama:m?max_output=4096&mind=full&plans=off",
		"Anthropic:claude-haiku-5-5?context=4000":    "anthropic:claude-haiku-5-5?context=4000&max_output=4096&mind=full&thinking=none",
		"my-box:m?temperature=0":                     "my-box:m?max_output=4096&mind=full&temperature=0",
		"openai:gpt-6-luna?thinking=default":         "openai:gpt-6-luna?max_output=4096&mind=full",
		"ollama:m?hints=on&mind=basic":               "ollama:m?hints=on&max_output=4096&mind=basic",

		"gemini:gemini-3.8-flash?thinking=high&mind=basic": "gemini:gemini-3.8-flash?max_output=4096&mind=basic&thinking=high",
	} {
		spec, err := roster.Parse(text)
		recorded, _ := roster.ParseRecorded(spec.String())
		typed, _ := roster.Parse(spec.Short())
		if err != nil || spec.String() != want || recorded != spec || typed != spec {
			t.Errorf("%q: got %q, %v", text, spec, err)
		}
	}
}

func TestAnUnknownPlayerOrOptionIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"bot:clever":               `no player "bot:clever"`,
		"bot:greedy?mind=full":     "it takes none",
		"bot:planner?level=mad":    "[easy normal hard]",
		"ollama:m?max_output=0":    "from 64",
		"":                         "no player",
		"ollama:m?plans=no":        "=on or =off",
		"ollama:m?context=10":      "context= from 1000",
		"ollama:m?temperature=nan": "temperature= from 0",
		"mcp?temperature=1":        "no option",
		"gemini:../files":          "no player",
		"gemini:gemini-3.8-flash?thinking=minimal": `no option "thinking=minimal"`,
		"gemini:gemini-3.8-flash?url=elsewhere":    `no option "url=elsewhere"`,
	} {
		if _, err := roster.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAnUnknownBotIsAnsweredWithTheBotsOfEveryGame(t *testing.T) {
	checkChoices := func(want string) {
		t.Helper()
		if _, err := roster.Parse("bot:clever"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v", err)
		}
	}
	checkChoices("use bot:planner, greedy, camper, hider, dasher or random, or PROVIDER:MODEL")

	listed := games.All
	t.Cleanup(func() { games.All = listed })
	games.All = append(slices.Clone(listed), ai.Descriptor{Game: "new", Bots: []bot.Kind{{Name: bot.Planner}, {Name: "lurker"}}})
	checkChoices("use bot:planner, greedy, camper, hider, dasher, random or lurker, or PROVIDER:MODEL")
}
