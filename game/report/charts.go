package report

import (
	"fmt"
	"math"

	"stiny/ai/arena"
	"stiny/ai/arena/rating"
)

// bar is a value with its interval, as percentages of a chart's width.
type bar struct{ Low, Value, High float64 }

// bars has one for each row of a table, after its head. A row with no data has nil.
type bars []*bar

func ratingBars(s *arena.Standings) (b bars) {
	reach := 50.0
	for _, r := range s.Ratings {
		reach = max(reach, r.High-rating.Average, rating.Average-r.Low)
	}
	at := func(value float64) float64 { return 50 + 48*(value-rating.Average)/reach }
	for _, r := range s.Ratings {
		b = append(b, &bar{at(r.Low), at(r.Value), at(r.High)})
	}
	return b
}

func rateBars(rates []arena.Rate) (b bars) {
	for _, r := range rates {
		if b = append(b, nil); r.Matches > 0 {
			b[len(b)-1] = &bar{2 + 96*r.Interval().Low, 2 + 96*r.Share(), 2 + 96*r.Interval().High}
		}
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
	// Label is the height of the name, which makes way for those above. Leftward puts it on that side.
	Label    float64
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
	labels := map[bool]float64{}
	for _, r := range s.Ratings {
		left := r.CostPerMatch > dearest/2
		labels[left] = max(y(r.Value), labels[left]+15)
		c.Dots = append(c.Dots, dot{r.Player, x(r.CostPerMatch), y(r.Value), y(r.High), y(r.Low), labels[left], left})
	}
	for i := range 5 {
		cost := dearest * float64(i) / 4
		c.Costs = append(c.Costs, tick{x(cost), fmt.Sprintf("$%.4f", cost)})
	}
	step := 50 * math.Ceil((high-low)/300)
	for value := step * math.Ceil(low/step); value <= high; value += step {
		c.Rows = append(c.Rows, tick{y(value), fmt.Sprintf("%.0f", value)})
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
			c.Rows[i].Bar = b[i]
		}
	}
	return c
}
