// Package icon draws the program's icon: a figure in a hat, against the moon. A size goes in, and an image comes out.
package icon

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// point runs from 0 to 1 rightward and downward.
type point struct{ x, y float64 }

var (
	night = color.RGBA{R: 20, G: 23, B: 36, A: 255}
	gold  = color.RGBA{R: 242, G: 184, B: 75, A: 255}
)

// The parts of the picture.
var (
	tile  = oval{y: 0.5, halfWidth: 0.47, halfHeight: 0.47, power: 5}
	moon  = oval{y: 0.46, halfWidth: 0.35, halfHeight: 0.35, power: 2}
	brim  = oval{y: 0.425, halfWidth: 0.24, halfHeight: 0.034, power: 2}
	head  = oval{y: 0.5, halfWidth: 0.105, halfHeight: 0.13, power: 2}
	crown = []point{{0.37, 0.42}, {0.395, 0.27}, {0.43, 0.255}, {0.5, 0.28}, {0.57, 0.255}, {0.605, 0.27}, {0.63, 0.42}}
	coat  = []point{
		{0.2, 0.88}, {0.24, 0.7}, {0.38, 0.64},
		{0.355, 0.54}, {0.5, 0.6}, {0.645, 0.54},
		{0.62, 0.64}, {0.76, 0.7}, {0.8, 0.88},
	}
)

// Of returns it at a size in pixels.
func Of(side int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	fill(img, night, tile.outline())
	fill(img, gold, moon.outline())
	fill(img, night, brim.outline())
	fill(img, night, crown)
	fill(img, night, head.outline())
	fill(img, night, coat)
	return img
}

func fill(img *image.RGBA, paint color.RGBA, outline []point) {
	side := img.Rect.Dx()
	pixel := func(p point) (x, y float32) { return float32(p.x) * float32(side), float32(p.y) * float32(side) }
	shape := vector.NewRasterizer(side, side)
	shape.MoveTo(pixel(outline[0]))
	for _, corner := range outline[1:] {
		shape.LineTo(pixel(corner))
	}
	shape.ClosePath()
	shape.Draw(img, img.Rect, image.NewUniform(paint), image.Point{})
}

// oval is centred across the icon.
type oval struct {
	y, halfWidth, halfHeight float64
	// power is 2 for an ellipse. Above that, the shape comes nearer to a rectangle.
	power float64
}

func (o oval) outline() []point {
	const corners = 128
	bend := func(v float64) float64 { return math.Copysign(math.Pow(math.Abs(v), 2/o.power), v) }
	var outline []point
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / (corners / 2))
		outline = append(outline, point{x: 0.5 + o.halfWidth*bend(cos), y: o.y + o.halfHeight*bend(sin)})
	}
	return outline
}
