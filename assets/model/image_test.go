package model

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"
)

func noise(size image.Point) *image.RGBA {
	dice := rand.New(rand.NewPCG(1, 2))
	img := image.NewRGBA(image.Rectangle{Max: size})
	for i := range img.Pix {
		img.Pix[i] = uint8(dice.IntN(256))
	}
	return img
}

func TestHalvingGivesTheBytesOfABilinearFilter(t *testing.T) {
	for _, size := range []image.Point{{X: 64, Y: 32}, {X: 2, Y: 2}, {X: 7, Y: 4}, {X: 8, Y: 1}} {
		img := noise(size)
		got := Halve(img)
		want := image.NewRGBA(got.Rect)
		draw.ApproxBiLinear.Scale(want, want.Rect, img, img.Rect, draw.Src, nil)
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("%v is halved otherwise", size)
		}
	}
}

func TestPixelsThatAreKeptAreNotDecodedAgainAndCannotBeSpoilt(t *testing.T) {
	kept := noise(image.Pt(8, 8))
	m := Model{Images: []Image{Image("no picture")}, Decoded: map[int]*image.RGBA{0: kept}}
	pixels, err := m.Pixels(0, ColorSide, false)
	if err != nil || !bytes.Equal(pixels.Pix, kept.Pix) || &pixels.Pix[0] == &kept.Pix[0] {
		t.Errorf("they are not a copy of those that are kept: %v", err)
	}
	if _, err := m.Pixels(0, ColorSide, true); err == nil {
		t.Error("opaque pixels were given where the alpha is wanted")
	}
}
