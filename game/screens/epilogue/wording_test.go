package epilogue

import (
	"testing"
	"time"

	"stiny/game/career"
	"stiny/game/cases"
)

func lastStep(matches []career.Match) career.Step {
	last := len(matches) - 1
	return career.Step{Match: matches[last], Before: career.Record{Matches: matches[:last]}, After: career.Record{Matches: matches}}
}

func TestAnOrdinaryMatchGetsTheLineMostWorthSaying(t *testing.T) {
	for results, want := range map[string]string{
		"-":      "As a Shadow you won 0 of 1.",
		"-+":     "Your first win in this game.",
		"+-+":    "As a Shadow you won 2 of 3.",
		"+++":    "3 wins in a row: your best yet.",
		"+++-++": "2 wins in a row.",
		"++-":    "That ends a streak of 2 wins.",
	} {
		var matches []career.Match
		for _, result := range results {
			matches = append(matches, career.Match{Game: "shadows", Team: "shadows", Won: result == '+'})
		}
		if got := describeMatch(lastStep(matches)); got != want {
			t.Errorf("%s gives %q", results, got)
		}
	}
}

func TestACaseIsComparedWithTheBestBeforeIt(t *testing.T) {
	now := time.Date(2027, time.March, 2, 12, 0, 0, 0, time.UTC)
	yesterday := cases.DailyID(now.AddDate(0, 0, -1))
	for want, matches := range map[string][]career.Match{
		"Not solved yet. A retry never breaks a streak.": {{Case: "a"}},

		"Case solved.":                {{Case: "b", Stars: 3}, {Case: "a"}, {Case: "a", Stars: 2}},
		"A new best, up from 1 star.": {{Case: "a", Stars: 1}, {Case: "a", Stars: 3}},
		"Your best is 2 stars.":       {{Case: "a", Stars: 2}, {Case: "a", Stars: 2}},
		"2 days in a row":             {{Case: yesterday, Stars: 1}, {Case: cases.DailyID(now), Stars: 1}},
	} {
		if got, _ := describeCase(lastStep(matches), now); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
