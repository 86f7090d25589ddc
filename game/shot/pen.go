package shot

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"stiny/scene/mesh"
)

// backing keeps text readable over any picture.
var backing = color.NRGBA{R: 14, G: 16, B: 22, A: 205}

// pen writes text of one size on a picture, in dark boxes.
type pen struct {
	img  *image.RGBA
	face font.Face
	// margin is the pixels at each side of the text. Above and below it there is half as much.
	margin int
}

// newPen takes the size of the letters in pixels.
func newPen(img *image.RGBA, size float32) (pen, error) {
	// At this resolution a point is a pixel.
	const dpi = 72
	typeface, err := opentype.Parse(liberationsansregular.TTF)
	if err != nil {
		return pen{}, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: dpi})
	if err != nil {
		return pen{}, err
	}
	return pen{img: img, face: unkerned{face}, margin: int(size * 5 / 12)}, nil
}

func (p pen) close() error { return p.face.Close() }

// unkerned drops the library's kerning, which is right only at a size of 32 and makes small letters overlap.
type unkerned struct{ font.Face }

func (unkerned) Kern(_, _ rune) fixed.Int26_6 { return 0 }

// measure returns the size of a text's box.
func (p pen) measure(text string) image.Point {
	width := font.MeasureString(p.face, text).Ceil()
	height := p.face.Metrics().Height.Ceil()
	return image.Pt(width+2*p.margin, height+p.margin)
}

// wrap parts a text between its words, into rows whose boxes fit a width.
func (p pen) wrap(text string, width int) []string {
	var rows []string
	for word := range strings.FieldsSeq(text) {
		last := len(rows) - 1
		if last >= 0 && p.measure(rows[last]+" "+word).X <= width {
			rows[last] += " " + word
		} else {
			rows = append(rows, word)
		}
	}
	return rows
}

func (p pen) write(box image.Rectangle, text string, ink mesh.Color) {
	draw.Draw(p.img, box, image.NewUniform(backing), image.Point{}, draw.Over)
	baseline := box.Min.Y + p.margin/2 + p.face.Metrics().Ascent.Ceil()
	drawer := font.Drawer{
		Dst:  p.img,
		Src:  image.NewUniform(color.NRGBA{R: ink[0], G: ink[1], B: ink[2], A: ink[3]}),
		Face: p.face,
		Dot:  fixed.P(box.Min.X+p.margin, baseline),
	}
	drawer.DrawString(text)
}
