package report_test

import (
	"strings"
	"testing"

	"stiny/ai/arena"
	"stiny/ai/arena/rating"
	"stiny/game/report"
	"stiny/game/story"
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

func TestIntervalsThatDoNotOverlapAreExplainedIfThePlayersAreInseparable(t *testing.T) {
	for low, wantsReason := range map[float64]bool{1075: true, 1000: false} {
		standings := &arena.Standings{
			Ratings: []*arena.Rated{
				{Player: "A", Estimate: rating.Estimate{Low: low, High: 1935}},
				{Player: "B", Estimate: rating.Estimate{Low: 438, High: 1057}},
			},
			Comparisons: []arena.Comparison{{Better: "A", Worse: "B", MoreMatches: 3}},
		}
		if got := report.Findings(standings)[0]; strings.Contains(got, "do not overlap") != wantsReason {
			t.Errorf("from %.0f: %s", low, got)
		}
	}
}

func TestAGapIsTheDifferenceOfTheRatingsAsTheyAreShown(t *testing.T) {
	cases := []struct {
		better, worse float64
		shown, want   string
	}{
		{better: 1050.4, worse: 949.6, shown: "1050 950", want: "who are 100 points apart. It would take about 1 more match of"},
		{better: 1050.6, worse: 949.4, shown: "1051 949", want: "who are 102 points apart"},
		{better: 1000.5, worse: 999.4, shown: "1000 999", want: "who are 1 point apart"},
	}
	for _, c := range cases {
		standings := &arena.Standings{
			Ratings: []*arena.Rated{
				{Player: "A", Estimate: rating.Estimate{Value: c.better}},
				{Player: "B", Estimate: rating.Estimate{Value: c.worse}},
			},
			Comparisons: []arena.Comparison{{Better: "A", Worse: "B", Gap: c.better - c.worse, MoreMatches: 1}},
		}
		rows := report.Ratings(standings, story.Currency{}).Rows
		shown := strings.Fields(rows[1][1])[0] + " " + strings.Fields(rows[2][1])[0]
		if got := report.Findings(standings)[0]; shown != c.shown || !strings.Contains(got, c.want) {
			t.Errorf("the ratings are %s, and the finding is %q", shown, got)
		}
	}
}
