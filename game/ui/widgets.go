package ui

import (
	"math"
	"strings"
)

const (
	// Gap is the space between neighbours.
	Gap = 8
	// Margin is the space inside a panel, and around the screen.
	Margin = 12
)

// Panel draws dark glass that takes the pointer, and returns its inside.
func (u *UI) Panel(id ID, r Rect) Rect {
	u.Zone(id, r, false)
	u.Fill(r, 10, Glass)
	u.Outline(r, 10, Line)
	return r.Inset(Margin, Margin)
}

// Button describes a button. The zero value of each option is a plain one.
type Button struct {
	ID    ID
	Label string
	// Tip appears under the pointer. A disabled button's says why it is.
	Tip                       string
	Primary, Chosen, Disabled bool
	// Keys press it too. The tip names the first.
	Keys []Key
}

// ButtonWidth is the room that a label needs.
func (u *UI) ButtonWidth(label string) float32 { return u.Width(label, Body) + 22 }

// Button draws a button and reports whether it was clicked.
func (u *UI) Button(r Rect, b Button) bool {
	touch := u.Zone(b.ID, r, !b.Disabled)
	fill, edge, style := Ink.Fade(0.07), Line, Body
	for _, key := range b.Keys {
		touch.Clicked = u.Pressed(key) && !b.Disabled || touch.Clicked
	}
	if len(b.Keys) > 0 {
		b.Tip = strings.TrimSpace("[" + strings.TrimPrefix(b.Keys[0].String(), "Digit") + "] " + b.Tip)
	}
	if touch.Hovered {
		fill, u.tip = Ink.Fade(0.16), tooltip{b.Tip, r}
	}
	switch {
	case b.Disabled:
		fill, style = Ink.Fade(0.025), Body.In(Dim)
	case b.Primary && touch.Hovered:
		fill, style = Color{255, 206, 116, 255}, Strong.In(Night)
	case b.Primary:
		fill, style = Accent, Strong.In(Night)
	case b.Chosen:
		fill, edge, style = Accent.Fade(0.16), Accent, Body.In(Accent)
	}
	u.Fill(r, 7, fill)
	u.Outline(r, 7, edge)
	u.Text(r.Inset(4, 0), b.Label, style.At(Middle))
	return touch.Clicked
}

// Buttons shares a row among buttons, and returns the index of the one that was
// clicked, or -1.
func (u *UI) Buttons(r Rect, buttons ...Button) int {
	clicked, width := -1, (r.W+Gap)/float32(len(buttons))-Gap
	for i, b := range buttons {
		if u.Button(r.CutLeft(width), b) {
			clicked = i
		}
		r.CutLeft(Gap)
	}
	return clicked
}

// Toolbar is a tight row of buttons, each as wide as its label needs.
func (u *UI) Toolbar(r Rect, buttons ...Button) int {
	const gap = 4
	clicked, spare := -1, r.W+gap
	for _, b := range buttons {
		spare -= u.Width(b.Label, Body)
	}
	for i, b := range buttons {
		room := r.CutLeft(u.Width(b.Label, Body) + spare/float32(len(buttons)))
		if room.CutRight(gap); u.Button(room, b) {
			clicked = i
		}
	}
	return clicked
}

type tooltip struct {
	text  string
	owner Rect
}

func (u *UI) showTip() {
	if u.tip.text == "" {
		return
	}
	width := min(u.Width(u.tip.text, Body)+1, 300)
	box := Rect{W: width + 20, H: u.Height(u.tip.text, width, Body) + 14}
	box.X = min(max(u.tip.owner.X+(u.tip.owner.W-box.W)/2, Margin), u.Screen.W-box.W-Margin)
	if box.Y = u.tip.owner.Y - box.H - 2*Gap; box.Y < Margin {
		box.Y = u.tip.owner.Y + u.tip.owner.H + Gap
	}
	u.Fill(box, 7, Night)
	u.Outline(box, 7, Line)
	inside := box.Inset(10, 7)
	u.Paragraph(&inside, u.tip.text, Body)
}

// Grid cuts rows of buttons from the top of r, and returns the index of the one
// that was clicked, or -1.
func (u *UI) Grid(r *Rect, columns int, height float32, buttons ...Button) int {
	clicked, width := -1, (r.W+Gap)/float32(columns)
	var row Rect
	for i, b := range buttons {
		if i%columns == 0 {
			row = r.CutTop(height + Gap)
		}
		if u.Button(Rect{row.X + width*float32(i%columns), row.Y, width - Gap, height}, b) {
			clicked = i
		}
	}
	return clicked
}

// Row makes a line of a list clickable, and reports whether it was clicked.
func (u *UI) Row(id ID, r Rect, chosen, enabled bool) bool {
	touch := u.Zone(id, r, enabled)
	if chosen || touch.Hovered && enabled {
		u.Fill(r.Inset(-6, 1), 7, Ink.Fade(0.09))
	}
	return touch.Clicked
}

// Meter shows a share from 0 to 1, level with the middle of r.
func (u *UI) Meter(r Rect, share float32) {
	track := r.Centre(r.W, 4)
	u.Fill(track, 2, Line)
	u.Fill(track.CutLeft(track.W*min(max(share, 0), 1)), 2, Accent)
}

// Slider edits a share from 0 to 1, and reports whether it is being moved.
func (u *UI) Slider(id ID, r Rect, share *float32) bool {
	held := u.Zone(id, r, true).Held
	if held {
		*share = u.PointerIn(r)[0]
	} else if held = u.struck == id; held {
		*share = float32(math.Mod(float64(*share)+0.1, 1))
	}
	u.Meter(r, *share)
	u.Fill(Rect{r.X + r.W**share, r.Y, 0, r.H}.Centre(14, 14), 7, Ink)
	return held
}

// PointerIn is how far across and down r the pointer is, from 0 to 1.
func (u *UI) PointerIn(r Rect) [2]float32 {
	x, y := float32(u.Input.Pointer.X)/u.Scale, float32(u.Input.Pointer.Y)/u.Scale
	return [2]float32{min(max((x-r.X)/r.W, 0), 1), min(max((y-r.Y)/r.H, 0), 1)}
}
