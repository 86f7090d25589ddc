package halls

import (
	"image"
	"testing"

	"stiny/engine/castle/castletest"
)

func TestNoPanelHidesAGuestInAWideShot(t *testing.T) {
	windows := []struct {
		size image.Point
		part image.Rectangle
	}{
		{image.Pt(1024, 640), image.Rect(264, 12, 732, 430)},
		{image.Pt(1024, 640), image.Rect(264, 250, 732, 524)},
		{image.Pt(1280, 720), image.Rect(264, 12, 988, 510)},
	}
	game := castletest.Deal(1)
	for _, beat := range []*Beat{roundTable(game), mission(game), lastFire(game), conclave(game)} {
		for _, w := range windows {
			c := beat.CameraWithin(0, w.part, w.size)
			for _, guest := range beat.Present {
				pixel, ahead := c.Project(beat.faceOf(guest, 0), w.size)
				if !ahead || !image.Pt(int(pixel.X()), int(pixel.Y())).In(w.part) {
					t.Errorf("in the %s, %s is at %v, outside %v", beat.Phase, guest, pixel, w.part)
				}
			}
		}
	}
}
