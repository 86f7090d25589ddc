package main

import "stiny/game/window"

type menuCommand struct {
	matchFlags
	windowFlags
}

func (c *menuCommand) Run(w *world) error {
	options, err := c.options(w)
	if err != nil {
		return err
	}
	options.Windowed = true
	if err := options.Check(); err != nil {
		return err
	}
	return c.open(w, window.Config{Match: options, ReopenLastMap: c.Map == ""})
}
