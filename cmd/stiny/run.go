package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/session"
)

type runCommand struct {
	matchFlags
	Out  string `placeholder:"RUN" help:"The run folder, new or empty. Default: a new one in STINY_HOME/runs."`
	JSON bool   `help:"Print the result as one JSON object."`
}

func (c *runCommand) Run(w *world) error {
	options, err := c.options(w)
	if err != nil {
		return err
	}
	options.Out = c.Out
	s, err := session.New(options)
	if err != nil {
		return err
	}
	return playOut(w, s, c.JSON)
}

// playOut plays a session with no window, and prints where it ends or pauses.
func playOut(w *world, s *session.Session, asJSON bool) error {
	summary, err := s.Play(w.ctx, func() {
		if totals := s.Run.Totals; totals.Calls > 0 {
			w.tell("turn %d played, %s spent", s.Run.Game.Turn()-1, totals.Cost)
		}
	})
	if _, paused := errors.AsType[*engine.Pause](err); err == nil || paused {
		if err := printSummary(w, summary, asJSON); err != nil {
			return err
		}
	}
	return withWayOn(err, summary)
}

// withWayOn adds how to resume to the error that stopped a match.
func withWayOn(err error, summary record.Summary) error {
	if err == nil || summary.Run == "" {
		return err
	}
	return fmt.Errorf("%w; go on with `%s`", err, session.WayOn(summary))
}

func printSummary(w *world, s record.Summary, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(w.stdout).Encode(s)
	}
	result := fmt.Sprintf("No winner yet after %d turns (%s).", s.Turns, s.Reason)
	if s.Winner != nil {
		result = fmt.Sprintf("The %s won on turn %d (%s).", *s.Winner, s.Turns, s.Reason)
	}
	_, err := fmt.Fprintf(w.stdout, "%s\nMap %s, %s rules, seed %d.\nModel calls: %d, costing %s, with %s unsettled. Unusable replies: %d.\nRun: %s\n",
		result, oneLine(s.Map), oneLine(s.Rules), s.Seed, s.Calls, s.Cost, s.Unsettled, s.Unusable, s.Run)
	return err
}
