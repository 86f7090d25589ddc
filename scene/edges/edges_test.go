package edges

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"
)

const side, dark, bright = 64, 20, 220

// shape reports whether a point is in it.
type shape func(x, y float64) bool

// drawn takes so many samples across a pixel, and so many down it.
func drawn(s shape, samples int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		x, y := i%side, i/side
		inside := 0
		for k := range samples * samples {
			if s(float64(x)+(float64(k%samples)+0.5)/float64(samples), float64(y)+(float64(k/samples)+0.5)/float64(samples)) {
				inside++
			}
		}
		grey := uint8(dark + (bright-dark)*inside/(samples*samples))
		picture.SetRGBA(x, y, color.RGBA{grey, grey, grey, 255})
	}
	return picture
}

func squaredError(a, b *image.RGBA) (sum float64) {
	for i := range a.Pix {
		difference := float64(a.Pix[i]) - float64(b.Pix[i])
		sum += difference * difference
	}
	return sum
}

func TestASlantingEdgeComesCloseToOneWithManySamples(t *testing.T) {
	for _, degrees := range []float64{8, 20, 35, 70, 82, 100, 160, 190, 250, 305, 350} {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		halfPlane := func(x, y float64) bool { return (x-32.3)*sin+(y-24.2)*cos > 0 }
		picture, truth := drawn(halfPlane, 1), drawn(halfPlane, 8)
		before := squaredError(picture, truth)
		new(Smoother).Smooth(picture)
		if share := squaredError(picture, truth) / before; share > 0.4 || !picture.Opaque() {
			t.Errorf("at %v degrees, %.2f of the error is left", degrees, share)
		}
	}
}

func TestCornersStaySquare(t *testing.T) {
	box := func(x, y float64) bool { return x > 9 && x < 40 && y > 5 && y < 27 }
	picture := drawn(box, 1)
	new(Smoother).Smooth(picture)
	if !bytes.Equal(picture.Pix, drawn(box, 1).Pix) {
		t.Error("the box has changed")
	}
}

func wallFrom(left float64) *image.RGBA { return drawn(func(x, _ float64) bool { return x > left }, 1) }

func TestAnUprightEdgeMovesByDegreesAndComesToRest(t *testing.T) {
	var smoother Smoother
	smoother.SmoothNext(wallFrom(20))
	var greys []uint8
	for range 4 {
		picture := wallFrom(21)
		smoother.SmoothNext(picture)
		greys = append(greys, picture.RGBAAt(20, 8).G)
	}
	if greys[0] < 90 || greys[0] > 110 || greys[1] >= greys[0] || greys[3] != dark {
		t.Errorf("the pixel that the wall has left goes through %v", greys)
	}
}

func TestWhatMovesQuicklyLeavesNoTrail(t *testing.T) {
	var smoother Smoother
	smoother.SmoothNext(wallFrom(20))
	picture := wallFrom(40)
	smoother.SmoothNext(picture)
	for x := range 39 {
		if grey := picture.RGBAAt(x, 8).G; grey != dark {
			t.Errorf("column %d has %d", x, grey)
		}
	}
}

func TestNoiseOfAnySizeStaysOpaqueAndWithinItsColours(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var smoother Smoother
	for range 300 {
		picture := image.NewRGBA(image.Rect(0, 0, 1+dice.IntN(30), 1+dice.IntN(30)))
		for range 2 {
			for i := range len(picture.Pix) / bytesPerPixel {
				copy(picture.Pix[i*bytesPerPixel:], []byte{uint8(dark + dice.IntN(2)*(bright-dark)), 7, 90, 255})
			}
			smoother.SmoothNext(picture)
			for i := 0; i < len(picture.Pix); i += bytesPerPixel {
				pixel := picture.Pix[i:][:bytesPerPixel]
				if pixel[0] < dark || pixel[0] > bright || !bytes.Equal(pixel[1:], []byte{7, 90, 255}) {
					t.Fatalf("a picture of %v has the pixel %v", picture.Rect.Size(), pixel)
				}
			}
		}
	}
}

func TestASpeckIsDimmedUnlessItIsFaint(t *testing.T) {
	for grey, isDimmed := range map[uint8]bool{dark + 28: false, dark + 60: true} {
		picture := wallFrom(side)
		picture.SetRGBA(9, 9, color.RGBA{grey, grey, grey, 255})
		new(Smoother).Smooth(picture)
		if shown := picture.RGBAAt(9, 9).G; (shown < grey) != isDimmed {
			t.Errorf("a speck of %d is shown as %d", grey, shown)
		}
	}
}
