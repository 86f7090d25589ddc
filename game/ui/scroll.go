package ui

import "stiny/game/controls"

// Page shows content of a height in r, from its beginning until it is scrolled. Content is given the rectangle to fill.
func (u *UI) Page(id ID, r Rect, height float32, content func(Rect)) {
	hidden := max(height-r.H, 0)
	fromStart := u.scrollBy(id, -u.scrolledUp(id, r), hidden)
	u.showScrolled(r, height, fromStart, content)
}

// Feed is a page that keeps to its end until it is scrolled back.
func (u *UI) Feed(id ID, r Rect, height float32, content func(Rect)) {
	hidden := max(height-r.H, 0)
	fromEnd := u.scrollBy(id, u.scrolledUp(id, r), hidden)
	u.showScrolled(r, height, hidden-fromEnd, content)
}

// scrolledUp is how far the wheel and the keys scroll r in this tick.
func (u *UI) scrolledUp(id ID, r Rect) float32 {
	const wheelStep, pageStep = 48, 0.8
	var up float32
	if u.Zone(id, r, false).Hovered {
		up = u.Input.Wheel * wheelStep
	}
	if u.Pressed(controls.ScrollUp) {
		up += pageStep * r.H
	}
	if u.Pressed(controls.ScrollDown) {
		up -= pageStep * r.H
	}
	return up
}

func (u *UI) scrollBy(id ID, step, most float32) float32 {
	u.scrolls[id] = min(max(u.scrolls[id]+step, 0), most)
	return u.scrolls[id]
}

func (u *UI) showScrolled(r Rect, height, offset float32, content func(Rect)) {
	outer := u.clip
	u.clip = u.Pixels(r)
	content(Rect{X: r.X, Y: r.Y - offset, W: r.W, H: height})
	u.clip = outer

	if hidden := height - r.H; hidden > 0 {
		length := max(r.H*r.H/height, 24)
		thumb := Rect{X: r.X + r.W + 4, Y: r.Y + (r.H-length)*offset/hidden, W: 3, H: length}
		u.Fill(thumb, 2, Ink.Fade(0.25))
	}
}
