package ui

import (
	"image"
	"math"
)

// Rect is a rectangle in units. A layout is made by cutting pieces off one.
type Rect struct {
	X, Y, W, H float32
}

// Inset returns the rectangle with a margin taken from its sides and its ends.
func (r Rect) Inset(x, y float32) Rect {
	return Rect{X: r.X + x, Y: r.Y + y, W: r.W - 2*x, H: r.H - 2*y}
}

// Centre returns a rectangle of a size in the middle of r.
func (r Rect) Centre(w, h float32) Rect { return r.Inset((r.W-w)/2, (r.H-h)/2) }

// Overlaps reports whether two rectangles share any room.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.X+other.W && other.X < r.X+r.W && r.Y < other.Y+other.H && other.Y < r.Y+r.H
}

// Contains reports whether another rectangle lies wholly within r.
func (r Rect) Contains(other Rect) bool {
	return other.X >= r.X && other.Y >= r.Y && other.X+other.W <= r.X+r.W && other.Y+other.H <= r.Y+r.H
}

// Columns returns the left and the right half, with a gutter between them.
func (r Rect) Columns() (left, right Rect) {
	left = r.CutLeft(r.W/2 - Gutter/2)
	r.CutLeft(Gutter)
	return left, r
}

// CutTop removes and returns a strip.
func (r *Rect) CutTop(h float32) Rect {
	r.Y += h
	r.H -= h
	return Rect{X: r.X, Y: r.Y - h, W: r.W, H: h}
}

// CutBottom removes and returns a strip.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: h}
}

// CutLeft removes and returns a strip.
func (r *Rect) CutLeft(w float32) Rect {
	r.X += w
	r.W -= w
	return Rect{X: r.X - w, Y: r.Y, W: w, H: r.H}
}

// CutRight removes and returns a strip.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{X: r.X + r.W, Y: r.Y, W: w, H: r.H}
}

// Pixels returns the whole pixels that a rectangle covers.
func (u *UI) Pixels(r Rect) image.Rectangle {
	return image.Rect(u.pixel(r.X), u.pixel(r.Y), u.pixel(r.X+r.W), u.pixel(r.Y+r.H))
}

// Units is the inverse of Pixels.
func (u *UI) Units(r image.Rectangle) Rect {
	return Rect{X: u.unit(r.Min.X), Y: u.unit(r.Min.Y), W: u.unit(r.Dx()), H: u.unit(r.Dy())}
}

// AtPixel returns a rectangle of no size, to be grown around a pixel.
func (u *UI) AtPixel(p image.Point) Rect { return Rect{X: u.unit(p.X), Y: u.unit(p.Y)} }

func (u *UI) pixel(units float32) int { return int(math.Round(float64(units * u.Scale))) }

func (u *UI) unit(pixels int) float32 { return float32(pixels) / u.Scale }
