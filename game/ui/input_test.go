package ui

import (
	"image"
	"slices"
	"testing"
)

func TestEachClickIsTakenOnceHoweverItFallsOnTheTicks(t *testing.T) {
	left, right := image.Pt(50, 50), image.Pt(150, 50)
	// These are as the window reports them. A button that went down in a tick counts as down in it.
	press := func(at image.Point) Input { return Input{Pointer: at, Down: true, Pressed: true} }
	release := func(at image.Point) Input { return Input{Pointer: at, Released: true} }
	both := func(at image.Point) Input { return Input{Pointer: at, Down: true, Pressed: true, Released: true} }
	for name, ticks := range map[string][]Input{
		"a tick for each press and release":   {press(left), release(left), press(right), release(right)},
		"a tick for each click":               {both(left), both(right)},
		"a release and a press in one tick":   {press(left), both(right), release(right)},
		"a release and a click in one tick":   {press(left), both(right)},
		"the same, with the second held long": {press(left), both(right), {Pointer: right, Down: true}, release(right)},
	} {
		u := New()
		var clicked []ID
		for _, input := range slices.Concat([]Input{{}}, ticks, []Input{{Pointer: right}, {Pointer: right}}) {
			input.separateClicks(u.Input)
			u.Begin(input, image.Pt(usualWidth, usualHeight), 1)
			for i, id := range []ID{"left", "right"} {
				if u.Zone(id, Rect{X: float32(100 * i), W: 100, H: 100}, true).Clicked {
					clicked = append(clicked, id)
				}
			}
			u.End()
		}
		if !slices.Equal(clicked, []ID{"left", "right"}) || u.Describe().Clicks != 2 {
			t.Errorf("with %s, the clicks are %v, and count as %d", name, clicked, u.Describe().Clicks)
		}
	}
}
