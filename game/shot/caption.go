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

	"stiny/game/stage"
	"stiny/scene/mesh"
)

// caption writes a picture's labels and its district's notice.
func caption(img *image.RGBA, picture *stage.Picture) error {
	typeface, err := opentype.Parse(liberationsansregular.TTF)
	if err != nil {
		return err
	}
	scale := picture.Scale
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(12 * scale), DPI: 72})
	if err != nil {
		return err
	}
	pen := pen{img, face, int(5 * scale)}
	words := func(l stage.Label) string { return strings.TrimSuffix(l.Text+" · "+l.Note, " · ") }
	for i, box := range picture.Arrange(img.Rect, func(l stage.Label) image.Point { return pen.measure(words(l)) }) {
		pen.write(box, words(picture.Labels[i]), picture.Labels[i].Color)
	}
	if picture.Town != nil {
		notice := stage.Notice(picture.Town.District)
		pen.write(image.Rectangle{Min: img.Rect.Max.Sub(pen.measure(notice)), Max: img.Rect.Max}, notice, stage.White)
	}
	return face.Close()
}

type pen struct {
	img    *image.RGBA
	face   font.Face
	margin int
}

func (p pen) measure(text string) image.Point {
	return image.Pt(font.MeasureString(p.face, text).Ceil()+2*p.margin, p.face.Metrics().Height.Ceil()+p.margin)
}

func (p pen) write(box image.Rectangle, text string, c mesh.Color) {
	draw.Draw(p.img, box, image.NewUniform(color.NRGBA{14, 16, 22, 205}), image.Point{}, draw.Over)
	drawer := font.Drawer{
		Dst: p.img, Src: image.NewUniform(color.NRGBA{c[0], c[1], c[2], c[3]}), Face: p.face,
		Dot: fixed.P(box.Min.X+p.margin, box.Min.Y+p.margin/2+p.face.Metrics().Ascent.Ceil()),
	}
	drawer.DrawString(text)
}
