package ui

import (
	"image"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"
)

// mostPictures bounds the cache.
const mostPictures = 64

// mostPixelsInAtlas keeps large pictures out of the texture that the letters share, which grows and never shrinks.
const mostPixelsInAtlas = 128 * 128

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
		c.makeRoom()
		options := &ebiten.NewImageFromImageOptions{Unmanaged: key.size.X*key.size.Y > mostPixelsInAtlas}
		c[key] = ebiten.NewImageFromImageWithOptions(key.scaled(m.image), options)
	}
	return c[key]
}

// makeRoom frees those whose pictures are gone, or all if there are too many.
func (c pictureCache) makeRoom() {
	isFull := len(c) >= mostPictures
	for key, scaled := range c {
		if isFull || key.image.Value() == nil {
			scaled.Deallocate()
			delete(c, key)
		}
	}
}

func (k pictureKey) scaled(picture *image.RGBA) *image.RGBA {
	scaled := resized(picture, k.size)
	if k.shape == plainPicture {
		return scaled
	}
	// A disc of twice the size, scaled down, has a smooth edge.
	disc := maskOf(filled, k.size.X, 0)
	mask := image.NewAlpha(scaled.Rect)
	draw.BiLinear.Scale(mask, mask.Rect, disc, disc.Rect, draw.Src, nil)
	round := image.NewRGBA(scaled.Rect)
	draw.DrawMask(round, round.Rect, scaled, image.Point{}, mask, image.Point{}, draw.Src)
	return round
}

// resized changes the width a few rows at a time, and then the height a few columns at a time. The scaler takes 32 bytes for each
// pixel that it is given at once.
func resized(picture *image.RGBA, size image.Point) *image.RGBA {
	const strip = 32
	from := picture.Rect
	narrowed := image.NewRGBA(image.Rect(0, from.Min.Y, size.X, from.Max.Y))
	scaler := draw.CatmullRom.NewScaler(size.X, strip, from.Dx(), strip)
	for top := from.Min.Y; top < from.Max.Y; top += strip {
		bottom := min(top+strip, from.Max.Y)
		scaler.Scale(narrowed, image.Rect(0, top, size.X, bottom), picture, image.Rect(from.Min.X, top, from.Max.X, bottom), draw.Src, nil)
	}
	result := image.NewRGBA(image.Rectangle{Max: size})
	scaler = draw.CatmullRom.NewScaler(strip, size.Y, strip, from.Dy())
	for left := 0; left < size.X; left += strip {
		right := min(left+strip, size.X)
		scaler.Scale(result, image.Rect(left, 0, right, size.Y), narrowed, image.Rect(left, from.Min.Y, right, from.Max.Y), draw.Src, nil)
	}
	return result
}
