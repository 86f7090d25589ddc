package shot

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"stiny/game/stage"
)

// WriteLabels writes a picture's labels, and its district's notice in the lower right corner.
func WriteLabels(img *image.RGBA, picture *stage.Picture) {
	const textSize = 12
	var english map[string]string
	if picture.Town != nil {
		english = picture.Town.District.EnglishNames
	}
	pen := newPen(img, textSize*picture.Scale, english)
	measure := func(label stage.Label) image.Point { return pen.measure(textOf(label)) }
	for i, box := range picture.Arrange(img.Rect, measure) {
		label := picture.Labels[i]
		if !box.Empty() {
			ink := color.RGBA{R: label.Color[0], G: label.Color[1], B: label.Color[2], A: 255}
			draw.Draw(img, label.Leader(box), image.NewUniform(ink), image.Point{}, draw.Src)
			pen.write(box, textOf(label), label.Color)
		}
	}
	if picture.Town != nil {
		notice := stage.MapNotice(picture.Town.District)
		corner := img.Rect.Max
		pen.write(image.Rectangle{Min: corner.Sub(pen.measure(notice)), Max: corner}, notice, stage.White)
	}
}

func textOf(label stage.Label) string {
	if label.Note == "" {
		return label.Text
	}
	return label.Text + " · " + label.Note
}

// Subtitle writes lines across the foot of a picture, the first in gold. English is a district's names in that language, or nil.
func Subtitle(img *image.RGBA, lines []string, english map[string]string) {
	width := img.Rect.Dx()
	height := img.Rect.Dy()
	// A tall picture gets the letters of a wide one of its width.
	wideHeight := min(height, width*9/16)
	pen := newPen(img, float32(wideHeight)/32, english)
	// The rows are stacked upward from a little above the edge.
	top := height * 94 / 100
	for i, line := range slices.Backward(lines) {
		ink := stage.White
		if i == 0 {
			ink = stage.Gold
		}
		for _, row := range slices.Backward(pen.wrap(line, width*9/10)) {
			size := pen.measure(row)
			top -= size.Y
			corner := image.Pt((width-size.X)/2, top)
			pen.write(image.Rectangle{Min: corner, Max: corner.Add(size)}, row, ink)
		}
	}
}
