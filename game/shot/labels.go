package shot

import (
	"image"
	"image/color"
	"image/draw"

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
