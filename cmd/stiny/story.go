package main

import (
	"fmt"

	"stiny/engine/record"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/story"
)

type storyCommand struct {
	runArgument
}

func (c *storyCommand) Run(w *world) error {
	protocol, history, err := record.ReadHistory(c.Folder)
	if err != nil {
		return err
	}
	game, err := games.Find(protocol.Game)
	if err != nil {
		return err
	}
	defer locale.Use(locale.Current())
	locale.Use(protocol.Language)
	narrator := story.NarratorOf(history, game.Narration)
	_, err = fmt.Fprint(w.stdout, narrator.Markdown(protocol))
	return err
}
