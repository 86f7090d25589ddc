package main

import (
	"stiny/game/session"
	"stiny/game/tournament"
	"stiny/game/window"
)

type replayCommand struct {
	runArgument
	Match int `placeholder:"N" help:"Open this match of the tournament in the folder."`
	windowFlags
	weatherFlag
}

func (c *replayCommand) Run(w *world) error {
	replay, err := c.replay(w)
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

func (c *replayCommand) replay(w *world) (*session.Replay, error) {
	if c.Match != 0 {
		return tournament.Replay(w.ctx, c.Folder, c.Match-1)
	}
	return session.OpenReplay(c.Folder)
}
