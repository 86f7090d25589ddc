package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/engine/harmless"
)

// writeCSV has a row for each match, and two columns for each measure of each team.
func (r report) writeCSV(w io.Writer) error {
	measures, err := r.measureNames()
	if err != nil {
		return err
	}
	out := csv.NewWriter(w)
	if err := out.Write(r.csvHead(measures)); err != nil {
		return err
	}
	err = r.book.Each(func(fixture arena.Fixture, result arena.Result) error {
		return out.Write(r.csvRow(fixture, result, measures))
	})
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

// measureNames lists those that any match has, sorted.
func (r report) measureNames() ([]engine.Measure, error) {
	all := engine.Measures{}
	err := r.book.Each(func(_ arena.Fixture, result arena.Result) error {
		for _, share := range result.Shares {
			all.Merge(share.Measures)
		}
		return nil
	})
	return slices.Sorted(maps.Keys(all)), err
}

func (r report) csvHead(measures []engine.Measure) []string {
	teams := r.standings.Teams
	head := []string{
		"match", "seed", "swap",
		string(teams[0]), string(teams[1]), "guest", "guest_team",
		"winner", "reason", "turns", "start",
		"cost_usd", "human", "model_versions", "state_hash",
	}
	for _, team := range teams {
		for _, measure := range measures {
			column := fmt.Sprintf("%s_%s", team, measure)
			head = append(head, column, column+"_of")
		}
	}
	return head
}

func (r report) csvRow(fixture arena.Fixture, result arena.Result, measures []engine.Measure) []string {
	teams := r.standings.Teams
	nameOf := func(player int) string { return csvText(r.book.Plan.Players[player].Name) }
	var guest, guestTeam string
	if fixture.Mixed {
		guest = nameOf(fixture.Guest)
		guestTeam = string(teams[fixture.GuestSide])
	}
	var versions []string
	sums := map[engine.Team]engine.Measures{teams[0]: {}, teams[1]: {}}
	for _, share := range result.Shares {
		versions = append(versions, share.Versions...)
		sums[share.Team].Merge(share.Measures)
	}
	row := []string{
		fmt.Sprint(fixture.Number + 1), fmt.Sprint(r.book.Plan.SeedOf(fixture)), fmt.Sprint(fixture.Swap),
		nameOf(fixture.Sides[0]), nameOf(fixture.Sides[1]), guest, guestTeam,
		csvText(result.Winner), csvText(result.Reason), fmt.Sprint(result.Turns), fmt.Sprint(result.Start + 1),
		csvNumber(result.Cost.Dollars()), fmt.Sprint(result.Human), csvText(strings.Join(versions, "; ")), csvText(result.StateHash),
	}
	for _, team := range teams {
		for _, measure := range measures {
			tally := sums[team][measure]
			row = append(row, csvNumber(tally.Count), csvNumber(tally.Of))
		}
	}
	return row
}

// csvText keeps a spreadsheet from running a name as a formula, and keeps its row on one line.
func csvText[Text ~string](text Text) string {
	line := harmless.Line(string(text))
	if strings.IndexAny(strings.TrimSpace(line), "=+-@") == 0 {
		return "'" + line
	}
	return line
}

// csvNumber has at most nine decimal places, which hides the noise of summing.
func csvNumber(value float64) string {
	rounded := math.Round(value*1e9) / 1e9
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
