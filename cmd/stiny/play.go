package main

import (
	"cmp"
	"errors"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/castle"
)

type playCommand struct {
	As   string `placeholder:"NAME" help:"Your character: ada, viktor, nora, ela, hugo or oskar, or a guest of the castle. Default: the first."`
	Role string `enum:"faithful,traitor," default:"" placeholder:"faithful|traitor" help:"Your role in the castle. Default: as the seed deals it."`
	matchWindowFlags
}

func (c *playCommand) Run(w *world) error {
	options, err := c.options(w)
	if err != nil {
		return err
	}
	human := options.Cast()[0].ID
	for _, seat := range options.Cast() {
		if options.SpecOf(seat).Kind == roster.Human {
			human = seat.ID
		}
	}
	options.Seats[cmp.Or(seatID(c.As), human)] = roster.Spec{Kind: roster.Human}
	options.Role = map[string]engine.Team{"faithful": castle.Faithful, "traitor": castle.Traitors}[c.Role]
	if c.Role != "" && c.Game != castle.ID {
		return errors.New("only the castle has roles; add --game castle, or choose a side with --as")
	}
	return c.openMatch(w, options)
}
