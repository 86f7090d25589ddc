package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/alecthomas/kong"

	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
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
	estimate, err := options.Estimate()
	switch {
	case err != nil:
		return err
	case c.Estimate && c.JSON:
		return json.NewEncoder(w.stdout).Encode(estimate)
	case c.Estimate:
		_, err = fmt.Fprintln(w.stdout, describe("This match", estimate, options.Profile))
		return err
	case estimate.Calls > 0:
		w.tell("%s", describe("This match", estimate, options.Profile))
	}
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

func describe(what string, e session.Estimate, profile *session.Profile) string {
	if e.Longest == 0 && e.Calls > 0 {
		return fmt.Sprintf("%s is free. It may take about %s.", what, countOf(e.Calls, "call"))
	}
	if e.Longest == 0 {
		return what + " is free."
	}
	money := profile.InBothCurrencies
	text := fmt.Sprintf("%s may cost about %s, or %s for %s if it runs to the end. Its cap is %s, and the campaign has %s left.",
		what, money(e.Likely), money(e.Longest), countOf(e.Calls, "call"), money(e.Cap), money(e.Left))
	if e.Tight {
		text += " That is likely to be too low, and it would pause: see --budget and `stiny ledger`."
	}
	return text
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

// withResumeCommand adds how to resume to the error that stopped a match.
func withResumeCommand(err error, summary record.Summary, profile *session.Profile) error {
	return withCommand(err, summary, profile, profile.ResumeCommand(summary))
}

func withCommand(err error, summary record.Summary, profile *session.Profile, command string) error {
	if err == nil || summary.Run == "" {
		return err
	}
	advice := ""
	if summary.Unsettled > 0 {
		advice = unsettledAdvice(profile)
	}
	return fmt.Errorf("%w; go on with `%s`%s", err, command, advice)
}
