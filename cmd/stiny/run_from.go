package main

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/guests"
	"stiny/game/session"
	"stiny/game/story"
)

// optionsFrom plays on from a turn of the run that --from names.
func (c *runCommand) optionsFrom(w *world, parsed *kong.Context) (session.Options, error) {
	if c.From == "" || c.Turn == nil {
		return session.Options{}, usageError{errors.New("--from RUN and --turn N go together")}
	}
	if arena.IsTournament(c.From) {
		return session.Options{}, fmt.Errorf("%s is a tournament; give --from one of the folders in its runs", c.From)
	}
	turn, err := record.ReadTurn(c.From, *c.Turn)
	if err != nil {
		return session.Options{}, err
	}
	for _, flag := range typed(parsed) {
		agrees, recorded, err := c.agreesWith(w, flag, turn)
		if err != nil {
			return session.Options{}, err
		}
		if !agrees {
			return session.Options{}, fmt.Errorf("--%s contradicts the run %s, which has %s; leave it out", flag, c.From, recorded)
		}
	}
	c.Game = turn.Protocol.Game
	options, err := c.playersUnder(w, turn.Protocol.Rules)
	if err != nil {
		return options, err
	}
	options, replaced := options.From(turn)
	tellReplaced(w, replaced)
	return options, nil
}

// agreesWith reports whether a flag asks for what a run has, and says what that is.
func (f *dealFlags) agreesWith(w *world, flag string, turn *record.Turn) (agrees bool, recorded string, err error) {
	p := turn.Protocol
	switch flag {
	case "game":
		return f.Game == p.Game, "the game " + string(p.Game), nil
	case "rules":
		return f.Rules == p.Rules.Title(), "the rules " + string(p.Rules.Title()), nil
	case "seed":
		return engine.Seed(*f.Seed) == p.Seed, "another seed", nil
	case "swap":
		return f.Swap == p.Swap, "the casts the other way round", nil
	case "lang":
		return f.Lang.OrEnglish() == p.Language.OrEnglish(), "the language " + string(p.Language.OrEnglish()), nil
	case "guests":
		invited, err := guests.Require(p.Rules, f.Guests)
		return reflect.DeepEqual(invited, p.Rules), "other guests", err
	case "map":
		if turn.District == nil {
			return false, "no map", nil
		}
		return f.namesMapOf(w, turn.Run), "the map " + p.Map, nil
	}
	return true, "", nil
}

// namesMapOf does not need the map to be installed, since a run holds its own.
func (f *dealFlags) namesMapOf(w *world, run *record.Run) bool {
	if strings.EqualFold(f.Map, run.District.Name) || strings.EqualFold(f.Map, run.District.Title) {
		return true
	}
	named, err := w.openMap(f.Map, nil)
	return err == nil && named.Name == run.District.Name
}

func tellReplaced(w *world, replaced []record.Entrant) {
	var players []string
	seats := map[string][]string{}
	for _, entrant := range replaced {
		name := story.NameOfPlayer(entrant.Player)
		if !slices.Contains(players, name) {
			players = append(players, name)
		}
		seats[name] = append(seats[name], string(entrant.ID))
	}
	for _, player := range players {
		const note = "%s takes the place of %s as %s, since only bots go on unless they are named; see --seat."
		w.tell(note, roster.Default, player, strings.Join(seats[player], ", "))
	}
}

// originOf says which run a match plays on from, and who played until then.
func originOf(s record.Summary) []string {
	if s.Origin == nil {
		return nil
	}
	lines := []string{oneLine(fmt.Sprintf("It plays on from turn %d of the run %s.", s.Origin.Turns+1, s.Origin.Run))}
	for _, stint := range s.EarlierPlayers {
		player := story.PlayerInWords(stint.Player)
		lines = append(lines, oneLine(fmt.Sprintf("Up to turn %d, %s was played by %s.", stint.LastTurn, stint.Name, player)))
	}
	return lines
}
