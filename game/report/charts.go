package report

import (
	"fmt"
	"math"

	"stiny/ai/arena"
	"stiny/ai/arena/rating"
)

// bar is a value with its interval, as percentages of a chart's width.
type bar struct{ Low, Value, High float64 }

// bars has one for each row of a table, after its head.
type bars []bar

func ratingBars(s *arena.Standings) (b bars) {
	reach := 50.0
	for _, r := range s.Ratings {
		reach = max(reach, r.High-rating.Average, rating.Average-r.Low)
	}
	at := func(value float64) float64 { return 50 + 48*(value-rating.Average)/reach }
	for _, r := range s.Ratings {
		b = append(b, bar{at(r.Low), at(r.Value), at(r.High)})
	}
	return b
}

func rateBars(rates []arena.Rate) (b bars) {
	for _, r := range rates {
		b = append(b, bar{2 + 96*r.Interval().Low, 2 + 96*r.Share(), 2 + 96*r.Interval().High})
	}
	return b
}

func pairingBars(s *arena.Standings) bars {
	var rates []arena.Rate
	for _, p := range s.Pairings {
		rates = append(rates, p.First)
	}
	return rateBars(rates)
}

// scatter is cost against strength, in the units of its picture. It has no dots if nothing was paid.
type scatter struct {
	Dots        []dot
	Costs, Rows []tick
}

type dot struct {
	Name              string
	X, Y, Top, Bottom float64
	// Leftward puts the name on that side.
	Leftward bool
}

type tick struct {
	At   float64
	Text string
}

func costsOf(s *arena.Standings) (c scatter) {
	dearest, low, high := 0.0, math.Inf(1), math.Inf(-1)
	for _, r := range s.Ratings {
		dearest, low, high = max(dearest, r.CostPerMatch), min(low, r.Low-10), max(high, r.High+10)
	}
	if dearest == 0 {
		return c
	}
	x := func(cost float64) float64 { return 90 + 760*cost/dearest }
	y := func(value float64) float64 { return 290 - 270*(value-low)/(high-low) }
	for _, r := range s.Ratings {
		c.Dots = append(c.Dots, dot{r.Player, x(r.CostPerMatch), y(r.Value), y(r.High), y(r.Low), r.CostPerMatch > dearest/2})
	}
	for i := range 5 {
		cost, value := dearest*float64(i)/4, low+(high-low)*float64(i)/4
		c.Costs, c.Rows = append(c.Costs, tick{x(cost), fmt.Sprintf("$%.4f", cost)}), append(c.Rows, tick{y(value), fmt.Sprintf("%.0f", value)})
	}
	return c
}

// charted is a table with a bar beside each row that has one.
type charted struct {
	Head []string
	Rows []chartedRow
}

type chartedRow struct {
	Cells []string
	Bar   *bar
}

// With sets bars beside a table's rows.
func (t Table) With(b bars) charted {
	c := charted{Head: t.Rows[0]}
	for i, cells := range t.Rows[1:] {
		if c.Rows = append(c.Rows, chartedRow{Cells: cells}); i < len(b) {
			c.Rows[i].Bar = &b[i]
		}
	}
	return c
}
