package match

import (
	"slices"
	"testing"
)

func TestHeadlinesShareAPageWhileTheyFitAndNoneIsLost(t *testing.T) {
	got := pagesOf([]string{"One.", "Two.", "A very long third.", "Four."}, func(text string) bool { return len(text) <= 10 })
	if want := []string{"One. Two.", "A very long third.", "Four."}; !slices.Equal(got, want) {
		t.Errorf("the pages are %q", got)
	}
}
