package ui

import (
	"image"
	"image/color"
	"math"
	"testing"

	"golang.org/x/image/draw"
)

func TestAPictureThatIsResizedInStripsHasNoSeams(t *testing.T) {
	picture := image.NewRGBA(image.Rect(3, 5, 153, 105))
	for y := range picture.Rect.Max.Y {
		for x := range picture.Rect.Max.X {
			picture.SetRGBA(x, y, color.RGBA{R: uint8(60 + x*37%128), G: uint8(60 + y*53%128), B: uint8(x), A: 255})
		}
	}
	for _, size := range []image.Point{{70, 45}, {200, 130}, {1, 1}} {
		whole := image.NewRGBA(image.Rectangle{Max: size})
		draw.CatmullRom.Scale(whole, whole.Rect, picture, picture.Rect, draw.Src, nil)
		for i, value := range resized(picture, size).Pix {
			if math.Abs(float64(value)-float64(whole.Pix[i])) > 1 {
				t.Fatalf("at %v, byte %d is %d and not %d", size, i, value, whole.Pix[i])
			}
		}
	}
}
