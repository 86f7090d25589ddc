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
func (r Rect) Inset(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Centre returns a rectangle of a size in the middle of r.
func (r Rect) Centre(w, h float32) Rect { return r.Inset((r.W-w)/2, (r.H-h)/2) }

// CutTop removes and returns a strip.
func (r *Rect) CutTop(h float32) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes and returns a strip.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// CutLeft removes and returns a strip.
func (r *Rect) CutLeft(w float32) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes and returns a strip.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// Pixels returns the whole pixels that a rectangle covers.
func (u *UI) Pixels(r Rect) image.Rectangle {
	return image.Rect(u.pixel(r.X), u.pixel(r.Y), u.pixel(r.X+r.W), u.pixel(r.Y+r.H))
}

// Units is the inverse of Pixels.
func (u *UI) Units(r image.Rectangle) Rect {
	return Rect{float32(r.Min.X) / u.Scale, float32(r.Min.Y) / u.Scale, float32(r.Dx()) / u.Scale, float32(r.Dy()) / u.Scale}
}

func (u *UI) pixel(units float32) int { return int(math.Round(float64(units * u.Scale))) }
