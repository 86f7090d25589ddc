package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/scene/lettering"
)

// mostForeignLines bounds each cache of them.
const mostForeignLines = 512

// foreignLine is one with letters that its typeface lacks. Ebitengine can mix fonts, but then puts right-to-left words
// in the wrong order, so such a line is shaped by package lettering.
type foreignLine struct {
	text  string
	style lettering.Style
}

// foreignWidths remembers how wide each line is, in pixels.
type foreignWidths map[foreignLine]float32

func (c foreignWidths) of(line foreignLine) float32 {
	width, known := c[line]
	if !known {
		if len(c) >= mostForeignLines {
			clear(c)
		}
		width = line.style.Width(line.text)
		c[line] = width
	}
	return width
}

// foreignImage is a line in white. Corner is where it begins, from the left end of its baseline.
type foreignImage struct {
	image  *ebiten.Image
	corner image.Point
}

type foreignImages map[foreignLine]foreignImage

func (c foreignImages) of(line foreignLine) foreignImage {
	if _, known := c[line]; !known {
		if len(c) >= mostForeignLines {
			clear(c)
		}
		mask := line.style.Mask(line.text)
		c[line] = foreignImage{image: ebiten.NewImageFromImage(mask), corner: mask.Rect.Min}
	}
	return c[line]
}
