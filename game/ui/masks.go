package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// stretch draws a mask's corners as they are, and its middle row and column across the rest of a rectangle.
// That makes nine patches, on a grid of four by four vertices.
func stretch(target, mask *ebiten.Image, r image.Rectangle, tint color.NRGBA, hollow bool) {
	const side, patches = 4, 9
	corner := mask.Bounds().Dx() / 2
	from := [side]int{0, corner, corner + 1, 2*corner + 1}
	xs := [side]int{r.Min.X, r.Min.X + corner, r.Max.X - corner, r.Max.X}
	ys := [side]int{r.Min.Y, r.Min.Y + corner, r.Max.Y - corner, r.Max.Y}

	var vertices [side * side]ebiten.Vertex
	indices := make([]uint32, 0, 6*patches)
	for i := range uint32(len(vertices)) {
		row, column := i/side, i%side
		vertices[i] = ebiten.Vertex{
			DstX: float32(xs[column]), DstY: float32(ys[row]),
			SrcX: float32(from[column]), SrcY: float32(from[row]),
			ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255, ColorA: float32(tint.A) / 255,
		}
		beginsPatch := row < side-1 && column < side-1
		skipped := hollow && row == 1 && column == 1
		if beginsPatch && !skipped {
			indices = append(indices, i, i+1, i+side, i+1, i+side+1, i+side)
		}
	}
	target.DrawTriangles32(vertices[:], indices, mask, nil)
}

type maskKey struct {
	shape             shape
	radius, thickness int
}

// maskCache holds white shapes with smooth edges.
type maskCache map[maskKey]*ebiten.Image

func (c maskCache) of(s shape, radius, thickness int) *ebiten.Image {
	key := maskKey{shape: s, radius: radius, thickness: thickness}
	if c[key] == nil {
		c[key] = ebiten.NewImageFromImage(maskOf(s, radius, thickness))
	}
	return c[key]
}

func (c maskCache) star(s shape, side int) *ebiten.Image {
	key := maskKey{shape: s, radius: side}
	if c[key] == nil {
		c[key] = ebiten.NewImageFromImage(starMask(s, max(side, 1)))
	}
	return c[key]
}

// maskOf draws a shape's four corners around one middle row and column.
func maskOf(s shape, radius, thickness int) *image.Alpha {
	img := image.NewAlpha(image.Rect(0, 0, 2*radius+1, 2*radius+1))
	fromMiddle := func(at int) float64 { return max(math.Abs(float64(at-radius))-0.5, 0) }
	for i := range img.Pix {
		x := fromMiddle(i % img.Stride)
		y := fromMiddle(i / img.Stride)
		// depth is how far inside the shape the pixel lies.
		depth := float64(radius) - math.Hypot(x, y)
		switch {
		case radius == 0:
			depth = 1
		case s == diamond:
			depth = (float64(radius) - x - y) / math.Sqrt2
		case s == outlined:
			depth = min(depth, float64(thickness)-depth)
		}
		img.Pix[i] = uint8(255 * min(max(depth+0.5, 0), 1))
	}
	return img
}
