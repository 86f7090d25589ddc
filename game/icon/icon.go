// Package icon draws the program's icon: a figure in a hat, against the moon.
package icon

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

type point = [2]float64

// Of returns it at a size in pixels.
func Of(side int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	fill := func(c color.RGBA, outline ...point) {
		pen := vector.NewRasterizer(side, side)
		for i, p := range outline {
			if x, y := float32(p[0])*float32(side), float32(p[1])*float32(side); i == 0 {
				pen.MoveTo(x, y)
			} else {
				pen.LineTo(x, y)
			}
		}
		pen.ClosePath()
		pen.Draw(img, img.Rect, image.NewUniform(c), image.Point{})
	}
	night, gold := color.RGBA{20, 23, 36, 255}, color.RGBA{242, 184, 75, 255}
	fill(night, oval(0.5, 0.47, 0.47, 5)...)
	fill(gold, oval(0.46, 0.35, 0.35, 2)...)
	fill(night, oval(0.425, 0.24, 0.034, 2)...)
	fill(night, point{0.37, 0.42}, point{0.395, 0.27}, point{0.43, 0.255}, point{0.5, 0.28}, point{0.57, 0.255}, point{0.605, 0.27}, point{0.63, 0.42})
	fill(night, oval(0.5, 0.105, 0.13, 2)...)
	fill(night, point{0.2, 0.88}, point{0.24, 0.7}, point{0.38, 0.64}, point{0.355, 0.54}, point{0.5, 0.6}, point{0.645, 0.54}, point{0.62, 0.64}, point{0.76, 0.7}, point{0.8, 0.88})
	return img
}

// oval is centred across. It is an ellipse at a power of 2, and nearer to a rectangle above that.
func oval(y, width, height, power float64) (outline []point) {
	bend := func(v float64) float64 { return math.Copysign(math.Pow(math.Abs(v), 2/power), v) }
	for i := range 128 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 64)
		outline = append(outline, point{0.5 + width*bend(cos), y + height*bend(sin)})
	}
	return outline
}
