package roster

import (
	"fmt"
	"slices"
	"strings"

	"stiny/ai"
	"stiny/ai/bot"
	"stiny/ai/games"
	"stiny/engine"
	"stiny/engine/fault"
)

// BotsOf lists those that play a game.
func BotsOf(id engine.GameID) []bot.Name {
	// A game that is not in the list has none.
	game, _ := games.Find(id)
	var names []bot.Name
	for _, kind := range game.Bots {
		names = append(names, kind.Name)
	}
	return names
}

// botsNamed returns each game's bot of a name, since a player is named before its game is known.
func botsNamed(name bot.Name) []bot.Kind {
	var kinds []bot.Kind
	for _, game := range games.All {
		for _, kind := range game.Bots {
			if kind.Name == name {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// botChoices names the bots of all games, as in "bot:planner, greedy or random".
func botChoices() string {
	var names []string
	for _, game := range games.All {
		for _, kind := range game.Bots {
			if !slices.Contains(names, string(kind.Name)) {
				names = append(names, string(kind.Name))
			}
		}
	}
	last := len(names) - 1
	if last == 0 {
		return "bot:" + names[0]
	}
	return "bot:" + strings.Join(names[:last], ", ") + " or " + names[last]
}

// optionsOfBot says what a bot takes, in any game.
func optionsOfBot(name bot.Name) string {
	var options []string
	if name == bot.Planner {
		options = append(options, fmt.Sprintf("level= with one of %v", bot.Levels))
	}
	for _, kind := range botsNamed(name) {
		if kind.Option.Key != "" {
			options = append(options, fmt.Sprintf("%s= with one of %v", kind.Option.Key, kind.Option.Values))
		}
	}
	if len(options) == 0 {
		return "it takes none"
	}
	return "it takes " + strings.Join(options, ", and ")
}

func (s Spec) newBot(game ai.Descriptor, seed engine.Seed) (engine.Player, error) {
	var others []string
	for _, kind := range game.Bots {
		if kind.Name == s.Bot && kind.Takes(s.Choice) {
			return kind.New(bot.Settings{Seed: seed, Level: s.Level, Option: s.Choice.Value}), nil
		}
		others = append(others, "bot:"+string(kind.Name))
	}
	return nil, fault.New("%s does not play the game %s; use %s", s, game.Game, strings.Join(others, " or "))
}
