package match

import (
	"image"
	"testing"
)

func TestALabelIsNotCutOffByTheWindow(t *testing.T) {
	window := image.Pt(1280, 720)
	for box, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(1200, -8, 1330, 11): image.Rect(1150, 0, 1280, 19),
		image.Rect(-30, 710, 60, 729):  image.Rect(0, 701, 90, 720),
		image.Rect(300, 200, 390, 219): image.Rect(300, 200, 390, 219),
		{}:                             {},
	} {
		if got := keptInside(box, window); got != want {
			t.Errorf("%v is moved to %v, and not to %v", box, got, want)
		}
	}
}
