package main

import (
	"encoding/json"
	"fmt"

	"stiny/ai/chances"
	"stiny/game/commentary"
	"stiny/game/games"
	"stiny/game/guests"
	"stiny/game/locale"
)

type chancesCommand struct {
	matchArgument
	Seat   string `placeholder:"NAME" help:"Whose best and worst move to find. The default is the human's or the outside agent's."`
	Effort int    `default:"1000" placeholder:"MATCHES" help:"Take at most the time of so many planner matches, from 100 to 100000."`
	JSON   bool   `help:"Print one JSON object."`
}

// Validate refuses an effort that is too small to be kept to, or would take hours.
func (c *chancesCommand) Validate() error {
	const least, most = 100, 100_000
	if c.Effort < least || c.Effort > most {
		return fmt.Errorf("--effort must be from %d to %d", least, most)
	}
	return nil
}

func (c *chancesCommand) Run(w *world) error {
	asUsual := collectLessOften()
	defer asUsual()
	if err := c.findRun(w); err != nil {
		return err
	}
	run, err := chances.Open(c.Folder)
	if err != nil {
		return err
	}
	run.Budget = c.Effort
	history := run.History()
	seat := chances.Attended
	if c.Seat != "" {
		seat, err = guests.SeatCalled(c.Seat, history.Seats)
		if err != nil {
			return usageError{fmt.Errorf("--seat: %w", err)}
		}
	}
	game, err := games.Find(run.Protocol.Game)
	if err != nil {
		return err
	}
	bar := newProgress(w)
	run.Progress = bar.showPlayouts
	analysis, err := run.Analyse(w.ctx)
	bar.erase()
	if err != nil {
		return err
	}
	var review *chances.Review
	if c.Seat != "" || run.WasAttended() {
		found, err := run.Review(w.ctx, seat)
		if err != nil {
			return err
		}
		review = &found
	}

	defer locale.Use(locale.Current())
	locale.Use(run.Protocol.Language)
	commentator := commentary.New(history, game.Narration, game.Details, game.Account)
	report := commentator.Report(analysis, review)
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(report)
	}
	_, err = fmt.Fprint(w.stdout, report.Text())
	return err
}
