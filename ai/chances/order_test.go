package chances

import (
	"slices"
	"testing"
)

func TestTheLargestTurningPointStandsOutInTheOrderOfTime(t *testing.T) {
	swing := func(turn int, change float64) TurningPoint {
		point := TurningPoint{First: turn, Last: turn, Before: 0.5, After: 0.5 + change}
		point.Change.Estimate = change
		return point
	}
	first, largest, last := swing(3, 0.15), swing(5, -0.4), swing(8, 0.3)
	bySize := Analysis{TurningPoints: []TurningPoint{largest, last, first}}
	byTime := bySize.InOrderOfTime()
	if !slices.Equal(byTime.TurningPoints, []TurningPoint{first, largest, last}) || bySize.TurningPoints[0] != largest {
		t.Errorf("%+v gives %+v", bySize.TurningPoints, byTime.TurningPoints)
	}
	if !byTime.StandsOut(largest) || byTime.StandsOut(first) || byTime.StandsOut(last) {
		t.Error("the largest is not the only one to stand out")
	}
}
