package windowtest

import (
	"image"
	"testing"

	"stiny/game/ui"
)

// slowWindow has an opening and then a button. It ticks only once in many looks, and counts a click in the tick after it.
type slowWindow struct {
	Window
	looks int
	// Clicks are sent, taken in a later tick, and then counted.
	sent, taken, counted int
}

func (w *slowWindow) Look() (ui.Outline, bool) {
	w.looks++
	if w.looks%(3*stillLooks) == 0 {
		w.counted = w.taken
		w.taken = w.sent
	}
	var shown ui.ID = "button"
	if w.taken == 0 {
		shown = "opening.skip"
	}
	return ui.Outline{Widgets: map[ui.ID]image.Point{shown: {}}, Clicks: w.counted}, true
}

func (w *slowWindow) Click(image.Point) { w.sent++ }

func (*slowWindow) Closed() bool { return false }

func TestAClickAfterAnOpeningWaitsForItsOwnResult(t *testing.T) {
	window := &slowWindow{}
	d := Driver{T: t, Window: window}
	d.Click("button")
	if window.sent != 2 || window.counted != 2 {
		t.Errorf("of %d clicks, the window has counted %d", window.sent, window.counted)
	}
}
