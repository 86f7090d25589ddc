package report_test

import (
	"strings"
	"testing"

	"stiny/ai/arena"
	"stiny/game/report"
)

func TestTheVerdictNamesABestPlayerOnlyIfItIsAheadOfEveryOther(t *testing.T) {
	cases := []struct {
		name                   string
		aOverB, aOverC, oneWay bool
		want                   string
	}{
		{name: "clear", aOverB: true, aOverC: true, want: "A plays best"},
		{name: "one rival", aOverC: true, want: "A leads, but that may be luck: the data cannot separate it from B."},
		{name: "two rivals", want: "from B and C."},
		{name: "one way round", oneWay: true, want: "cannot say who plays better"},
	}
	for _, c := range cases {
		standings := &arena.Standings{
			Ratings: []*arena.Rated{{Player: "A"}, {Player: "B"}, {Player: "C"}},
			Comparisons: []arena.Comparison{
				{Better: "A", Worse: "C", Separated: c.aOverC},
				{Better: "A", Worse: "B", Separated: c.aOverB},
				{Better: "B", Worse: "C", Separated: true},
			},
		}
		if c.oneWay {
			standings.Notes = []arena.Note{{Kind: arena.OneSided}}
		}
		if got := report.Verdict(standings); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
	if got := report.Verdict(&arena.Standings{}); got != "" {
		t.Errorf("before any match: %q", got)
	}
}
