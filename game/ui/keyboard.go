package ui

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// veil is the zone that a dialog lays over everything before it.
const veil ID = "veil"

// Veil dims the screen, and takes the pointer and the keys from all that came before.
func (u *UI) Veil() {
	u.Zone(veil, u.Screen, false)
	u.Fill(u.Screen, 0, Night.Fade(0.45))
	u.veiled, u.tip = false, tooltip{}
}

// Typing reports whether the keyboard belongs to a text field, or to a dialog
// that is yet to be described.
func (u *UI) Typing() bool { return u.focused != "" || u.veiled }

// Pressed reports whether a shortcut was pressed, outside any text field, and uses it up.
func (u *UI) Pressed(key Key) bool {
	if u.enterClaimed = u.enterClaimed || key == ebiten.KeyEnter && !u.veiled; u.Typing() {
		return false
	}
	return u.Input.take(key)
}

func (in *Input) take(key Key) bool {
	i := slices.Index(in.Keys, key)
	if i >= 0 {
		in.Keys = slices.Delete(in.Keys, i, i+1)
	}
	return i >= 0
}

func (in *Input) holds(keys ...Key) bool {
	return slices.ContainsFunc(keys, func(key Key) bool { return slices.Contains(in.Held, key) || slices.Contains(in.Keys, key) })
}

// navigate lets Tab walk the last tick's widgets, and Space press one. So does
// Enter, on a screen that has no other use for it.
func (u *UI) navigate() {
	var stops []ID
	u.veiled = false
	for _, z := range u.zones {
		if z.id == veil {
			stops, u.veiled = nil, true
		} else if z.enabled && z.id.reachable() && !slices.Contains(stops, z.id) {
			stops = append(stops, z.id)
		}
	}
	at := slices.Index(stops, u.cursor)
	if u.struck = ""; at < 0 || u.Input.Pressed {
		u.cursor = ""
	}
	switch {
	case len(stops) > 0 && u.Input.take(ebiten.KeyTab):
		if u.focused = ""; u.Input.holds(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) {
			at = max(at, 0) + len(stops) - 2
		}
		u.cursor = stops[(at+1)%len(stops)]
	case u.cursor != "" && u.focused == "" && (u.Input.take(ebiten.KeySpace) || !u.enterClaimed && u.Input.take(ebiten.KeyEnter)):
		u.struck, u.Input.Typed = u.cursor, nil
	}
	if u.enterClaimed = false; u.cursor != "" {
		u.hovered = u.cursor
	}
}

// reachable is false for zones that only a pointer can use.
func (id ID) reachable() bool { return id != Scene && !strings.HasSuffix(string(id), string(Spot)) }

// Scene is the zone of the 3D view. Spot ends the id of any other that Tab skips.
const (
	Scene ID = "scene"
	Spot  ID = ".spot"
)

func (u *UI) showCursor() {
	for _, z := range slices.Backward(u.zones) {
		if z.id == u.cursor {
			u.Outline(z.rect.Inset(-2, -2), 9, Ink)
			return
		}
	}
}

// Focus gives the keyboard to a text field.
func (u *UI) Focus(id ID) { u.focused, u.Input.Typed = id, nil }

// Tabbing reports whether the keyboard, and not the pointer, is on a widget.
func (u *UI) Tabbing() bool { return u.cursor != "" }

// Entered reports whether Enter is pressed in a field. Ask before the field is shown, which ends its editing.
func (u *UI) Entered(field ID) bool {
	return u.focused == field && slices.Contains(u.Input.Keys, ebiten.KeyEnter)
}
