package main

import (
	"encoding/json"
	"fmt"

	"stiny/engine/record"
)

type verifyCommand struct {
	matchArgument
	JSON bool `help:"Print the run's result as one JSON object."`
}

func (c *verifyCommand) Run(w *world) error {
	if err := c.findRun(w); err != nil {
		return err
	}
	summary, err := record.Verify(c.Folder)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(summary)
	}
	state := "finished"
	if summary.Winner == nil {
		state = "unfinished"
	}
	turns := fmt.Sprintf("all %d turns", summary.Turns)
	if summary.Turns == 1 {
		turns = "the one turn"
	}
	const verified = "Verified %s of this %s match: every event, state, cost and player follows from the record."
	return w.table(append([]string{fmt.Sprintf(verified, turns, state)}, originOf(summary)...))
}
