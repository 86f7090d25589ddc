// Package bot is what the scripted players of all games share: their names, levels and options, and the
// one that plays any game at random. Like any player, a bot is given only its observation. It keeps
// nothing between turns, so a resumed match goes on exactly as an unbroken one.
package bot

import (
	"slices"

	"stiny/engine"
)

// Name is what follows "bot:" in a player's name.
type Name string

// Planner names each game's best bot, which plays unless the user chooses another.
const Planner Name = "planner"

// Level is how well a planner plays.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Normal Level = "normal"
	Hard   Level = "hard"
)

// Levels lists them.
var Levels = []Level{Easy, Normal, Hard}

// Kind is one of a game's bots.
type Kind struct {
	Name Name
	// Option is the one that it takes beside a planner's level, if any.
	Option Option
	New    func(Settings) engine.Player
}

// Option is a key in a bot's name, and the values that it may have.
type Option struct {
	Key    string
	Values []string
}

// OptionOf makes an option of a game's own list of values.
func OptionOf[Value ~string](key string, values []Value) Option {
	option := Option{Key: key}
	for _, value := range values {
		option.Values = append(option.Values, string(value))
	}
	return option
}

// Choice is an option with one of its values. The zero value leaves the option at its default.
type Choice struct {
	Key, Value string
}

// Takes reports whether the bot can be given a choice.
func (k Kind) Takes(choice Choice) bool {
	if choice == (Choice{}) {
		return true
	}
	return choice.Key == k.Option.Key && slices.Contains(k.Option.Values, choice.Value)
}

// Settings are what one bot is made from.
type Settings struct {
	// Seed is the player's own. It must not be the match's, which is a secret.
	Seed  engine.Seed
	Level Level
	// Option is the value of the bot's own option, or empty.
	Option string
	// PlayOnly leaves out what is there only to be measured, for a match that nobody will read. It changes no play.
	PlayOnly bool
}
