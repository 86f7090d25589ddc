package roster

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/llm"
	"stiny/engine/fault"
)

// The limits of a model's options. Longer prompts than mostContext cost more for each token.
const (
	fewestOutput    = 64
	mostOutput      = 65_536
	fewestContext   = 1000
	mostContext     = 64_000
	mostTemperature = 2
)

// providersThinking leaves the level to the provider.
const providersThinking = "default"

var minds = map[agent.MindName]agent.Mind{agent.BasicMind: agent.Basic, agent.FullMind: agent.Full}

// The values of a mind's switches.
const (
	switchedOn  = "on"
	switchedOff = "off"
)

func onOrOff(on bool) string {
	if on {
		return switchedOn
	}
	return switchedOff
}

// withQuery applies the options after a name's question mark. The levels are those of thinking that a model accepts.
func (s Spec) withQuery(query string, levels []llm.Thinking) (Spec, error) {
	options := splitQuery(query)
	keys := slices.Sorted(maps.Keys(options))
	// The mind comes first, since the switches change it.
	if i := slices.Index(keys, "mind"); i > 0 {
		keys[0], keys[i] = keys[i], keys[0]
	}
	for _, key := range keys {
		value := strings.Join(options[key], ",")
		if !s.set(key, value, levels) {
			return Spec{}, fault.New("%s has no option %q; %s", s.Name(), key+"="+value, errors.New(s.describeOptions(levels)))
		}
	}
	return s, nil
}

// splitQuery puts all in lower case but the path of a prompt file. It decodes no escapes, so a path is taken as it is typed.
func splitQuery(query string) url.Values {
	options := url.Values{}
	for option := range strings.SplitSeq(query, "&") {
		if option == "" {
			continue
		}
		key, value, _ := strings.Cut(option, "=")
		key = strings.ToLower(key)
		if key != "prompt" {
			value = strings.ToLower(value)
		}
		options.Add(key, value)
	}
	return options
}

// set applies one option. It is false if the player has no such option, or the value is not allowed.
func (s *Spec) set(key, value string, levels []llm.Thinking) bool {
	switch s.Kind {
	case Bot:
		return s.setForBot(key, value)
	case Model:
		return s.setForModel(key, value, levels)
	case Outside:
		return s.setForMind(key, value)
	}
	return false
}

func (s *Spec) setForBot(key, value string) bool {
	if s.Bot == bot.Planner && key == "level" {
		s.Level = bot.Level(value)
		return slices.Contains(bot.Levels, s.Level)
	}
	s.Choice = bot.Choice{Key: key, Value: value}
	takesIt := func(kind bot.Kind) bool { return kind.Takes(s.Choice) }
	return key != "" && slices.ContainsFunc(botsNamed(s.Bot), takesIt)
}

func (s *Spec) setForModel(key, value string, levels []llm.Thinking) bool {
	switch key {
	case "thinking":
		if value == providersThinking {
			s.Thinking = ""
			return true
		}
		s.Thinking = llm.Thinking(value)
		return slices.Contains(levels, s.Thinking)
	case "max_output":
		tokens, _ := strconv.ParseInt(value, 10, 32)
		s.MaxOutput = int32(tokens)
		return tokens >= fewestOutput && tokens <= mostOutput
	case "temperature":
		temperature, err := strconv.ParseFloat(value, 64)
		s.Temperature = temperature
		s.GivesTemperature = true
		return err == nil && temperature >= 0 && temperature <= mostTemperature
	}
	return s.setForMind(key, value)
}

func (s *Spec) setForMind(key, value string) bool {
	switch key {
	case "prompt":
		s.Prompt = value
		return value != ""
	case "mind":
		s.Mind = minds[agent.MindName(value)]
		return s.Mind.Name != ""
	case "context":
		s.Context, _ = strconv.Atoi(value)
		return s.Context >= fewestContext && s.Context <= mostContext
	}
	part := s.Mind.Switch(agent.Part(key))
	if part == nil {
		return false
	}
	*part = value == switchedOn
	return value == switchedOn || value == switchedOff
}

// describeOptions ends the message that refuses one.
func (s Spec) describeOptions(levels []llm.Thinking) string {
	mind := fmt.Sprintf("it takes mind=full or basic, each of %v with =on or =off, prompt=FILE, context= from %d to %d",
		agent.Parts, fewestContext, mostContext)
	switch s.Kind {
	case Bot:
		return optionsOfBot(s.Bot)
	case Outside:
		return mind
	case Model:
		return fmt.Sprintf("%s, max_output= from %d to %d, temperature= from 0 to %d, and thinking= with %s or one of %v",
			mind, fewestOutput, mostOutput, mostTemperature, providersThinking, levels)
	}
	return "it takes none"
}
