package ui

import "image"

type shape int

const (
	textLine shape = iota
	filled
	outlined
	diamond
	star
	hollowStar
	roundPicture
	plainPicture
	fadingRight
	fadingUp
)

// mark is one thing to draw, in pixels. It is comparable, so that only what changed between two ticks is painted.
type mark struct {
	shape      shape
	rect, clip image.Rectangle
	color      Color
	// size is the radius of a shape's corners, or the size of a text's font.
	size  float32
	text  string
	font  Font
	image *image.RGBA
}

func (u *UI) add(m mark) {
	m.clip = u.clip
	u.marks = append(u.marks, m)
}

func (u *UI) addShape(s shape, r Rect, radius float32, c Color) {
	rect := u.Pixels(r)
	corner := min(u.pixel(radius), rect.Dx()/2, rect.Dy()/2)
	u.add(mark{shape: s, rect: rect, color: c, size: float32(corner)})
}

// Fill draws a rounded rectangle, or with a large radius a circle.
func (u *UI) Fill(r Rect, radius float32, c Color) { u.addShape(filled, r, radius, c) }

// Outline draws the edge of a rounded rectangle.
func (u *UI) Outline(r Rect, radius float32, c Color) { u.addShape(outlined, r, radius, c) }

// Diamond draws a square on its corner.
func (u *UI) Diamond(r Rect, c Color) { u.addShape(diamond, r, r.W, c) }

// Portrait draws a square picture as a disc. The picture must not change, and may be nil.
func (u *UI) Portrait(r Rect, img *image.RGBA) {
	u.Fill(r, r.W, Line)
	if img != nil {
		u.add(mark{shape: roundPicture, rect: u.Pixels(r), image: img})
	}
}

// Picture stretches a picture over r. It must not change.
func (u *UI) Picture(r Rect, img *image.RGBA) {
	u.add(mark{shape: plainPicture, rect: u.Pixels(r), image: img})
}
