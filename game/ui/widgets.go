package ui

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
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
}

// ButtonWidth is the room that a label needs.
func (u *UI) ButtonWidth(label string) float32 { return u.Width(label, Body) + 22 }

// Button draws a button and reports whether it was clicked.
func (u *UI) Button(r Rect, b Button) bool {
	touch := u.Zone(b.ID, r, !b.Disabled)
	fill, edge, style := Ink.Fade(0.07), Line, Body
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

// Field edits one line of text of at most limit characters. Enter and Escape
// leave it.
func (u *UI) Field(id ID, r Rect, value *string, hint string, limit int) {
	if u.Zone(id, r, true).Held {
		u.focused = id
	}
	runes, edge := []rune(*value), Line
	if u.focused == id {
		runes, edge = u.edit(runes, limit), Accent
		*value = string(runes)
	}
	u.Fill(r, 7, Color{0, 0, 0, 90})
	u.Outline(r, 7, edge)
	inside := r.Inset(9, 0)
	if len(runes) == 0 && u.focused != id {
		u.Text(inside, hint, Body.In(Dim))
		return
	}
	const mostShown = 120
	tail := slices.Clone(runes[max(len(runes)-mostShown, 0):])
	slices.Reverse(tail)
	shown := string(runes[len(runes)-u.fitting(tail, inside.W-6, Body):])
	u.Text(inside, shown, Body)
	if u.focused == id {
		u.Fill(Rect{inside.X + u.Width(shown, Body) + 1, r.Y + 7, 1.5, r.H - 14}, 0, Accent)
	}
}

func (u *UI) edit(runes []rune, limit int) []rune {
	for _, r := range u.Input.Typed {
		if unicode.IsGraphic(r) && len(runes) < limit {
			runes = append(runes, r)
		}
	}
	for _, key := range u.Input.Keys {
		switch key {
		case ebiten.KeyBackspace:
			runes = runes[:max(len(runes)-1, 0)]
		case ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape:
			u.focused = ""
		}
	}
	u.Input.Keys = nil
	return runes
}

// Feed shows content of a height in r, keeping to its end until the wheel
// scrolls it back. Content is given the rectangle to fill from the top.
func (u *UI) Feed(id ID, r Rect, height float32, content func(Rect)) {
	back, spare := u.scrolls[id], max(height-r.H, 0)
	if u.Zone(id, r, false).Hovered {
		back += u.Input.Wheel * 48
	}
	back = min(max(back, 0), spare)
	u.scrolls[id] = back
	outer := u.clip
	u.clip = u.Pixels(r)
	content(Rect{r.X, r.Y - spare + back, r.W, height})
	if u.clip = outer; spare > 0 {
		thumb := max(r.H*r.H/height, 24)
		u.Fill(Rect{r.X + r.W + 4, r.Y + (r.H-thumb)*(1-back/spare), 3, thumb}, 2, Ink.Fade(0.25))
	}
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
	box.Y = u.tip.owner.Y - box.H - 2*Gap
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
		*share = min(max((float32(u.Input.Pointer.X)/u.Scale-r.X)/r.W, 0), 1)
	}
	u.Meter(r, *share)
	u.Fill(Rect{r.X + r.W**share, r.Y, 0, r.H}.Centre(14, 14), 7, Ink)
	return held
}
