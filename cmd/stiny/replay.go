package main

import (
	"stiny/game/session"
	"stiny/game/window"
)

type replayCommand struct {
	matchArgument
	windowFlags
	weatherFlag
}

func (c *replayCommand) Run(w *world) error {
	if err := c.findRun(w); err != nil {
		return err
	}
	replay, err := session.OpenReplay(c.Folder)
	if err != nil {
		return err
	}
	// A match that is started from the menu afterwards has the defaults of the replay's game.
	var defaults matchFlags
	defaults.Game = replay.Protocol.Game
	options, err := defaults.options(w)
	if err != nil {
		return err
	}
	return c.open(w, window.Config{Match: options, Replay: replay, Weather: c.Weather})
}
