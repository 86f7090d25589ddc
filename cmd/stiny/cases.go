package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"stiny/engine"
	"stiny/game/career"
	"stiny/game/cases"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/session"
)

type casesCommand struct {
	Lang engine.Language `enum:"en,cs" default:"en" placeholder:"en|cs" help:"The language of titles and goals. Default: en."`
	JSON bool            `help:"Print the result as one JSON object."`
}

// casesResult is what --json prints. It has no seeds, which are secret.
type casesResult struct {
	Cases []listedCase `json:"cases"`
}

type listedCase struct {
	// Name is what --case takes. It differs from ID for the case of the day.
	Name   cases.ID        `json:"name"`
	ID     cases.ID        `json:"id"`
	Game   engine.GameID   `json:"game"`
	Title  string          `json:"title"`
	Lesson string          `json:"lesson"`
	Team   engine.Team     `json:"team"`
	Seats  []engine.SeatID `json:"seats"`
	Map    string          `json:"map"`
	Goals  []string        `json:"goals"`
	Stars  int             `json:"stars"`
}

func (c *casesCommand) Run(w *world) error {
	defer locale.Use(locale.Current())
	locale.Use(c.Lang)
	record, err := career.Update(w.home, session.OpenLibrary(w.home).Runs, games.CasesOf)
	if err != nil {
		w.tell("some stars may be missing: %v", err)
	}
	var result casesResult
	for _, game := range games.All {
		if game.Cases == nil {
			continue
		}
		for _, each := range append(slices.Clone(game.Cases.All()), game.Cases.OfDay(time.Now())) {
			result.Cases = append(result.Cases, listingOf(each, record.Stars(each.ID)))
		}
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(result)
	}
	rows := []string{"NAME\tSTARS\tAS\tMAP\tTITLE"}
	for _, listed := range result.Cases {
		rows = append(rows, listed.row())
	}
	return w.table(append(rows, "", "Play one with `stiny play --case NAME`."))
}

func listingOf(c cases.Case, stars int) listedCase {
	listed := listedCase{
		Name:   c.ID,
		ID:     c.ID,
		Game:   c.Rules.Game(),
		Title:  c.Title.String(),
		Lesson: c.Lesson.String(),
		Team:   c.Team,
		Seats:  c.Seats,
		Map:    c.Board.Name,
		Stars:  stars,
	}
	if _, isDaily := cases.DayOf(c.ID); isDaily {
		listed.Name = cases.Daily
	}
	for _, goal := range c.Goals {
		listed.Goals = append(listed.Goals, goal.Text.String())
	}
	return listed
}

func (l listedCase) row() string {
	as := string(l.Team)
	if len(l.Seats) == 1 {
		as = fmt.Sprintf("%s (%s)", l.Seats[0], roleName(l.Team))
	}
	stars := fmt.Sprintf("%d/%d", l.Stars, cases.GoalCount)
	return strings.Join([]string{string(l.Name), stars, as, l.Map, l.Title}, "\t")
}
