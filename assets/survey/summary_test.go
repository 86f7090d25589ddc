package survey_test

import (
	"math"
	"testing"

	"stiny/assets/survey"
	"stiny/engine/district"
)

// metreLine takes X and Y in turn.
func metreLine(coordinates ...district.Length) []district.Point {
	var line []district.Point
	for i := 0; i < len(coordinates); i += 2 {
		line = append(line, district.Point{X: coordinates[i] * district.Metre, Y: coordinates[i+1] * district.Metre})
	}
	return line
}

var summaryArea = district.Rect{}.Grow(500 * district.Metre)

func TestWaterCountsOnceAndOnlyInThePlayArea(t *testing.T) {
	river := metreLine(-900, -50, 900, -50, 900, 50, -900, 50)
	island := metreLine(0, -10, 0, 10, 100, 10, 100, -10)
	harbour := metreLine(-300, 0, -200, 0, -300, 100)
	plan := district.Plan{Area: summaryArea, Grounds: []district.Ground{
		{Cover: district.Water, Outline: district.Polygon{river, island}},
		{Cover: district.Sea, Outline: district.Polygon{harbour}},
		{Cover: district.Water, Outline: district.Polygon{metreLine(600, 200, 700, 200, 700, 300)}},
		{Cover: district.Park, Outline: district.Polygon{metreLine(0, 200, 100, 200, 100, 300)}},
	}}
	const want = 1000*100 - 100*20 + 50*50/2
	if got := survey.WaterInPlay(&plan); math.Abs(got-want) > 1 {
		t.Errorf("%v m², not %v", got, want)
	}
}

func TestBridgesAreCountedAsAPersonWould(t *testing.T) {
	bridge := func(level district.Level, coordinates ...district.Length) district.Road {
		return district.Road{Bridge: true, Level: level, Line: metreLine(coordinates...)}
	}
	cases := map[string]struct {
		roads []district.Road
		want  int
	}{
		"in pieces": {[]district.Road{bridge(1, 0, 0, 50, 0), bridge(1, 90, 0, 150, 0), bridge(2, 50, 0, 90, 0)}, 1},
		"with pavements": {
			[]district.Road{bridge(1, 0, 10, 100, 10), bridge(1, 0, -10, 100, -10), bridge(1, 100, 0, 0, 0)}, 1,
		},
		"two, a block apart":        {[]district.Road{bridge(1, 0, 0, 100, 0), bridge(1, 0, 40, 100, 40)}, 2},
		"one over the other":        {[]district.Road{bridge(1, -10, 0, 10, 0), bridge(2, 0, -10, 0, 10)}, 2},
		"two in a row":              {[]district.Road{bridge(1, 0, 0, 5, 0), bridge(1, 10, 0, 15, 0)}, 2},
		"outside":                   {[]district.Road{bridge(1, 600, 0, 700, 0)}, 0},
		"over a corner of the area": {[]district.Road{bridge(1, 400, 550, 550, 400)}, 1},
		"a street":                  {[]district.Road{{Line: metreLine(0, 0, 50, 0)}}, 0},
	}
	for name, c := range cases {
		if got := survey.BridgesInPlay(&district.Plan{Area: summaryArea, Roads: c.roads}); got != c.want {
			t.Errorf("%s: %d bridges", name, got)
		}
	}
}

func TestAGatewayWithItsFootwayIsOnePassage(t *testing.T) {
	plan := district.Plan{Area: summaryArea, Roads: []district.Road{
		{Passage: true, Line: metreLine(0, 0, 12, 0)},
		{Passage: true, Line: metreLine(0, 3, 12, 3)},
		{Passage: true, Line: metreLine(0, 13, 12, 13)},
		{Bridge: true, Line: metreLine(0, 50, 12, 50)},
	}}
	if got := survey.PassagesInPlay(&plan); got != 2 {
		t.Errorf("%d passages", got)
	}
}
