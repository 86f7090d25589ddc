package report

import (
	"fmt"
	"math"

	"stiny/ai/arena"
	"stiny/ai/arena/rating"
	"stiny/game/story"
)

// bar is a value with its interval, as percentages of a chart's width.
type bar struct{ Low, Value, High float64 }

// bars has one for each row of a table, after its head. A row with no data has nil.
type bars []*bar

// barMargin is the percentage that stays free at each side of a chart, so that a dot at the end is whole.
const barMargin = 2

// ratingBars has the average rating in the middle.
func ratingBars(s *arena.Standings) bars {
	// reach is the most that the chart shows on either side of the average.
	reach := 50.0
	for _, rated := range s.Ratings {
		reach = max(reach, rated.High-rating.Average, rating.Average-rated.Low)
	}
	place := func(value float64) float64 { return 50 + (50-barMargin)*(value-rating.Average)/reach }
	var all bars
	for _, rated := range s.Ratings {
		all = append(all, &bar{Low: place(rated.Low), Value: place(rated.Value), High: place(rated.High)})
	}
	return all
}

// rateBars runs from no wins to all.
func rateBars(rates []arena.Rate) bars {
	place := func(share float64) float64 { return barMargin + (100-2*barMargin)*share }
	all := make(bars, len(rates))
	for i, rate := range rates {
		if rate.Matches > 0 {
			interval := rate.Interval()
			all[i] = &bar{Low: place(interval.Low), Value: place(rate.Share()), High: place(interval.High)}
		}
	}
	return all
}

func pairingBars(s *arena.Standings) bars {
	var rates []arena.Rate
	for _, pairing := range s.Pairings {
		rates = append(rates, pairing.First)
	}
	return rateBars(rates)
}

// chartedTable has a bar beside each row that has one.
type chartedTable struct {
	Head []string
	Rows []chartedRow
}

type chartedRow struct {
	Cells []string
	Bar   *bar
}

// With sets bars beside a table's rows. The page's template calls it.
func (t Table) With(all bars) chartedTable {
	charted := chartedTable{Head: t.Rows[0]}
	for i, cells := range t.Rows[1:] {
		row := chartedRow{Cells: cells}
		if i < len(all) {
			row.Bar = all[i]
		}
		charted.Rows = append(charted.Rows, row)
	}
	return charted
}

// scatter is cost against strength, in the units of its picture. It has no dots if nothing was paid.
type scatter struct {
	Dots                   []dot
	CostTicks, RatingTicks []tick
}

// dot is a player, with the interval of its rating from Top to Bottom.
type dot struct {
	Name              string
	X, Y, Top, Bottom float64
	// NameY makes way for the names above, and NameLeftward puts the name on that side of the dot.
	NameY        float64
	NameLeftward bool
}

type tick struct {
	At   float64
	Text string
}

// Where the plot lies in the picture of report.html.
const (
	plotLeft   = 90
	plotWidth  = 720
	plotBottom = 290
	plotHeight = 270
	nameHeight = 15
)

// axes is the range of the scatter. Costs run from 0.
type axes struct{ dearest, lowRating, highRating float64 }

func (a axes) x(cost float64) float64 { return plotLeft + plotWidth*cost/a.dearest }

func (a axes) y(rating float64) float64 {
	return plotBottom - plotHeight*(rating-a.lowRating)/(a.highRating-a.lowRating)
}

func costsOf(s *arena.Standings, currency story.Currency) scatter {
	const ratingMargin = 10
	a := axes{lowRating: math.Inf(1), highRating: math.Inf(-1)}
	for _, rated := range s.Ratings {
		a.dearest = max(a.dearest, rated.CostPerMatch)
		a.lowRating = min(a.lowRating, rated.Low-ratingMargin)
		a.highRating = max(a.highRating, rated.High+ratingMargin)
	}
	if a.dearest == 0 {
		return scatter{}
	}
	return scatter{Dots: a.dots(s), CostTicks: a.costTicks(currency), RatingTicks: a.ratingTicks()}
}

// dots relies on the best player coming first. The names in each half of the plot point to its middle.
func (a axes) dots(s *arena.Standings) []dot {
	var dots []dot
	var lastCheapName, lastDearName float64
	for _, rated := range s.Ratings {
		d := dot{Name: rated.Player, X: a.x(rated.CostPerMatch), Y: a.y(rated.Value), Top: a.y(rated.High), Bottom: a.y(rated.Low)}
		lastName := &lastCheapName
		if rated.CostPerMatch > a.dearest/2 {
			lastName = &lastDearName
			d.NameLeftward = true
		}
		d.NameY = max(d.Y, *lastName+nameHeight)
		*lastName = d.NameY
		dots = append(dots, d)
	}
	return dots
}

func (a axes) costTicks(currency story.Currency) []tick {
	const parts = 4
	var ticks []tick
	for i := range parts + 1 {
		cost := a.dearest * float64(i) / parts
		ticks = append(ticks, tick{At: a.x(cost), Text: currency.Beside(moneyOf(cost))})
	}
	return ticks
}

// ratingTicks stand at round numbers.
func (a axes) ratingTicks() []tick {
	const round, mostParts = 50, 6
	step := round * math.Ceil((a.highRating-a.lowRating)/(round*mostParts))
	var ticks []tick
	for value := step * math.Ceil(a.lowRating/step); value <= a.highRating; value += step {
		ticks = append(ticks, tick{At: a.y(value), Text: fmt.Sprintf("%.0f", value)})
	}
	return ticks
}
