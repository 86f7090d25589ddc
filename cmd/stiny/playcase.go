package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"stiny/engine/games"
	"stiny/game/cases"
	shown "stiny/game/games"
	"stiny/game/session"
	"stiny/game/window"
)

// playCase opens the case that --case names. Later matches in the window are ordinary ones.
func (c *playCommand) playCase(w *world, parsed *kong.Context) error {
	chosen, err := c.chosenCase(typed(parsed), time.Now())
	if err != nil {
		return err
	}
	usual, err := c.options(w)
	if err != nil {
		return err
	}
	usual.Language = cmp.Or(usual.Language, usual.Profile.Window.Language)
	options := chosen.Options(usual)
	options.Out = c.Out
	openCase := func() (*session.Session, error) { return session.New(options) }
	return c.open(w, window.Config{Match: usual, ReopenLastMap: true, Weather: c.Weather, Open: openCase})
}

// chosenCase refuses the flags that would change a case, and the case of a day that has not come.
func (c *playCommand) chosenCase(typedFlags []string, now time.Time) (cases.Case, error) {
	book := shown.CasesOf(c.Game)
	if book == nil {
		return cases.Case{}, fmt.Errorf("the game %s has no cases; leave out --game", c.Game)
	}
	setByCase := []string{"as", "role", "rules", "map", "seed", "swap", "seat"}
	for _, game := range games.All {
		setByCase = append(setByCase, string(game.Teams[0]), string(game.Teams[1]))
	}
	for _, name := range typedFlags {
		if slices.Contains(setByCase, name) {
			return cases.Case{}, fmt.Errorf("a case has its own map, rules, seed and players; leave out --%s or --case", name)
		}
	}
	id := cases.ID(strings.ToLower(strings.TrimSpace(*c.Case)))
	// The ids of days sort as their dates do.
	if _, isDaily := cases.DayOf(id); isDaily && id > cases.DailyID(now) {
		return cases.Case{}, fmt.Errorf("the case %s is not open before its day; use --case %s for today's", id, cases.Daily)
	}
	return book.Find(id)
}
