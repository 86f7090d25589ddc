package shot

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"stiny/game/stage"
	"stiny/scene/mesh"
)

// caption writes a picture's labels and its district's notice.
func caption(img *image.RGBA, picture *stage.Picture) error {
	pen, err := newPen(img, 12*picture.Scale)
	if err != nil {
		return err
	}
	words := func(l stage.Label) string { return strings.TrimSuffix(l.Text+" · "+l.Note, " · ") }
	for i, box := range picture.Arrange(img.Rect, func(l stage.Label) image.Point { return pen.measure(words(l)) }) {
		pen.write(box, words(picture.Labels[i]), picture.Labels[i].Color)
	}
	if picture.Town != nil {
		notice := stage.Notice(picture.Town.District)
		pen.write(image.Rectangle{Min: img.Rect.Max.Sub(pen.measure(notice)), Max: img.Rect.Max}, notice, stage.White)
	}
	return pen.face.Close()
}

// Subtitle writes lines across the foot of a picture.
func Subtitle(img *image.RGBA, lines []string) error {
	pen, err := newPen(img, float32(min(img.Rect.Dy(), img.Rect.Dx()*9/16))/32)
	if err != nil {
		return err
	}
	bottom := img.Rect.Dy() * 94 / 100
	for i, line := range slices.Backward(lines) {
		for _, row := range slices.Backward(pen.wrap(line, img.Rect.Dx()*9/10)) {
			size := pen.measure(row)
			bottom -= size.Y
			pen.write(image.Rectangle{Max: size}.Add(image.Pt((img.Rect.Dx()-size.X)/2, bottom)), row, map[bool]mesh.Color{true: stage.Gold, false: stage.White}[i == 0])
		}
	}
	return pen.face.Close()
}

func newPen(img *image.RGBA, size float32) (pen, error) {
	typeface, err := opentype.Parse(liberationsansregular.TTF)
	if err != nil {
		return pen{}, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	return pen{img, unkerned{face}, int(size * 5 / 12)}, err
}

// unkerned drops the library's kerning, which is right only at a size of 32 and makes small letters overlap.
type unkerned struct{ font.Face }

func (unkerned) Kern(_, _ rune) fixed.Int26_6 { return 0 }

type pen struct {
	img    *image.RGBA
	face   font.Face
	margin int
}

func (p pen) measure(text string) image.Point {
	return image.Pt(font.MeasureString(p.face, text).Ceil()+2*p.margin, p.face.Metrics().Height.Ceil()+p.margin)
}

func (p pen) wrap(text string, width int) (rows []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(rows) - 1; last >= 0 && p.measure(rows[last]+" "+word).X <= width {
			rows[last] += " " + word
		} else {
			rows = append(rows, word)
		}
	}
	return rows
}

func (p pen) write(box image.Rectangle, text string, c mesh.Color) {
	draw.Draw(p.img, box, image.NewUniform(color.NRGBA{14, 16, 22, 205}), image.Point{}, draw.Over)
	drawer := font.Drawer{
		Dst: p.img, Src: image.NewUniform(color.NRGBA{c[0], c[1], c[2], c[3]}), Face: p.face,
		Dot: fixed.P(box.Min.X+p.margin, box.Min.Y+p.margin/2+p.face.Metrics().Ascent.Ceil()),
	}
	drawer.DrawString(text)
}
