package ui

import "github.com/hajimehoshi/ebiten/v2"

// Feed shows content of a height in r, keeping to its end until it is scrolled
// back. Content is given the rectangle to fill from the top.
func (u *UI) Feed(id ID, r Rect, height float32, content func(Rect)) {
	u.scroll(id, r, height, true, content)
}

// Page is a feed that keeps to its beginning.
func (u *UI) Page(id ID, r Rect, height float32, content func(Rect)) {
	u.scroll(id, r, height, false, content)
}

func (u *UI) scroll(id ID, r Rect, height float32, fromEnd bool, content func(Rect)) {
	var up float32
	if u.Zone(id, r, false).Hovered {
		up = u.Input.Wheel * 48
	}
	if u.Pressed(ebiten.KeyPageUp) {
		up += 0.8 * r.H
	}
	if u.Pressed(ebiten.KeyPageDown) {
		up -= 0.8 * r.H
	}
	spare := max(height-r.H, 0)
	if fromEnd {
		up = -up
	}
	offset := min(max(u.scrolls[id]-up, 0), spare)
	if u.scrolls[id] = offset; fromEnd {
		offset = spare - offset
	}
	outer := u.clip
	u.clip = u.Pixels(r)
	content(Rect{r.X, r.Y - offset, r.W, height})
	if u.clip = outer; spare > 0 {
		thumb := max(r.H*r.H/height, 24)
		u.Fill(Rect{r.X + r.W + 4, r.Y + (r.H-thumb)*offset/spare, 3, thumb}, 2, Ink.Fade(0.25))
	}
}
