package career_test

import (
	"strings"
	"testing"
	"time"

	"stiny/game/career"
	"stiny/game/cases"
)

// recordOf reads results such as "+ - a- a+", where + is a win, and what stands before it names a case.
func recordOf(results string) career.Record {
	var record career.Record
	for result := range strings.FieldsSeq(results) {
		match := career.Match{Case: cases.ID(result[:len(result)-1]), Won: strings.HasSuffix(result, "+")}
		if match.Won && match.Case != "" {
			match.Stars = 1
		}
		record.Matches = append(record.Matches, match)
	}
	return record
}

func TestARetryNeverBreaksTheStreakOfWinsAndCannotFeedIt(t *testing.T) {
	for results, want := range map[string]career.Streak{
		"":              {},
		"+ + + - +":     {Current: 1, Best: 3},
		"+ - + - -":     {Current: 0, Best: 1},
		"+ a-":          {Current: 0, Best: 1},
		"a- + a- a- +":  {Current: 2, Best: 2},
		"a- + a+":       {Current: 2, Best: 2},
		"a+ a+ a- a+ +": {Current: 2, Best: 2},
	} {
		if got := recordOf(results).Wins(); got != want {
			t.Errorf("%q gives %+v, not %+v", results, got, want)
		}
	}
}

func TestTheStreakOfDaysGoesByTheDatesThatWereDealt(t *testing.T) {
	// It is already the 30th here, and still the 29th in UTC. Summer time began on the 28th.
	now := time.Date(2027, time.March, 30, 0, 30, 0, 0, time.FixedZone("CEST", 2*60*60))
	for days, want := range map[string]career.Streak{
		"30+":                 {Current: 1, Best: 1},
		"27+ 28+ 29+":         {Current: 3, Best: 3},
		"27+ 28+ 29+ 30-":     {Current: 3, Best: 3},
		"27+ 28+":             {Current: 0, Best: 2},
		"30+ 28+ 29- 29+ 29+": {Current: 3, Best: 3},
		"25+ 26+ 27+ 29+ 30+": {Current: 2, Best: 3},
		"30+ 31+":             {Current: 1, Best: 1},
	} {
		record := recordOf("daily-2027-03-" + strings.ReplaceAll(days, " ", " daily-2027-03-"))
		if got := record.Days(now); got != want {
			t.Errorf("%q gives %+v, not %+v", days, got, want)
		}
	}
	if solved := recordOf("daily-2027-03-01+ daily-2027-03-01+ daily-2027-03-02- a+").DailiesSolved(); solved != 1 {
		t.Errorf("%d daily cases are solved", solved)
	}
}

func TestTheNextCaseIsAnUnsolvedOneAndThenOneWithStarsLeft(t *testing.T) {
	all := []cases.Case{{ID: "a"}, {ID: "b"}, {ID: "c"}}
	for _, c := range []struct {
		stars       [3]int
		after, want cases.ID
	}{
		{want: "a"},
		{stars: [3]int{1, 0, 0}, after: "daily-2027-03-01", want: "b"},
		{stars: [3]int{0, 0, 0}, after: "b", want: "c"},
		{stars: [3]int{0, 1, 2}, after: "b", want: "a"},
		{stars: [3]int{3, 2, 1}, after: "c", want: "b"},
		{stars: [3]int{3, 3, 1}, after: "c", want: ""},
	} {
		var record career.Record
		for i, stars := range c.stars {
			// The later loss must not lower the best.
			record.Matches = append(record.Matches, career.Match{Case: all[i].ID, Stars: stars}, career.Match{Case: all[i].ID})
		}
		if next, found := record.NextCase(all, c.after); next.ID != c.want || found != (c.want != "") {
			t.Errorf("with %v, %q comes after %q", c.stars, next.ID, c.after)
		}
	}
}
