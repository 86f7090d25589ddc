package film

import (
	"image"
	"image/color"
	"image/draw"

	"stiny/game/stage"
	"stiny/scene/lettering"
	"stiny/scene/mesh"
)

// overlay lays a film's words over its frames. It keeps the last of each kind, which stands for many frames.
type overlay struct {
	size image.Point
	// english has the names that stand in for those which no font can write.
	english map[string]string

	heading                     heading
	subtitle                    subtitle
	headingLayer, subtitleLayer *image.RGBA
}

// The words are laid out for a picture of so many units.
const layoutWidth, layoutHeight, margin = 1280, 720, 56

// paleInk is that of notes.
var paleInk = mesh.RGB(0xd9dce3)

func (o *overlay) write(frame *image.RGBA, h heading, s subtitle) {
	if o.headingLayer == nil || h != o.heading {
		o.heading = h
		o.headingLayer = o.paintHeading(h)
	}
	draw.Draw(frame, o.headingLayer.Rect, o.headingLayer, o.headingLayer.Rect.Min, draw.Over)
	if s.text == "" {
		return
	}
	if s != o.subtitle {
		o.subtitle = s
		o.subtitleLayer = o.paintSubtitle(s)
	}
	draw.Draw(frame, o.subtitleLayer.Rect, o.subtitleLayer, o.subtitleLayer.Rect.Min, draw.Over)
}

// pixels gives a tall picture the letters of a wide one of its width.
func (o *overlay) pixels(units float32) float32 {
	return units * min(float32(o.size.X)/layoutWidth, float32(o.size.Y)/layoutHeight)
}

func (o *overlay) paintHeading(h heading) *image.RGBA {
	if h.isCard {
		return o.paintCard(h)
	}
	left, top := int(o.pixels(margin)), int(o.pixels(22))
	rows := o.layOut(image.Pt(o.size.X-2*left, o.size.Y/4),
		paragraph{text: h.when, font: lettering.Bold, size: 16, ink: stage.Gold},
		paragraph{text: h.title, font: lettering.Serif, size: 29, ink: stage.White},
		paragraph{text: h.note, font: lettering.Sans, size: 19, ink: paleInk},
	)
	bottom := top + heightOf(rows)
	fading := o.pixels(80)
	layer := image.NewRGBA(image.Rect(0, 0, o.size.X, bottom+int(fading)))
	shade(layer, 0.62, func(_, y int) float32 { return float32(layer.Rect.Max.Y-y) / (1.4 * fading) })
	writeRows(layer, rows, top, func(int) int { return left })
	return layer
}

func (o *overlay) paintCard(h heading) *image.RGBA {
	left := int(o.pixels(margin))
	rows := o.layOut(image.Pt(o.size.X*44/100-left, o.size.Y*8/10),
		paragraph{text: h.when, font: lettering.Bold, size: 17, ink: stage.Gold, gap: 10},
		paragraph{text: h.title, font: lettering.Display, size: 58, ink: stage.Gold, gap: 18},
		paragraph{text: h.note, font: lettering.Serif, size: 25, ink: stage.White},
	)
	layer := image.NewRGBA(image.Rect(0, 0, o.size.X*6/10, o.size.Y))
	shade(layer, 0.8, func(x, _ int) float32 { return 2 * (1 - float32(x)/float32(layer.Rect.Dx())) })
	writeRows(layer, rows, (o.size.Y-heightOf(rows))/2, func(int) int { return left })
	return layer
}

func (o *overlay) paintSubtitle(s subtitle) *image.RGBA {
	font := lettering.Italic
	if s.isPlayers {
		font = lettering.Sans
	}
	rows := o.layOut(image.Pt(min(o.size.X*9/10, int(o.pixels(1120))), o.size.Y/4),
		paragraph{text: s.who, font: lettering.Bold, size: 19, ink: s.color},
		paragraph{text: s.text, font: font, size: 28, ink: stage.White},
	)
	top := o.size.Y - int(o.pixels(42)) - heightOf(rows)
	fading := o.pixels(70)
	layer := image.NewRGBA(image.Rect(0, top-int(fading), o.size.X, o.size.Y))
	shade(layer, 0.6, func(_, y int) float32 { return float32(y-layer.Rect.Min.Y) / (1.3 * fading) })
	writeRows(layer, rows, top, func(width int) int { return (o.size.X - width) / 2 })
	return layer
}

// paragraph has its size, and the gap that follows it, in units.
type paragraph struct {
	text      string
	font      lettering.Font
	size, gap float32
	ink       mesh.Color
}

// row is one line of a paragraph. Its height is in pixels, with any gap.
type row struct {
	text   string
	style  lettering.Style
	ink    mesh.Color
	height int
}

// layOut makes the letters smaller until all the words fit a box, or can hardly be read.
func (o *overlay) layOut(box image.Point, paragraphs ...paragraph) []row {
	const smallest, step = 0.3, 0.9
	for scale := float32(1); ; scale *= step {
		var rows []row
		fits := true
		for _, p := range paragraphs {
			rows = append(rows, o.wrap(p, scale, box.X)...)
		}
		for _, r := range rows {
			fits = fits && r.style.Width(r.text) <= float32(box.X)
		}
		if fits && heightOf(rows) <= box.Y || scale < smallest {
			return rows
		}
	}
}

func (o *overlay) wrap(p paragraph, scale float32, width int) []row {
	const leading = 1.3
	style := lettering.Style{Font: p.font, Size: max(o.pixels(p.size*scale), 1)}
	var rows []row
	for _, word := range wordsOf(lettering.Legible(oneLine(p.text), o.english)) {
		last := len(rows) - 1
		if last >= 0 && style.Width(rows[last].text+" "+word) <= float32(width) {
			rows[last].text += " " + word
		} else {
			rows = append(rows, row{text: word, style: style, ink: p.ink, height: int(leading * style.Size)})
		}
	}
	if len(rows) > 0 {
		rows[len(rows)-1].height += int(o.pixels(p.gap * scale))
	}
	return rows
}

func heightOf(rows []row) (pixels int) {
	for _, r := range rows {
		pixels += r.height
	}
	return pixels
}

// writeRows gives the letters a shadow. LeftOf says where a row of some width begins.
func writeRows(layer *image.RGBA, rows []row, top int, leftOf func(width int) int) {
	for _, r := range rows {
		baseline := image.Pt(leftOf(int(r.style.Width(r.text))), top+int(r.style.Size))
		offset := max(int(r.style.Size/18), 1)
		r.style.Draw(layer, baseline.Add(image.Pt(offset, offset)), r.text, color.NRGBA{A: 190})
		r.style.Draw(layer, baseline, r.text, color.NRGBA{R: r.ink[0], G: r.ink[1], B: r.ink[2], A: 255})
		top += r.height
	}
}

// shade fills a layer with black. Its opacity eases from none at a depth of 0 to the darkest at 1 and beyond.
func shade(layer *image.RGBA, darkest float32, depthAt func(x, y int) float32) {
	for y := layer.Rect.Min.Y; y < layer.Rect.Max.Y; y++ {
		for x := layer.Rect.Min.X; x < layer.Rect.Max.X; x++ {
			depth := min(depthAt(x, y), 1)
			layer.SetRGBA(x, y, color.RGBA{A: uint8(255 * darkest * depth * depth * (3 - 2*depth))})
		}
	}
}

// darken keeps a share of a frame's light.
func darken(frame *image.RGBA, share float64) {
	if share < 1 {
		draw.Draw(frame, frame.Rect, image.NewUniform(color.RGBA{A: uint8(255 * (1 - share))}), image.Point{}, draw.Over)
	}
}
