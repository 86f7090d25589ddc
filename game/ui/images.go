package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"
)

// Image draws a square picture as a disc. The picture must not change, and may be nil.
func (u *UI) Image(r Rect, img *image.RGBA) {
	if u.Fill(r, r.W, Line); img != nil {
		u.add(mark{shape: pictured, rect: u.Pixels(r), color: Color{255, 255, 255, 255}, image: img})
	}
}

// Picture draws a square picture as it is. It must not change.
func (u *UI) Picture(r Rect, img *image.RGBA) {
	u.add(mark{shape: pictured, rect: u.Pixels(r), color: Color{255, 255, 255, 255}, size: 1, image: img})
}

type discKey struct {
	image  *image.RGBA
	side   int
	square bool
}

// discCache holds pictures at the sizes that they are drawn in.
type discCache map[discKey]*ebiten.Image

func (c discCache) of(img *image.RGBA, side int, square bool) *ebiten.Image {
	const most = 64
	key := discKey{img, side, square}
	if c[key] == nil {
		if len(c) >= most {
			clear(c)
		}
		disc, mask := image.NewRGBA(image.Rect(0, 0, side, side)), maskOf(filled, side, 0)
		small := image.NewAlpha(disc.Rect)
		draw.BiLinear.Scale(small, small.Rect, mask, mask.Rect, draw.Src, nil)
		if square {
			draw.Draw(small, small.Rect, image.Opaque, image.Point{}, draw.Src)
		}
		draw.CatmullRom.Scale(disc, disc.Rect, img, img.Rect, draw.Over, &draw.Options{DstMask: small})
		c[key] = ebiten.NewImageFromImage(disc)
	}
	return c[key]
}
