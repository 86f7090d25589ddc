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

func TestAHintLeavesWithItsMomentAndReturnsOnlyIfItWasMissed(t *testing.T) {
	for shownFor, wantAgain := range map[time.Duration]locale.ID{time.Second: "guide.steps", 3 * time.Second: ""} {
		var g guide
		given := map[locale.ID]bool{}
		steps := []locale.ID{"guide.steps"}
		g.advance(0, steps, given)
		g.advance(shownFor, nil, given)
		if g.current != "" {
			t.Errorf("%q stays after %v", g.current, shownFor)
		}
		g.advance(0, steps, given)
		if g.current != wantAgain {
			t.Errorf("after %v, the next route brings %q", shownFor, g.current)
		}
	}
}
