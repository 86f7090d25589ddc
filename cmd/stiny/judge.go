package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"stiny/ai/roster"
	"stiny/engine"
	rules "stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/games"
	"stiny/game/judge"
	"stiny/game/session"
	"stiny/game/story"
)

type judgeCommand struct {
	matchArgument
	Player   string   `required:"" placeholder:"P" help:"The model that reads the messages. It is billed like any other."`
	Budget   *dollars `placeholder:"USD" help:"The most that this may spend. Default: the cap of a match."`
	Replace  bool     `help:"Discard the labels that the run has, and buy them all again."`
	Estimate bool     `help:"Print what it may cost, and ask no model."`
	JSON     bool     `help:"Print the result as one JSON object."`
}

// judgement is a judge's report, with what the rules make of its labels.
type judgement struct {
	judge.Report
	FalseClaims []string                        `json:"false_claims"`
	Measures    map[engine.Team]engine.Measures `json:"measures"`
}

func (c *judgeCommand) Run(w *world) error {
	if err := c.findRun(w); err != nil {
		return err
	}
	options, err := c.options(w)
	if err != nil {
		return err
	}
	options.Profile.Models.OnlyEstimates = c.Estimate
	judging, err := judge.Prepare(c.Folder, options)
	if err != nil {
		return err
	}
	estimate, err := judging.Estimate()
	if err != nil {
		return err
	}
	description := describeCalls(estimate, options.Profile)
	if c.Estimate {
		return w.printEstimate(estimate, description, c.JSON)
	}
	w.tellEstimate(estimate, description)
	report, labelErr := judging.Label(w.ctx)
	printErr := c.print(w, judging, report, options.Profile)
	return errors.Join(withAdvice(labelErr, c.wayOn(report), report.Bill, options.Profile), printErr)
}

func (c *judgeCommand) options(w *world) (judge.Options, error) {
	o := judge.Options{Replace: c.Replace}
	var err error
	if o.Player, err = roster.Parse(c.Player); err != nil {
		return o, err
	}
	if o.Profile, err = session.OpenProfile(w.home); err != nil {
		return o, err
	}
	o.Budget = matchCap(c.Budget, o.Profile)
	return o, nil
}

// wayOn is empty if a judge that stopped has no label to keep.
func (c *judgeCommand) wayOn(report judge.Report) string {
	switch {
	case report.Labelled == 0:
		return ""
	case c.Replace:
		return "run it again without --replace to buy only the labels that are missing"
	}
	return "run it again to buy only the labels that are missing"
}

func (c *judgeCommand) print(w *world, judging *judge.Judging, report judge.Report, profile *session.Profile) error {
	history := judging.History
	game, err := games.Find(judging.Protocol.Game)
	if err != nil {
		return err
	}
	described := rules.MustFind(game.Game)
	result := judgement{Report: report, FalseClaims: []string{}, Measures: described.Measure(history).ByTeam(history.Seats)}
	if game.TellFalseClaims != nil {
		result.FalseClaims = append(result.FalseClaims, game.TellFalseClaims(history)...)
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(result)
	}
	const labelled = "%s has labelled %d of %d messages, and found %s of fact. The rules say which are false."
	rows := []string{fmt.Sprintf(labelled, report.Judge, report.Labelled, report.Messages, countOf(report.Claims, "claim"))}
	if report.Calls > 0 {
		rows = append(rows, describeBill(report.Bill, profile))
	}
	if report.Labelled == 0 {
		return w.table(rows)
	}
	rows = append(rows, "Labels: "+filepath.Join(report.Run, record.LabelsFile), "")
	rows = append(rows, result.FalseClaims...)
	if len(result.FalseClaims) == 0 {
		rows = append(rows, "No false claim about a fate or a vote was found.")
	}
	first, second := described.Teams[0], described.Teams[1]
	rows = append(rows, "", fmt.Sprintf("\t%s\t%s", first, second))
	for _, row := range story.Table(game.MeasureFormats, result.Measures[first], result.Measures[second]) {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s", row.Name, row.Values[0], row.Values[1]))
	}
	return w.table(rows)
}
