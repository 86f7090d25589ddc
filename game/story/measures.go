package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
)

// Row is a measure in words.
type Row struct {
	Name   string
	Values []string
}

// Table words the measures of some columns, with a row for each that any of them has.
func Table(columns ...engine.Measures) (rows []Row) {
	all := engine.Measures{}
	for _, column := range columns {
		all.Merge(column)
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		row := Row{Name: locale.Text(locale.Of("measure", name))}
		for _, column := range columns {
			row.Values = append(row.Values, valueOf(name, column))
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Compare(a.Name, b.Name) })
	return rows
}

func valueOf(name engine.Measure, measures engine.Measures) string {
	t, counted := measures[name]
	format := map[engine.Measure]string{
		engine.CallsPerGoal: "%.1f", engine.TokensPerGoal: "%.0f", engine.CostPerGoal: "$%.4f",
		castle.SuspicionError: "%.3f", castle.OfTraitors: "%.0f", castle.OfFaithful: "%.0f", castle.Spread: "%.1f",
	}[name]
	switch {
	case !counted || format != "" && t.Of == 0:
		return "–"
	case format != "":
		return fmt.Sprintf(format, t.Count/t.Of)
	case t.Of == 0:
		return fmt.Sprintf("%.0f", t.Count)
	}
	return fmt.Sprintf("%.0f / %.0f (%.0f%%)", t.Count, t.Of, 100*t.Count/t.Of)
}
