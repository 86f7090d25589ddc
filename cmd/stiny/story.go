package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/games"
	"stiny/game/guests"
	"stiny/game/locale"
	"stiny/game/settings"
	"stiny/game/story"
)

type storyCommand struct {
	matchArgument
	Brief   bool            `help:"Print one paragraph and about ten moments, in place of the full story."`
	Chances bool            `help:"With --brief, first work out the chances, unless the run has them already. It takes some seconds."`
	Seat    string          `placeholder:"SEAT" help:"Keep only what this character said and did, and the events that name them."`
	Turns   string          `placeholder:"A-B" help:"Keep only these turns: 3-7, 3- or 3."`
	Lang    engine.Language `enum:"en,cs," default:"" placeholder:"en|cs" help:"Another language than the run's."`
	JSON    bool            `name:"json" help:"Print one JSON object in place of Markdown."`
}

// telling is a story or a brief.
type telling interface{ Markdown() string }

func (c *storyCommand) Run(w *world) error {
	if c.Chances && !c.Brief {
		return usageError{errors.New("--chances goes with --brief")}
	}
	if err := c.findRun(w); err != nil {
		return err
	}
	run, err := w.readTranscript(c.Folder)
	if err != nil {
		return err
	}
	defer locale.Use(locale.Current())
	locale.Use(cmp.Or(c.Lang, run.Protocol.Language))
	told, err := c.tell(w, run)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(told)
	}
	_, err = fmt.Fprint(w.stdout, told.Markdown())
	return err
}

func (c *storyCommand) tell(w *world, run record.Transcript) (telling, error) {
	game, err := games.Find(run.Protocol.Game)
	if err != nil {
		return nil, err
	}
	filter, err := c.filter(run)
	if err != nil {
		return nil, usageError{err}
	}
	currency := secondCurrency(w)
	if !c.Brief {
		return story.PageOf(run, story.Options{
			Narration: game.Narration,
			Details:   game.Details,
			Partings:  brief.Partings(run, game.Account),
			Filter:    filter,
			Currency:  currency,
		}), nil
	}
	known, err := c.chances(w)
	if err != nil {
		return nil, err
	}
	return brief.Of(run, brief.Options{Account: game.Account, Chances: known, Filter: filter, Currency: currency}), nil
}

func (c *storyCommand) filter(run record.Transcript) (filter story.Filter, err error) {
	if c.Seat != "" {
		if filter.Seat, err = guests.SeatCalled(c.Seat, run.Seats); err != nil {
			return filter, err
		}
	}
	if c.Turns != "" {
		turns, err := story.ParseTurns(c.Turns, run.Played)
		if err != nil {
			return filter, fmt.Errorf("--turns: %w", err)
		}
		filter.Turns = &turns
	}
	return filter, nil
}

// readTranscript says so if a judge's labels have to be left out.
func (w *world) readTranscript(dir string) (record.Transcript, error) {
	run, err := record.ReadTranscript(dir)
	if run.LabelsProblem != nil {
		w.tell("the judge's labels are left out: %v", run.LabelsProblem)
	}
	return run, err
}

// secondCurrency is none if the settings cannot be read, since a story needs nothing else of them.
func secondCurrency(w *world) story.Currency {
	s, err := settings.Load(w.home)
	if err != nil {
		w.tell("the bill is in dollars only: %v", err)
		return story.Currency{}
	}
	return story.Currency{Name: s.Currency, PerDollar: s.Rate}
}

// chances is nil unless they are asked for or the run has them.
func (c *storyCommand) chances(w *world) (*brief.Chances, error) {
	if !c.Chances {
		return brief.StoredChances(c.Folder), nil
	}
	run, err := chances.Open(c.Folder)
	if err != nil {
		return nil, err
	}
	analysis, err := run.Analyse(w.ctx)
	if err != nil {
		return nil, err
	}
	return brief.ChancesOf(analysis), nil
}
