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
	options.Profile.Models.OnlyEstimates = c.Estimate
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
	description := describeCalls(estimate, options.Profile)
	if c.Estimate {
		return w.printEstimate(estimate, description, c.JSON)
	}
	w.tellEstimate(estimate, description)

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
	return errors.Join(withAdvice(askErr, c.wayOn(report), report.Bill, options.Profile), err)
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
	o.Budget = matchCap(c.Budget, o.Profile)
	return o, nil
}

// wayOn is empty if a question that stopped has no reply to keep.
func (*askCommand) wayOn(report ask.Report) string {
	if report.Replies == "" {
		return ""
	}
	return fmt.Sprintf("add `--resume %s` to buy only the replies that are missing", session.ShellWord(report.Replies))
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
		page.line("%s", describeBill(r.Bill, profile))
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
