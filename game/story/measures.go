package story

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"stiny/engine"
	"stiny/game/locale"
)

// Formats has a format of package fmt for each measure that is shown as an average. Any other is
// shown as a count, with what it is out of.
type Formats map[engine.Measure]string

var sharedFormats = Formats{
	engine.CallsPerGoal:  "%.1f",
	engine.TokensPerGoal: "%.0f",
	engine.CostPerGoal:   "%.4f",
}

// Row is a measure in words.
type Row struct {
	Measure engine.Measure
	Name    string
	Values  []string
}

// Table words the measures of some columns, with a row for each that any of them has. The formats are the game's own.
func Table(formats Formats, columns ...engine.Measures) []Row {
	all := engine.Measures{}
	for _, column := range columns {
		all.Merge(column)
	}
	var rows []Row
	for _, name := range slices.Sorted(maps.Keys(all)) {
		row := Row{Measure: name, Name: locale.Text(locale.Of("measure", name))}
		format := cmp.Or(formats[name], sharedFormats[name])
		for _, column := range columns {
			row.Values = append(row.Values, formatMeasure(column, name, format))
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Compare(a.Name, b.Name) })
	return rows
}

func formatMeasure(measures engine.Measures, name engine.Measure, averageFormat string) string {
	tally, counted := measures[name]
	isAverage := averageFormat != ""
	switch {
	case !counted, isAverage && tally.Of == 0:
		return "–"
	case isAverage && name == engine.CostPerGoal:
		return locale.Dollars(fmt.Sprintf(averageFormat, tally.Count/tally.Of))
	case isAverage:
		return locale.Decimal(fmt.Sprintf(averageFormat, tally.Count/tally.Of))
	case tally.Of == 0:
		return fmt.Sprintf("%.0f", tally.Count)
	}
	percent := int(math.RoundToEven(100 * tally.Count / tally.Of))
	return fmt.Sprintf("%.0f / %.0f (%s)", tally.Count, tally.Of, locale.Percent(percent))
}
