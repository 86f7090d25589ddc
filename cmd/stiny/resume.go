package main

import (
	"errors"

	"stiny/engine"
	"stiny/engine/games"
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
		return playOut(w, purse, s, c.JSON)
	}
	if c.JSON {
		return errors.New("a human plays in this run, so it opens in the window; leave out --json")
	}
	options := session.Options{Home: w.home, Purse: purse, District: s.Run.District, Rules: games.Named(s.Run.Protocol.Game, s.Run.Protocol.Rules.Title()), Budget: purse.MatchCap.Money()}
	return c.open(w, game.Config{Match: options, Open: func() (*session.Session, error) { return s, nil }})
}
