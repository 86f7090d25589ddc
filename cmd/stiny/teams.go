package main

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
)

// teamFlags say who plays each side. There is a flag for each team of each game, named after the team.
type teamFlags struct {
	kong.Plugins

	players map[engine.Team]*string
}

// declareTeams makes the flags, before the command line is parsed. The parser reads flags
// only from the fields of structs, so each team gets a struct of one field.
func (f *teamFlags) declareTeams() {
	f.players = map[engine.Team]*string{}
	for _, game := range games.All {
		for _, team := range game.Teams {
			if f.players[team] != nil {
				continue
			}
			tag := fmt.Sprintf(`name:%q placeholder:"P" help:%q`, team, teamHelp(game, team))
			field := reflect.StructField{Name: "Player", Type: reflect.TypeFor[string](), Tag: reflect.StructTag(tag)}
			flag := reflect.New(reflect.StructOf([]reflect.StructField{field}))
			f.Plugins = append(f.Plugins, flag.Interface())
			f.players[team] = flag.Elem().Field(0).Addr().Interface().(*string)
		}
	}
}

// teamHelp lists the choices only for a game's first team.
func teamHelp(game engine.Descriptor, team engine.Team) string {
	if team != game.Teams[0] {
		return fmt.Sprintf("Who plays the %s.", team)
	}
	var bots []string
	for _, name := range roster.BotsOf(game.ID) {
		bots = append(bots, "bot:"+string(name))
	}
	const help = "Who plays the %s, with --game %s: %s, or PROVIDER:MODEL (`stiny doctor` lists the providers). Default: %s."
	return fmt.Sprintf(help, team, game.ID, strings.Join(bots, ", "), roster.Default)
}

// teams returns the players that were named. It refuses a side of another game, which would otherwise go unplayed unnoticed.
func (f *teamFlags) teams(game engine.GameID) (map[engine.Team]string, error) {
	sides := games.MustFind(game).Teams
	named := map[engine.Team]string{}
	for _, team := range slices.Sorted(maps.Keys(f.players)) {
		player := *f.players[team]
		if player == "" {
			continue
		}
		if !slices.Contains(sides[:], team) {
			const otherGame = "the game %s has no %s; use --%s and --%s, or choose another with --game"
			return nil, fmt.Errorf(otherGame, game, team, sides[0], sides[1])
		}
		named[team] = player
	}
	return named, nil
}
