package ui

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Tab skips these zones, which only a pointer can use.
const (
	// Scene is the zone of the 3D view.
	Scene ID = "scene"
	// Spot ends the id of any other.
	Spot ID = ".spot"
)

// Typing reports whether the keyboard belongs to a text field, or to a dialog that is yet to be described.
func (u *UI) Typing() bool { return u.focused != "" || u.veiled }

// Tabbing reports whether the keyboard, and not the pointer, is on a widget.
func (u *UI) Tabbing() bool { return u.cursor != "" }

// moveCursor lets Tab walk the last tick's widgets, and a key press the one that it has reached.
func (u *UI) moveCursor() {
	var stops []ID
	stops, u.veiled = u.tabStops()
	at := slices.Index(stops, u.cursor)
	if at < 0 || u.Input.Pressed {
		u.cursor = ""
	}
	u.keyPressed = ""
	switch {
	case u.capturing:
		u.capturing = false
	case len(stops) > 0 && u.Input.take(ebiten.KeyTab):
		next := at + 1
		if u.Input.holdsAny(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) {
			next = max(at, 0) - 1 + len(stops)
		}
		u.cursor = stops[next%len(stops)]
		u.focused = ""
	case u.cursor != "" && u.focused == "" && u.takePressingKey():
		u.keyPressed = u.cursor
		u.Input.Typed = nil
	}
	u.enterClaimed = false
	if u.cursor != "" {
		u.hovered = u.cursor
	}
}

// takePressingKey takes Space, or else Enter on a screen that has no other use for it.
func (u *UI) takePressingKey() bool {
	if u.Input.take(ebiten.KeySpace) {
		return true
	}
	return !u.enterClaimed && u.Input.take(ebiten.KeyEnter)
}

// tabStops lists the widgets that Tab reaches: those of the topmost dialog, if there is one.
func (u *UI) tabStops() (stops []ID, inDialog bool) {
	for _, z := range u.zones {
		if z.id == veil {
			stops = nil
			inDialog = true
		} else if z.enabled && !z.id.pointerOnly() && !slices.Contains(stops, z.id) {
			stops = append(stops, z.id)
		}
	}
	return stops, inDialog
}

func (id ID) pointerOnly() bool { return id == Scene || strings.HasSuffix(string(id), string(Spot)) }

func (u *UI) showCursor() {
	for _, z := range slices.Backward(u.zones) {
		if z.id == u.cursor {
			u.Outline(z.rect.Inset(-2, -2), 9, Ink)
			return
		}
	}
}
