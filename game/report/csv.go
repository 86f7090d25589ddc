package report

import (
	"cmp"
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
	"stiny/engine/games"
	"stiny/engine/harmless"
)

// cell keeps a spreadsheet from running a name as a formula, and keeps its row on one line.
func cell(text string) string {
	text = harmless.Line(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		return "'" + text
	}
	return text
}

// writeCSV has a row for each match, and a column for each measure of each team.
func writeCSV(w io.Writer, book *arena.Book) error {
	out, teams, plan, all := csv.NewWriter(w), games.MustFind(book.Plan.Game).Teams, &book.Plan, engine.Measures{}
	if err := book.Each(func(_ arena.Fixture, r arena.Result) error {
		for _, share := range r.Shares {
			all.Merge(share.Measures)
		}
		return nil
	}); err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(all))
	head := []string{"match", "seed", "swap", string(teams[0]), string(teams[1]), "guest", "guest_team", "winner", "reason", "turns", "start", "cost_usd", "human", "model_versions", "state_hash"}
	for _, team := range teams {
		for _, name := range names {
			head = append(head, fmt.Sprint(team, "_", name), fmt.Sprint(team, "_", name, "_of"))
		}
	}
	err := cmp.Or(out.Write(head), book.Each(func(f arena.Fixture, r arena.Result) error {
		var guest, guestTeam string
		if f.Mixed {
			guest, guestTeam = plan.Players[f.Guest].Name, string(teams[f.GuestSide])
		}
		versions, sums := []string{}, map[engine.Team]engine.Measures{teams[0]: {}, teams[1]: {}}
		for _, share := range r.Shares {
			versions = append(versions, share.Versions...)
			sums[share.Team].Merge(share.Measures)
		}
		row := []string{
			fmt.Sprint(f.Number + 1), fmt.Sprint(f.Seed), fmt.Sprint(f.Swap), cell(plan.Players[f.Sides[0]].Name), cell(plan.Players[f.Sides[1]].Name), cell(guest), guestTeam,
			cell(string(r.Winner)), cell(string(r.Reason)), fmt.Sprint(r.Turns), fmt.Sprint(r.Start + 1), number(r.Cost.Dollars()), fmt.Sprint(r.Human), cell(strings.Join(versions, "; ")), cell(string(r.StateHash)),
		}
		for _, team := range teams {
			for _, name := range names {
				row = append(row, number(sums[team][name].Count), number(sums[team][name].Of))
			}
		}
		return out.Write(row)
	}))
	out.Flush()
	return cmp.Or(err, out.Error())
}

func number(value float64) string { return strconv.FormatFloat(math.Round(value*1e9)/1e9, 'f', -1, 64) }
