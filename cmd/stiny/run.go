package main

import (
	"errors"
	"fmt"

	"github.com/alecthomas/kong"

	"stiny/engine"
	"stiny/engine/games"
	"stiny/game/session"
)

type runCommand struct {
	matchFlags
	From     string `placeholder:"RUN" help:"Play on from a recorded run, as a new one. Only its bots go on without being named."`
	Turn     *int   `placeholder:"N" help:"With --from, the first turn that is played anew."`
	Out      string `placeholder:"RUN" help:"The run folder, new or empty. Default: a new one in STINY_HOME/runs."`
	Estimate bool   `help:"Print what the match may cost, and do not play it."`
	JSON     bool   `help:"Print the result as one JSON object."`
}

func (c *runCommand) Run(w *world, parsed *kong.Context) error {
	options, err := c.chosenOptions(w, parsed)
	if err != nil {
		return err
	}
	options.Profile.Models.OnlyEstimates = c.Estimate
	estimate, err := options.Estimate()
	if err != nil {
		return err
	}
	description := describeMatches("This match", estimate, options.Profile)
	if c.Estimate {
		return w.printEstimate(estimate, description, c.JSON)
	}
	w.tellEstimate(estimate, description)
	options.Out = c.Out
	s, err := session.New(options)
	if err != nil {
		return err
	}
	return playOut(w, options.Profile, s, c.JSON)
}

func (c *runCommand) chosenOptions(w *world, parsed *kong.Context) (session.Options, error) {
	if c.From != "" || c.Turn != nil {
		return c.optionsFrom(w, parsed)
	}
	if !games.MustFind(c.Game).OnMap && c.Map != "" {
		return session.Options{}, fmt.Errorf("the game %s has no map; leave out --map", c.Game)
	}
	return c.options(w)
}

// playOut plays a session with no window, and prints where it ends or pauses.
func playOut(w *world, profile *session.Profile, s *session.Session, asJSON bool) error {
	summary, err := s.Play(w.ctx, func() {
		if totals := s.Run.Totals; totals.Calls > 0 {
			w.tell("turn %d played, %s spent", s.Run.Game.Turn()-1, totals.Cost)
		}
	})
	if _, paused := errors.AsType[*engine.Pause](err); err == nil || paused {
		if err := printSummary(w, profile, summary, asJSON); err != nil {
			return err
		}
	}
	return withResumeCommand(err, summary, profile)
}
