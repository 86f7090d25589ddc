package match

import (
	"image"
	"slices"
	"strings"
	"testing"

	"stiny/game/stage"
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

func TestANameAtTheTopOfTheSceneKeepsOffTheBanner(t *testing.T) {
	scene := ui.Rect{X: 240, Y: 12, W: 772, H: 560}
	nora := stage.Label{Text: "Nora", Anchor: image.Pt(578, 64), Body: image.Rect(562, 64, 594, 116)}
	picture := &stage.Picture{Labels: []stage.Label{nora}}
	u := ui.New()
	u.Begin(ui.Input{}, image.Pt(1280, 720), 1)
	var banner Banner
	open := scene
	banner.Show(u, &open, strings.Repeat("A seal was taken at Veverka. ", 6), nil)
	if name := ArrangeLabels(u, picture, scene, banner.Box())[0]; name.W == 0 || name.Y < open.Y-4 {
		t.Errorf("the name is at %v, and the banner leaves %v", name, open)
	}
}
