// Package roster makes players by name. A name as it is typed on a command line goes in, and out come a
// checked [Spec] and then the bot or the model that it stands for.
package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/llm"
	"stiny/ai/prices"
	"stiny/ai/provider"
	"stiny/engine"
	"stiny/engine/fault"
)

// Kind is what sort of player a spec names.
type Kind string

// The kinds of players.
const (
	Human Kind = "human"
	Bot   Kind = "bot"
	Model Kind = "model"
	// Outside is an agent that connects over MCP.
	Outside Kind = "mcp"
)

// Spec is a checked name of a player.
type Spec struct {
	Kind Kind

	Bot   bot.Name
	Level bot.Level
	// Choice is the bot's own option, if it is given.
	Choice bot.Choice

	// Provider need not be one that this user has, so that a stranger's run can be read.
	Provider  provider.Name
	Model     engine.ModelID
	Thinking  llm.Thinking
	MaxOutput int32
	// Temperature is sent only if it is given.
	Temperature      float64
	GivesTemperature bool

	Mind agent.Mind
	// Context is the ceiling of a prompt in tokens, or 0 for the game's own.
	Context int
	// Prompt is a file of instructions in place of the usual ones.
	Prompt string
}

// Default is the best bot, which is free.
var Default = Spec{Kind: Bot, Bot: bot.Planner, Level: bot.Hard}

// Name is the player without its options.
func (s Spec) Name() string {
	switch s.Kind {
	case Bot:
		return string(Bot) + ":" + string(s.Bot)
	case Model:
		return string(s.Provider) + ":" + string(s.Model)
	}
	return string(s.Kind)
}

// String spells out every setting of a model, in a form that [ParseRecorded] reads back.
func (s Spec) String() string { return joinName(s.Name(), s.spelledOptions()) }

// Short leaves out the settings that a model has anyway, in a form that [Parse] reads back.
func (s Spec) Short() string {
	plain, _ := Parse(s.Name())
	usual := plain.spelledOptions()
	options := slices.DeleteFunc(s.spelledOptions(), func(option string) bool { return slices.Contains(usual, option) })
	if s.Thinking == "" && plain.Thinking != "" {
		options = append(options, "thinking="+providersThinking)
	}
	return joinName(s.Name(), options)
}

func joinName(name string, options []string) string {
	if len(options) == 0 {
		return name
	}
	return name + "?" + strings.Join(options, "&")
}

// spelledOptions lists each setting as key=value, in the order of the keys.
func (s Spec) spelledOptions() []string {
	var options []string
	spell := func(key, value, usual string) {
		if value != "" && value != usual {
			options = append(options, key+"="+value)
		}
	}
	spell("level", string(s.Level), string(bot.Hard))
	spell(s.Choice.Key, s.Choice.Value, "")
	spell("mind", string(s.Mind.Name), "")
	usual := minds[s.Mind.Name]
	for _, part := range agent.Parts {
		spell(string(part), onOrOff(*s.Mind.Switch(part)), onOrOff(*usual.Switch(part)))
	}
	spell("prompt", s.Prompt, "")
	spell("context", strconv.Itoa(s.Context), "0")
	spell("thinking", string(s.Thinking), "")
	spell("max_output", strconv.Itoa(int(s.MaxOutput)), "0")
	if s.GivesTemperature {
		spell("temperature", strconv.FormatFloat(s.Temperature, 'f', -1, 64), "")
	}
	slices.Sort(options)
	return options
}

// ModelOptions are the settings that go with each request.
func (s Spec) ModelOptions() llm.Options {
	options := llm.Options{Thinking: s.Thinking, MaxOutput: s.MaxOutput}
	if s.GivesTemperature {
		options.Temperature = &s.Temperature
	}
	return options
}

// KindOf is empty for a name that is no player's.
func KindOf(player string) Kind {
	spec, _ := ParseRecorded(player)
	return spec.Kind
}

// modelName keeps a name from climbing out of the path of a request.
var modelName = regexp.MustCompile(`^[\w@~][\w@.:+-]*(/[\w@][\w@.:+-]*)*$`)

const longestModelName = 200

// Parse reads a name that a user gives, such as bot:greedy or gemini:MODEL?thinking=low. A model of
// the catalogue thinks as little as it can, unless it is told otherwise.
func Parse(text string) (Spec, error) {
	spec, query, err := parseName(text)
	if err != nil {
		return Spec{}, err
	}
	levels := llm.ThinkingLevels
	if listing, listed := prices.BuiltIn().Find(spec.Provider, spec.Model); listed {
		levels = listing.Thinking
		spec.Thinking = levels[0]
	}
	return spec.withQuery(query, levels)
}

// ParseRecorded reads a name that a run or a tournament has stored. It owes nothing to the
// catalogue, which may have changed since.
func ParseRecorded(text string) (Spec, error) {
	spec, query, err := parseName(text)
	if err != nil {
		return Spec{}, err
	}
	return spec.withQuery(query, llm.ThinkingLevels)
}

// parseName returns a player with its default settings, and the text of its options.
func parseName(text string) (spec Spec, query string, err error) {
	head, query, _ := strings.Cut(strings.TrimSpace(text), "?")
	prefix, name, _ := strings.Cut(head, ":")
	prefix = strings.ToLower(prefix)
	botName := bot.Name(strings.ToLower(name))
	kind := Kind(prefix)
	switch {
	case kind == Human && name == "":
		return Spec{Kind: Human}, query, nil
	case kind == Outside && name == "":
		return Spec{Kind: Outside, Mind: agent.Full}, query, nil
	case kind == Bot && botName == bot.Planner:
		return Default, query, nil
	case kind == Bot && len(botsNamed(botName)) > 0:
		return Spec{Kind: Bot, Bot: botName}, query, nil
	case provider.Name(prefix).Valid() && modelName.MatchString(name) && len(name) <= longestModelName:
		// Gemini's names are all in lower case, and it finds no other.
		if prefix == string(provider.Gemini) {
			name = strings.ToLower(name)
		}
		spec = Spec{Kind: Model, Provider: provider.Name(prefix), Model: engine.ModelID(name), MaxOutput: agent.MaxOutput, Mind: agent.Full}
		return spec, query, nil
	}
	const unknown = "there is no player %q; use %s, or PROVIDER:MODEL, such as gemini:gemini-3.5-flash-lite or ollama:qwen3.5:4b"
	return Spec{}, "", fault.New(unknown, text, botChoices())
}
