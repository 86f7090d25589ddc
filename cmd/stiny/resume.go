package main

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game"
	"stiny/game/session"
)

type resumeCommand struct {
	runArgument
	Budget *dollars `placeholder:"USD" help:"The cap on the whole match. Default: the run's latest, up to the default of a match."`
	JSON   bool     `help:"Print the result as one JSON object."`
	windowFlags
}

func (c *resumeCommand) Run(w *world) error {
	var budget *engine.Money
	if c.Budget != nil {
		budget = &c.Budget.Money
	}
	purse, err := session.OpenPurse(w.home)
	if err != nil {
		return err
	}
	s, err := session.Resume(purse, c.Folder, budget)
	if err != nil {
		return err
	}
	if s.Human == "" {
		if paid := paidModels(s.Run); paid != "" {
			w.tell("It goes on with %s, under a cap of %s.", paid, purse.Both(s.Run.Terms.Budget))
		}
		return playOut(w, purse, s, c.JSON)
	}
	if c.JSON {
		return errors.New("a human plays in this run, so it opens in the window; leave out --json")
	}
	options := session.Options{Home: w.home, Purse: purse, District: s.Run.District, Rules: games.Named(s.Run.Protocol.Game, s.Run.Protocol.Rules.Title()), Budget: purse.MatchCap.Money()}
	return c.open(w, game.Config{Match: options, Open: func() (*session.Session, error) { return s, nil }})
}

// paidModels lists those that an unfinished run will be billed for. Its folder chose them, and may be a stranger's.
func paidModels(run *record.Run) string {
	var names []string
	for _, model := range slices.Sorted(maps.Keys(run.Terms.Prices)) {
		if len(run.Terms.Prices[model]) > 0 && run.Game.Outcome() == nil {
			names = append(names, oneLine(string(model)))
		}
	}
	return strings.Join(names, " and ")
}
