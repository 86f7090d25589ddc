package main

import (
	"fmt"
	"math"
	"strings"
)

const tenths = 10

// tableOf takes the forecasts of each match, and returns Markdown.
func tableOf(matches [][]forecast) string {
	var table strings.Builder
	table.WriteString("| Estimate | Positions | Mean estimate | Won | Off by | With retakes, off by |\n")
	table.WriteString("| --- | --- | --- | --- | --- | --- |\n")
	for tenth := range tenths {
		isInTenth := func(f forecast) bool { return min(int(f.chance*tenths), tenths-1) == tenth }
		table.WriteString(rowOf(fmt.Sprintf("%d–%d%%", 10*tenth, 10*tenth+10), matches, isInTenth))
	}
	table.WriteString(rowOf("Under 50%", matches, func(f forecast) bool { return f.chance < 0.5 }))
	table.WriteString(rowOf("From 50%", matches, func(f forecast) bool { return f.chance >= 0.5 }))
	return table.String()
}

func rowOf(name string, matches [][]forecast, counts func(forecast) bool) string {
	estimate := meanOf(matches, counts, func(f forecast) float64 { return f.chance })
	if estimate.count == 0 {
		return fmt.Sprintf("| %s | 0 | | | | |\n", name)
	}
	won := meanOf(matches, counts, func(f forecast) float64 { return f.happened })
	off := meanOf(matches, counts, func(f forecast) float64 { return f.happened - f.chance })
	offWithRetakes := meanOf(matches, counts, func(f forecast) float64 { return f.withRetakes - f.chance })
	const row = "| %s | %d | %.1f%% | %.1f%% | %s | %s |\n"
	return fmt.Sprintf(row, name, estimate.count, 100*estimate.value, 100*won.value, off, offWithRetakes)
}

// mean is that of so many forecasts.
type mean struct {
	count                int
	value, standardError float64
}

// String gives percentage points, with a 95% interval.
func (m mean) String() string { return fmt.Sprintf("%+.1f ± %.1f", 100*m.value, 196*m.standardError) }

// meanOf takes the match as the unit of its error, since the forecasts of one match share its ending.
func meanOf(matches [][]forecast, counts func(forecast) bool, valueOf func(forecast) float64) mean {
	var m mean
	sums := make([]float64, len(matches))
	sizes := make([]float64, len(matches))
	for i, forecasts := range matches {
		for _, f := range forecasts {
			if counts(f) {
				sums[i] += valueOf(f)
				sizes[i]++
				m.count++
			}
		}
		m.value += sums[i]
	}
	m.value /= float64(m.count)
	squares := 0.0
	for i, sum := range sums {
		residual := sum - sizes[i]*m.value
		squares += residual * residual
	}
	m.standardError = math.Sqrt(squares) / float64(m.count)
	return m
}
