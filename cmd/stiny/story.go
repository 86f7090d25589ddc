package main

import (
	"fmt"

	"stiny/engine/record"
	"stiny/game/story"
)

type storyCommand struct {
	runArgument
}

func (c *storyCommand) Run(w *world) error {
	run, err := record.Read(c.Folder)
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(w.stdout, story.Markdown(run))
	return err
}
