package main

import (
	"strings"
	"testing"
)

func TestForecastsOfOneMatchCountAsOneInTheError(t *testing.T) {
	won := forecast{chance: 0.25, happened: 1, withRetakes: 0.25}
	lost := forecast{chance: 0.25, withRetakes: 0.25}
	table := tableOf([][]forecast{{won, won}, {lost, lost}, {won, won}, {lost, lost}})
	// Four matches, of which half were won, have a standard error of 25 points.
	if want := "| 20–30% | 8 | 25.0% | 50.0% | +25.0 ± 49.0 | +0.0 ± 0.0 |\n| 30–40% | 0 |"; !strings.Contains(table, want) {
		t.Errorf("the table lacks %q:\n%s", want, table)
	}
}

func TestACertainWinIsInTheLastTenth(t *testing.T) {
	table := tableOf([][]forecast{{{chance: 1, happened: 1, withRetakes: 1}}})
	if want := "| 90–100% | 1 |"; !strings.Contains(table, want) {
		t.Errorf("the table lacks %q:\n%s", want, table)
	}
}
