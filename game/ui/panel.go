package ui

import (
	"image"
	"slices"
)

// veil is the zone that a dialog lays over everything before it.
const veil ID = "veil"

// DialogPadding is how much narrower the inside of a dialog is than the dialog.
const DialogPadding = 2 * (Margin + 14)

// Panel draws dark glass that takes the pointer, and returns its inside.
func (u *UI) Panel(id ID, r Rect) Rect {
	u.Zone(id, r, false)
	u.panelArea += r.W * r.H
	u.Fill(r, 10, Glass)
	u.Outline(r, 10, Line)
	return r.Inset(Margin, Margin)
}

// PanelArea is how much the panels that have been described in this tick cover, in square units.
func (u *UI) PanelArea() float32 { return u.panelArea }

func (m mark) isPanel() bool { return m.shape == filled && m.color == Glass }

// IsUnderPanel reports whether one covered a pixel in the last tick.
func (u *UI) IsUnderPanel(pixel image.Point) bool {
	return slices.ContainsFunc(u.lastMarks, func(m mark) bool { return m.isPanel() && pixel.In(m.rect) })
}

// Veil takes the pointer and the keys from all that came before.
func (u *UI) Veil() {
	u.Zone(veil, u.Screen, false)
	u.veiled = false
	u.tip = tooltip{}
}

// Dialog veils and dims the screen, and returns the inside of a panel.
func (u *UI) Dialog(width, height float32) Rect {
	u.Veil()
	u.Fill(u.Screen, 0, Night.Fade(0.45))

	box := u.Screen.Centre(width, height)
	u.Fill(box, 10, Night)
	return u.Panel("dialog", box).Inset(14, 10)
}

// Row makes a line of a list clickable, and reports whether it was clicked.
func (u *UI) Row(id ID, r Rect, chosen, enabled bool) bool {
	touch := u.controlZone(id, r, enabled)
	if chosen || touch.Hovered && enabled {
		u.Fill(r.Inset(-6, 1), 7, Ink.Fade(0.09))
	}
	return touch.Clicked
}
