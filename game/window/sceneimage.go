package window

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/ui"
)

// sceneImage holds the viewport's latest pixels for the window.
type sceneImage struct {
	// image is nil before the first frame.
	image *ebiten.Image
	// hidden is true while the pixels are those of another screen.
	hidden bool
}

func (s *sceneImage) set(pixels *image.RGBA) {
	if s.image != nil && s.image.Bounds() != pixels.Rect {
		s.image.Deallocate()
		s.image = nil
	}
	if s.image == nil {
		s.image = ebiten.NewImageWithOptions(pixels.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	}
	s.image.WritePixels(pixels.Pix)
}

// draw goes straight to the window, which spares a pass over every pixel.
func (s *sceneImage) draw(window ebiten.FinalScreen) {
	if s.image == nil || s.hidden {
		window.Fill(color.RGBA{R: ui.Night[0], G: ui.Night[1], B: ui.Night[2], A: ui.Night[3]})
		return
	}
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
	from := s.image.Bounds().Size()
	to := window.Bounds().Size()
	if to != from {
		options.Filter = ebiten.FilterLinear
	}
	options.GeoM.Scale(float64(to.X)/float64(from.X), float64(to.Y)/float64(from.Y))
	window.DrawImage(s.image, options)
}

// forceFrame makes Ebitengine show a frame, which it skips if nothing was drawn on the screen.
func forceFrame(screen *ebiten.Image) {
	screen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).Clear()
}
