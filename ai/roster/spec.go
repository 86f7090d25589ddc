// Package roster turns the names of players, as typed on a command line, into
// players.
package roster

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"stiny/ai/llm"
	"stiny/engine"
)

// Kind is what sort of player a spec names.
type Kind string

// The kinds of players.
const (
	Human  Kind = "human"
	Bot    Kind = "bot"
	Gemini Kind = "gemini"
)

// BotName names a scripted player.
type BotName string

// The bots.
const (
	Random BotName = "random"
	Greedy BotName = "greedy"
)

// Mind is how a model player is prompted.
type Mind string

// Basic shows a model the present and short windows of the past.
const Basic Mind = "basic"

// Spec is a checked name of a player.
type Spec struct {
	Kind     Kind
	Bot      BotName
	Model    engine.ModelID
	Thinking llm.Thinking
	Mind     Mind
}

// Default is the best bot, which is free.
var Default = Spec{Kind: Bot, Bot: Greedy}

// String spells out every setting, in a form that Parse reads.
func (s Spec) String() string {
	switch s.Kind {
	case Bot:
		return fmt.Sprintf("bot:%s", s.Bot)
	case Gemini:
		return fmt.Sprintf("gemini:%s?mind=%s&thinking=%s", s.Model, s.Mind, s.Thinking)
	}
	return string(s.Kind)
}

// Parse reads a name such as bot:greedy or gemini:MODEL?thinking=low.
func Parse(text string) (Spec, error) {
	head, query, _ := strings.Cut(strings.ToLower(strings.TrimSpace(text)), "?")
	kind, name, _ := strings.Cut(head, ":")
	switch {
	case Kind(kind) == Gemini:
		return parseModel(engine.ModelID(name), query)
	case Kind(head) == Human && query == "":
		return Spec{Kind: Human}, nil
	case Kind(kind) == Bot && query == "" && slices.Contains([]BotName{Random, Greedy}, BotName(name)):
		return Spec{Kind: Bot, Bot: BotName(name)}, nil
	}
	return Spec{}, fmt.Errorf("there is no player %q; use bot:random, bot:greedy or gemini:MODEL", text)
}

func parseModel(model engine.ModelID, query string) (Spec, error) {
	listing, priced := llm.Catalogue()[model]
	if !priced {
		return Spec{}, fmt.Errorf("no price is known for the model %q, so its cost could not be capped; use one of %s",
			model, list(slices.Sorted(maps.Keys(llm.Catalogue()))))
	}
	spec := Spec{Kind: Gemini, Model: model, Thinking: listing.Thinking[0], Mind: Basic}
	options, err := url.ParseQuery(query)
	if err != nil {
		return Spec{}, fmt.Errorf("cannot read the options %q; write them like ?thinking=low&mind=basic", query)
	}
	for _, key := range slices.Sorted(maps.Keys(options)) {
		switch value := strings.Join(options[key], ","); {
		case key == "thinking" && slices.Contains(listing.Thinking, llm.Thinking(value)):
			spec.Thinking = llm.Thinking(value)
		case key == "mind" && Mind(value) == Basic:
		default:
			return Spec{}, fmt.Errorf("%s has no option %q; it takes mind=basic, and thinking= with one of %s", model, key+"="+value, list(listing.Thinking))
		}
	}
	return spec, nil
}

func list[Name ~string](names []Name) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return strings.Join(words, ", ")
}
