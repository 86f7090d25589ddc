package match

import (
	"image"
	"testing"

	"stiny/game/ui"
)

func TestALatePhotoWaitsUntilThePointerHasLeftTheRow(t *testing.T) {
	var m Match
	m.ending.album.fresh = true
	u := ui.New()
	for step, at := range []struct {
		pointer image.Point
		shown   int
	}{{image.Pt(590, 390), 1}, {image.Pt(590, 390), 1}, {image.Pt(590, 100), 3}} {
		late := photo{turn: step + 1, thumbnail: image.NewRGBA(image.Rect(0, 0, 2, 2))}
		m.ending.album.read = append(m.ending.album.read, late)
		u.Begin(ui.Input{Pointer: at.pointer}, image.Pt(1280, 720), 1)
		m.showPhotos(u, ui.Rect{W: 600, H: 400})
		if shown := len(m.ending.album.photos); shown != at.shown {
			t.Errorf("in step %d the row has %d photos, not %d", step, shown, at.shown)
		}
	}
}
