package main

import (
	"stiny/game"
	"stiny/game/session"
)

type replayCommand struct {
	runArgument
	windowFlags
}

func (c *replayCommand) Run(w *world) error {
	replay, err := session.OpenReplay(c.Folder)
	if err != nil {
		return err
	}
	options, err := (&matchFlags{dealFlags: dealFlags{Game: replay.Protocol.Game}}).options(w)
	if err != nil {
		return err
	}
	return c.open(w, game.Config{Match: options, Replay: replay})
}
