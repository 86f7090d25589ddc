package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/ask"
	"stiny/game/session"
)

type askCommand struct {
	decisionArguments
	Players   []string `required:"" placeholder:"P,P" help:"The bots and models to ask. Nobody else is billed."`
	Samples   int      `default:"${default_samples}" placeholder:"K" help:"How often each is asked. Default: ${default}."`
	Budget    *dollars `placeholder:"USD" help:"The most that this may spend on models. Default: the cap of a match."`
	Resume    string   `placeholder:"FILE" help:"Take the replies that an earlier ask has kept, and buy only those that are missing."`
	NoChances bool     `help:"Do not have bots play on after each action, which takes some seconds."`
	Estimate  bool     `help:"Print what it may cost, and ask nobody."`
	JSON      bool     `help:"Print the result as one JSON object."`
}

func (c *askCommand) Run(w *world) error {
	asUsual := collectLessOften()
	defer asUsual()
	if err := c.findRun(w); err != nil {
		return err
	}
	options, err := c.options(w)
	if err != nil {
		return err
	}
	situation, err := c.situation()
	if err != nil {
		return err
	}
	question, err := situation.Prepare(options)
	if err != nil {
		return err
	}
	estimate, err := question.Estimate()
	if err != nil {
		return err
	}
	if c.Estimate {
		return printAskingEstimate(w, estimate, options.Profile, c.JSON)
	}
	if estimate.Calls > 0 {
		w.tell("%s", describeAsking(estimate, options.Profile))
	}

	report, askErr := question.Put(w.ctx)
	if !c.NoChances && report.HasAnswers() {
		w.tell("Bots are playing on after each action, for its chance.")
		bar := newProgress(w)
		situation.Progress = bar.showPlayouts
		report = situation.WithChances(w.ctx, report)
		bar.erase()
	}
	if c.JSON {
		err = json.NewEncoder(w.stdout).Encode(report)
	} else {
		_, err = fmt.Fprint(w.stdout, reportText(report, options.Profile))
	}
	return errors.Join(withAskingAdvice(askErr, report, options.Profile), err)
}

func (c *askCommand) options(w *world) (ask.Options, error) {
	o := ask.Options{Home: w.home, Samples: c.Samples, Resume: c.Resume}
	for _, name := range c.Players {
		spec, err := roster.Parse(name)
		if err != nil {
			return o, err
		}
		o.Players = append(o.Players, ask.Player{Spec: spec})
	}
	var err error
	if o.Profile, err = session.OpenProfile(w.home); err != nil {
		return o, err
	}
	o.Budget = o.Profile.MatchCap.Money()
	if c.Budget != nil {
		o.Budget = c.Budget.Money
	}
	return o, nil
}

func printAskingEstimate(w *world, estimate session.Estimate, profile *session.Profile, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(w.stdout).Encode(estimate)
	}
	_, err := fmt.Fprintln(w.stdout, describeAsking(estimate, profile))
	return err
}

func describeAsking(e session.Estimate, profile *session.Profile) string {
	if e.Longest == 0 {
		return "This is free."
	}
	text := fmt.Sprintf("This may cost about %s, or %s for %s at the most. Its cap is %s, and the campaign has %s left.",
		profile.InBothCurrencies(e.Likely), e.Longest, countOf(e.Calls, "call"), e.Cap, e.Left)
	if e.Tight {
		text += " That may be too low: see --budget and `stiny ledger`."
	}
	return text
}

// capAdvice says how to raise the cap that a pause was for, if it was for one.
func capAdvice(reason engine.Reason, profile *session.Profile) string {
	switch reason {
	case engine.OverBudget:
		return "; --budget sets a higher cap"
	case engine.OverCampaign:
		return fmt.Sprintf("; `%s` raises the cap", profile.RaiseCampaign())
	}
	return ""
}

// withAskingAdvice adds how to go on to the error that stopped a question.
func withAskingAdvice(err error, report ask.Report, profile *session.Profile) error {
	if err == nil {
		return nil
	}
	advice := capAdvice(report.Reason, profile)
	if report.Replies != "" {
		advice += fmt.Sprintf("; add `--resume %s` to buy only the replies that are missing", session.ShellWord(report.Replies))
	}
	if report.Unsettled > 0 {
		advice += unsettledAdvice(profile)
	}
	return fmt.Errorf("%w%s", err, advice)
}

func reportText(r ask.Report, profile *session.Profile) string {
	var page sections
	page.line("%s (%s) in turn %d.", r.Name, r.Team, r.Turn)
	if r.Recorded != nil {
		page.WriteString("\n")
		page.line("Recorded: %s", r.RecordedPlayer)
		page.choice(*r.Recorded, "")
	}
	for _, spread := range r.Players {
		page.WriteString("\n")
		page.spread(spread, r.Samples)
	}
	page.WriteString("\n")
	if about := r.AboutChances(); about != "" {
		page.line("%s", about)
	}
	if r.Calls > 0 {
		page.line("%s cost %s, with %s unsettled.", countOf(r.Calls, "call"), profile.InBothCurrencies(r.Cost), r.Unsettled)
	}
	if r.Replies != "" {
		page.line("Replies: %s", r.Replies)
	}
	return strings.TrimSpace(page.String()) + "\n"
}

func (s *sections) spread(spread ask.Spread, samples int) {
	s.line("%s: %s", spread.Title, spread.Note(samples))
	for _, choice := range spread.Actions {
		if choice.AsRecorded {
			choice.Words += " (as recorded)"
		}
		s.choice(choice, fmt.Sprintf("%d×", choice.Count))
	}
	for _, fallback := range slices.Sorted(maps.Keys(spread.Fallbacks)) {
		s.line("  Fallback: asked %s %s.", countOf(spread.Fallbacks[fallback], "time"), fallbackInWords(fallback))
	}
	if spread.Error != "" {
		s.line("  Stopped: %s", spread.Error)
	}
}

func (s *sections) choice(choice ask.Choice, count string) {
	columns := fmt.Sprintf("%5s  ", count)
	if choice.Chance != nil {
		columns += fmt.Sprintf("%4s  %-17s  ", choice.Chance.Percent(), choice.Chance.Interval())
	}
	s.line("%s%s", columns, choice.Words)
	if example := choice.Example(); example != "" {
		s.line("%*s%s", utf8.RuneCountInString(columns), "", example)
	}
}
