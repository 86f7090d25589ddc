package ui

import (
	"strings"

	"stiny/game/controls"
	"stiny/game/locale"
)

// Button describes a button. The zero value of each option is a plain one.
type Button struct {
	ID    ID
	Label string
	// Tip appears under the pointer. A disabled button's says why it is.
	Tip                       string
	Primary, Chosen, Disabled bool
	// Quiet is only its label, until it is pointed at.
	Quiet bool
	// Shortcuts press it too. The tip names the key of the first.
	Shortcuts []controls.Action
}

// ButtonWidth is the room that a label needs.
func (u *UI) ButtonWidth(label string) float32 { return u.Width(label, Body) + 22 }

// Button draws a button and reports whether it was clicked.
func (u *UI) Button(r Rect, b Button) bool {
	touch := u.controlZone(b.ID, r, !b.Disabled)
	for _, action := range b.Shortcuts {
		if u.Pressed(action) && !b.Disabled {
			touch.Clicked = true
		}
	}
	if touch.Hovered {
		u.tip = tooltip{text: b.tipWithKey(), owner: r}
	}
	fill, edge, style := b.look(touch.Hovered)
	if !b.Quiet || touch.Hovered {
		u.Fill(r, 7, fill)
		u.Outline(r, 7, edge)
	}
	u.Text(r.Inset(4, 0), b.Label, style.At(Middle))
	return touch.Clicked
}

func (b Button) tipWithKey() string {
	if len(b.Shortcuts) == 0 {
		return b.Tip
	}
	return strings.TrimSpace("[" + locale.KeyOf(b.Shortcuts[0]) + "] " + b.Tip)
}

func (b Button) look(hovered bool) (fill, edge Color, style Style) {
	switch {
	case b.Disabled:
		return Ink.Fade(0.025), Line, Body.In(Dim)
	case b.Primary && hovered:
		return brightAccent, Line, Strong.In(Night)
	case b.Primary:
		return Accent, Line, Strong.In(Night)
	case b.Chosen:
		return Accent.Fade(0.16), Accent, Body.In(Accent)
	case hovered:
		return Ink.Fade(0.16), Line, Body
	}
	return Ink.Fade(0.07), Line, Body
}

// Buttons shares a row equally among buttons, and returns the index of the one that was clicked, or -1.
func (u *UI) Buttons(r Rect, buttons ...Button) int {
	width := (r.W+Gap)/float32(len(buttons)) - Gap
	clicked := -1
	for i, b := range buttons {
		if u.Button(r.CutLeft(width), b) {
			clicked = i
		}
		r.CutLeft(Gap)
	}
	return clicked
}

// Toolbar is like Buttons, but tight, with each as wide as its label needs.
func (u *UI) Toolbar(r Rect, buttons ...Button) int {
	const gap = 4
	spare := r.W + gap
	for _, b := range buttons {
		spare -= u.Width(b.Label, Body)
	}
	clicked := -1
	for i, b := range buttons {
		room := r.CutLeft(u.Width(b.Label, Body) + spare/float32(len(buttons)))
		room.CutRight(gap)
		if u.Button(room, b) {
			clicked = i
		}
	}
	return clicked
}

// Grid cuts rows of buttons from the top of r, and returns the index of the one that was clicked, or -1.
func (u *UI) Grid(r *Rect, columns int, height float32, buttons ...Button) int {
	width := (r.W + Gap) / float32(columns)
	clicked := -1
	var row Rect
	for i, b := range buttons {
		column := i % columns
		if column == 0 {
			row = r.CutTop(height + Gap)
		}
		cell := Rect{X: row.X + width*float32(column), Y: row.Y, W: width - Gap, H: height}
		if u.Button(cell, b) {
			clicked = i
		}
	}
	return clicked
}

// GridRows is how many rows a grid of so many buttons has.
func GridRows(buttons, columns int) float32 { return float32((buttons + columns - 1) / columns) }

// Clicked gives the id of the button at an index that Buttons, Toolbar or Grid returned, or none for -1.
func Clicked(buttons []Button, index int) ID {
	if index < 0 {
		return ""
	}
	return buttons[index].ID
}
