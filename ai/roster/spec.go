// Package roster turns the names of players, as typed on a command line, into
// players.
package roster

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/castle"
)

// Kind is what sort of player a spec names.
type Kind string

// The kinds of players.
const (
	Human  Kind = "human"
	Bot    Kind = "bot"
	Gemini Kind = "gemini"
	OpenAI Kind = "openai"
	Ollama Kind = "ollama"
	// Outside is an agent that connects over MCP.
	Outside Kind = "mcp"
)

// Providers lists the kinds that are models.
var Providers = []Kind{Gemini, OpenAI, Ollama}

// BotName names a scripted player.
type BotName string

// The bots.
const (
	Random  BotName = "random"
	Greedy  BotName = "greedy"
	Camper  BotName = "camper"
	Planner BotName = "planner"
)

// Bots lists them.
var Bots = []BotName{Planner, Greedy, Camper, Random}

// BotsOf lists those that play a game.
func BotsOf(game engine.GameID) []BotName {
	if game == castle.ID {
		return []BotName{Planner, Random}
	}
	return Bots
}

// Spec is a checked name of a player.
type Spec struct {
	Kind Kind

	Bot   BotName
	Level bot.Level
	// Without is a special action that a planner does without.
	Without bot.Ability
	Post    bot.Post

	Model     engine.ModelID
	Thinking  llm.Thinking
	MaxOutput int32
	Mind      agent.Mind
	// Prompt is a file of instructions in place of the usual ones.
	Prompt string
}

// Default is the best bot, which is free.
var Default = Spec{Kind: Bot, Bot: Planner, Level: bot.Hard}

// String spells out every setting of a model, in a form that Parse reads.
func (s Spec) String() string {
	name, options := string(s.Kind), []string{}
	set := func(key, value, usual string) {
		if value != "" && value != usual {
			options = append(options, key+"="+value)
		}
	}
	if s.Kind != Human && s.Kind != Outside {
		name += ":" + string(s.Bot) + string(s.Model)
	}
	set("level", string(s.Level), string(bot.Hard))
	set("without", string(s.Without), "")
	set("post", string(s.Post), "")
	set("mind", string(s.Mind.Name), "")
	usual := minds[s.Mind.Name]
	for _, part := range agent.Parts {
		set(string(part), switches[*s.Mind.Switch(part)], switches[*usual.Switch(part)])
	}
	set("prompt", s.Prompt, "")
	set("thinking", string(s.Thinking), "")
	set("max_output", fmt.Sprint(s.MaxOutput), "0")
	slices.Sort(options)
	return strings.TrimSuffix(name+"?"+strings.Join(options, "&"), "?")
}

var (
	minds    = map[agent.MindName]agent.Mind{agent.BasicMind: agent.Basic, agent.FullMind: agent.Full}
	switches = map[bool]string{true: "on", false: "off"}
)

// Short leaves out the settings that a model has anyway.
func (s Spec) Short() string {
	head, query, _ := strings.Cut(s.String(), "?")
	plain, _ := Parse(head)
	_, usual, _ := strings.Cut(plain.String(), "?")
	options := slices.DeleteFunc(strings.Split(query, "&"), func(option string) bool { return slices.Contains(strings.Split(usual, "&"), option) })
	return strings.TrimSuffix(head+"?"+strings.Join(options, "&"), "?")
}

// KindOf is empty for a name that is no player's.
func KindOf(player string) Kind {
	spec, _ := Parse(player)
	return spec.Kind
}

// modelName keeps a name from climbing out of the path of a request.
var modelName = regexp.MustCompile(`^[\w@][\w@.:+-]*(/[\w@][\w@.:+-]*)*$`)

// Parse reads a name such as bot:greedy or gemini:MODEL?thinking=low.
func Parse(text string) (Spec, error) {
	head, query, _ := strings.Cut(strings.TrimSpace(text), "?")
	kind, name, _ := strings.Cut(head, ":")
	spec := Spec{Kind: Kind(strings.ToLower(kind))}
	switch {
	case spec.Kind == Human && name == "":
	case spec.Kind == Outside && name == "":
		spec.Mind = agent.Full
	case spec.Kind == Bot && slices.Contains(Bots, BotName(strings.ToLower(name))):
		if spec.Bot = BotName(strings.ToLower(name)); spec.Bot == Planner {
			spec = Default
		}
	case slices.Contains(Providers, spec.Kind) && modelName.MatchString(name) && len(name) <= 200:
		if spec.Kind == Gemini {
			name = strings.ToLower(name)
		}
		spec.Model, spec.MaxOutput, spec.Mind = engine.ModelID(name), agent.MaxOutput, agent.Full
		if listing, listed := llm.Catalogue()[spec.Model]; listed {
			spec.Thinking = listing.Thinking[0]
		}
	default:
		return Spec{}, fmt.Errorf("there is no player %q; use bot:planner, greedy, camper or random, or gemini:MODEL, openai:MODEL or ollama:MODEL", text)
	}
	options := url.Values{}
	for option := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		key, value, _ := strings.Cut(option, "=")
		if key = strings.ToLower(key); key != "prompt" {
			value = strings.ToLower(value)
		}
		options.Add(key, value)
	}
	// The mind comes first, since the switches change it.
	for _, key := range append([]string{"mind"}, slices.DeleteFunc(slices.Sorted(maps.Keys(options)), func(key string) bool { return key == "mind" })...) {
		if value := strings.Join(options[key], ","); options.Has(key) && !spec.set(key, value) {
			return Spec{}, fmt.Errorf("%s has no option %q; %s", head, key+"="+value, spec.offers())
		}
	}
	return spec, nil
}

// ModelOf takes the provider off a model's name, if it has one.
func ModelOf(name engine.ModelID) engine.ModelID {
	spec, _ := Parse(string(name))
	return cmp.Or(spec.Model, name)
}

// ThinkingLevels lists what a model can be asked for.
func (s Spec) ThinkingLevels() []llm.Thinking {
	if listing, listed := llm.Catalogue()[s.Model]; listed {
		return listing.Thinking
	}
	return llm.ThinkingLevels
}

const fewestTokens, mostTokens = 64, 65_536

func (s *Spec) set(key, value string) bool {
	switch {
	case s.Bot == Planner && key == "level":
		s.Level = bot.Level(value)
		return slices.Contains(bot.Levels, s.Level)
	case s.Bot == Planner && key == "without":
		s.Without = bot.Ability(value)
		return slices.Contains(bot.Abilities, s.Without)
	case s.Bot == Camper && key == "post":
		s.Post = bot.Post(value)
		return slices.Contains(bot.Posts, s.Post)
	case s.Mind.Name == "" || s.Kind == Outside && (key == "thinking" || key == "max_output"):
		return false
	case key == "thinking":
		s.Thinking = llm.Thinking(value)
		return slices.Contains(s.ThinkingLevels(), s.Thinking)
	case key == "max_output":
		tokens, _ := strconv.ParseInt(value, 10, 32)
		s.MaxOutput = int32(tokens)
		return tokens >= fewestTokens && tokens <= mostTokens
	case key == "prompt":
		s.Prompt = value
		return value != ""
	case key == "mind":
		s.Mind = minds[agent.MindName(value)]
		return s.Mind.Name != ""
	}
	part := s.Mind.Switch(agent.Part(key))
	if part != nil {
		*part = value == switches[true]
	}
	return part != nil && value == switches[*part]
}

func (s Spec) offers() string {
	switch {
	case s.Bot == Planner:
		return fmt.Sprintf("it takes level= with one of %v, and without= with one of %v", bot.Levels, bot.Abilities)
	case s.Bot == Camper:
		return fmt.Sprintf("it takes post= with one of %v", bot.Posts)
	case s.Model == "" && s.Kind != Outside:
		return "it takes none"
	}
	return fmt.Sprintf("it takes mind=full or basic, each of %v with =on or =off, prompt=FILE, max_output= from %d to %d, and thinking= with one of %v", agent.Parts, fewestTokens, mostTokens, s.ThinkingLevels())
}
