package main

import (
	"stiny/game/guests"
	"stiny/game/window"
)

type menuCommand struct {
	matchFlags
	windowFlags
}

func (c *menuCommand) Run(w *world) error {
	// The menu keeps a file of guests until their game is chosen, but its faults are told now.
	if _, err := guests.Invite(guests.Usual(), c.Guests); err != nil {
		return err
	}
	rules, err := c.rulesInWindow(w)
	if err != nil {
		return err
	}
	options, err := c.optionsUnder(w, rules)
	if err != nil {
		return err
	}
	options.Windowed = true
	if err := options.Check(); err != nil {
		return err
	}
	return c.open(w, window.Config{Match: options, ReopenLastMap: c.Map == ""})
}
