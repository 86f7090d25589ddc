package shot

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"stiny/scene/lettering"
	"stiny/scene/mesh"
)

// backing keeps text readable over any picture.
var backing = color.NRGBA{R: 14, G: 16, B: 22, A: 205}

// pen writes text of one size on a picture, in dark boxes.
type pen struct {
	img   *image.RGBA
	style lettering.Style
	// english has the names that stand in for those which no font can write.
	english map[string]string
	// margin is the pixels at each side of the text. Above and below it there is half as much.
	margin int
}

// newPen takes the size of the letters in pixels.
func newPen(img *image.RGBA, size float32, english map[string]string) pen {
	return pen{img: img, style: lettering.Style{Font: lettering.Sans, Size: size}, english: english, margin: int(size * 5 / 12)}
}

// measure returns the size of a text's box.
func (p pen) measure(text string) image.Point {
	width := p.style.Width(lettering.Legible(text, p.english))
	ascent, descent := p.style.Metrics()
	return image.Pt(roundUp(width)+2*p.margin, roundUp(ascent+descent)+p.margin)
}

func roundUp(pixels float32) int { return int(math.Ceil(float64(pixels))) }

func (p pen) write(box image.Rectangle, text string, ink mesh.Color) {
	draw.Draw(p.img, box, image.NewUniform(backing), image.Point{}, draw.Over)
	ascent, _ := p.style.Metrics()
	baseline := box.Min.Add(image.Pt(p.margin, p.margin/2+roundUp(ascent)))
	p.style.Draw(p.img, baseline, lettering.Legible(text, p.english), color.NRGBA{R: ink[0], G: ink[1], B: ink[2], A: ink[3]})
}
