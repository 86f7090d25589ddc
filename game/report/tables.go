package report

import (
	"fmt"
	"strconv"
	"strings"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/story"
)

// Table has its head as its first row.
type Table struct {
	Title string
	Rows  [][]string
}

func newTable(title string, head ...string) Table {
	return Table{Title: title, Rows: [][]string{head}}
}

func (t *Table) add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Ratings lists the players, the best first.
func Ratings(s *arena.Standings, currency story.Currency) Table {
	table := newTable(locale.Text("arena.ratings"),
		locale.Text("arena.player"),
		locale.Text("arena.rating"),
		story.TeamName(s.Teams[0]),
		story.TeamName(s.Teams[1]),
		locale.Text("arena.cost"),
	)
	for _, rated := range s.Ratings {
		withInterval := fmt.Sprintf("%.0f (%.0f–%.0f)", rated.Value, rated.Low, rated.High)
		cost := currency.Beside(moneyOf(rated.CostPerMatch))
		table.add(withAliases(rated), withInterval, rated.Sides[0].String(), rated.Sides[1].String(), cost)
	}
	return table
}

// withAliases keeps a rating from being copied out under the wrong model's name. One of several versions is named for it already.
func withAliases(rated *arena.Rated) string {
	if len(rated.AnsweredAs) == 0 || strings.HasSuffix(rated.Player, " @ "+strings.Join(rated.AnsweredAs, " + ")) {
		return rated.Player
	}
	return story.Blanks{"who": rated.Player, "versions": story.List(rated.AnsweredAs)}.Say("verdict.answered_as")
}

// Pairings lists each line-up.
func Pairings(s *arena.Standings) Table {
	first, second := s.Teams[0], s.Teams[1]
	table := newTable(locale.Text("arena.pairings"),
		story.TeamName(first),
		story.TeamName(second),
		locale.Text("arena.matches"),
		victoryOf(first),
	)
	for _, pairing := range s.Pairings {
		table.add(sideName(pairing, first), sideName(pairing, second), strconv.Itoa(pairing.Matches), pairing.First.String())
	}
	return table
}

// sideName says who played a team in a pairing.
func sideName(pairing *arena.Pairing, team engine.Team) string {
	if guest := pairing.Guest[team]; guest != "" {
		return withGuest(pairing.Players[team], guest)
	}
	return pairing.Players[team]
}

// starts has how often the first team won from each start that was played.
func (r report) starts() Table {
	table := newTable(locale.Text("arena.starts"),
		locale.Text("arena.start"),
		locale.Text("arena.matches"),
		victoryOf(r.standings.Teams[0]),
	)
	for i, rate := range r.standings.Starts {
		if rate.Matches > 0 {
			table.add(strconv.Itoa(i+1), strconv.Itoa(rate.Matches), rate.String())
		}
	}
	return table
}

// measures has a table for each team, with a column for each player.
func (r report) measures() []Table {
	var tables []Table
	for side, team := range r.standings.Teams {
		head := []string{""}
		var columns []engine.Measures
		for _, rated := range r.standings.Ratings {
			head = append(head, rated.Player)
			columns = append(columns, rated.Measures[side])
		}
		table := newTable(locale.Text("ending.measures")+": "+story.TeamName(team), head...)
		for _, row := range story.Table(r.game.MeasureFormats, columns...) {
			if row.Measure == engine.CostPerGoal {
				r.addSecondCurrency(row, columns)
			}
			table.add(append([]string{row.Name}, row.Values...)...)
		}
		tables = append(tables, table)
	}
	return tables
}

// addSecondCurrency rewrites the values of a row whose measure is an average in dollars.
func (r report) addSecondCurrency(row story.Row, columns []engine.Measures) {
	for i, column := range columns {
		if tally := column[row.Measure]; tally.Of > 0 {
			row.Values[i] = r.currency.Beside(moneyOf(tally.Count / tally.Of))
		}
	}
}

func (r report) players() Table {
	const hashDigits = 12
	table := newTable(locale.Text("arena.players"),
		locale.Text("arena.player"),
		locale.Text("arena.settings"),
		locale.Text("arena.prompts"),
	)
	for _, player := range r.book.Plan.Players {
		table.add(player.Name, player.Player, engine.Clip(string(player.Prompts), hashDigits))
	}
	return table
}
