package match

import (
	"image"
	"slices"
	"strings"
	"testing"

	"stiny/game/ui"
)

func TestHeadlinesShareAPageWhileTheyFitAndNoneIsLost(t *testing.T) {
	got := pagesOf([]string{"One.", "Two.", "A very long third.", "Four."}, func(text string) bool { return len(text) <= 10 })
	if want := []string{"One. Two.", "A very long third.", "Four."}; !slices.Equal(got, want) {
		t.Errorf("the pages are %q", got)
	}
}

func TestABannerGivesWayToThePlayersName(t *testing.T) {
	scene := ui.Rect{X: 240, Y: 12, W: 772, H: 560}
	north := ui.Rect{X: 600, Y: 40, W: 70, H: labelHeight}
	middle := ui.Rect{X: 600, Y: 300, W: 70, H: labelHeight}
	south := ui.Rect{X: 600, Y: 530, W: 70, H: labelHeight}
	u := ui.New()
	var banner Banner
	for step, at := range []struct {
		name   ui.Rect
		atFoot bool
	}{{middle, false}, {north, true}, {middle, true}, {south, false}} {
		u.Begin(ui.Input{}, image.Pt(1280, 720), 1)
		open := scene
		banner.Show(u, &open, strings.Repeat("A seal was taken at Veverka. ", 6), []ui.Rect{at.name})
		if isAtFoot := open.Y == scene.Y; !open.Contains(at.name) || open.H == scene.H || isAtFoot != at.atFoot {
			t.Errorf("in step %d the name is at %v, and the banner leaves %v", step, at.name, open)
		}
	}
}
