package ui

import (
	"image"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"
)

// mostPictures bounds the cache.
const mostPictures = 64

type pictureKey struct {
	// image is weak, so that a thumbnail does not keep its photo in memory.
	image weak.Pointer[image.RGBA]
	size  image.Point
	shape shape
}

// pictureCache holds pictures at the sizes that they are drawn in.
type pictureCache map[pictureKey]*ebiten.Image

func (c pictureCache) of(m mark) *ebiten.Image {
	key := pictureKey{image: weak.Make(m.image), size: m.rect.Size(), shape: m.shape}
	if c[key] == nil {
		if len(c) >= mostPictures {
			clear(c)
		}
		c[key] = ebiten.NewImageFromImage(key.scaled(m.image))
	}
	return c[key]
}

func (k pictureKey) scaled(picture *image.RGBA) *image.RGBA {
	scaled := image.NewRGBA(image.Rectangle{Max: k.size})
	mask := image.NewAlpha(scaled.Rect)
	if k.shape == plainPicture {
		draw.Draw(mask, mask.Rect, image.Opaque, image.Point{}, draw.Src)
	} else {
		// A disc of twice the size, scaled down, has a smooth edge.
		disc := maskOf(filled, k.size.X, 0)
		draw.BiLinear.Scale(mask, mask.Rect, disc, disc.Rect, draw.Src, nil)
	}
	draw.CatmullRom.Scale(scaled, scaled.Rect, picture, picture.Rect, draw.Over, &draw.Options{DstMask: mask})
	return scaled
}
