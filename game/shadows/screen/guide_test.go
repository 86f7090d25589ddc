package screen

import (
	"slices"
	"testing"
	"time"

	"stiny/game/locale"
)

func TestEachHintIsGivenOnceAndLeavesByItself(t *testing.T) {
	var g guide
	var shown []locale.ID
	given := map[locale.ID]bool{}
	for second := range 100 {
		applying := []locale.ID{"guide.alarm", "guide.hurry"}
		g.advance(time.Second, applying[second/30%2:][:1], given)
		shown = append(shown, g.current)
	}
	if got := slices.Compact(shown); !slices.Equal(got, []locale.ID{"guide.alarm", "", "guide.hurry", ""}) {
		t.Errorf("the hints were %q", got)
	}
}
