package main

import (
	"cmp"

	"stiny/ai/roster"
	"stiny/engine/shadows"
)

type playCommand struct {
	As string `placeholder:"NAME" help:"Your character: ada, viktor, nora, ela, hugo or oskar. Default: the first detective."`
	matchWindowFlags
}

func (c *playCommand) Run(w *world) error {
	options, err := c.options(w)
	if err != nil {
		return err
	}
	human := shadows.Cast(c.Swap)[0].ID
	for _, seat := range shadows.Cast(c.Swap) {
		if options.SpecOf(seat).Kind == roster.Human {
			human = seat.ID
		}
	}
	options.Seats[cmp.Or(seatID(c.As), human)] = roster.Spec{Kind: roster.Human}
	return c.openMatch(w, options)
}
