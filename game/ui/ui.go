// Package ui is the game's widgets. A screen describes itself anew on each tick;
// out come what was clicked, and a list of things to draw. The window is redrawn
// only when that list changes.
//
// Everything is measured in units, of which the window is at least 1024×640.
package ui

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// ID names a widget from tick to tick.
type ID string

// UI holds what lasts between ticks.
type UI struct {
	Input Input
	// Screen is the window, in units.
	Screen Rect
	// Scale is the pixels in a unit.
	Scale float32
	// Zoom is the size that the user wants, where 1 is the usual.
	Zoom float32
	// PasteFailure is set when the clipboard cannot be read.
	PasteFailure error

	// clicks counts those of earlier ticks, and counted is true if it rose in this one.
	clicks  int
	counted bool

	marks, lastMarks []mark
	// painted are the marks that are on canvas, within covered.
	painted []mark
	canvas  *ebiten.Image
	covered []image.Rectangle
	zones   []zone
	clip    image.Rectangle
	tip     tooltip

	// hovered is the topmost zone of the last tick under the pointer, held is the
	// one that the button went down on, and focused is the one being typed in.
	hovered, held, focused ID
	// cursor is the widget that Tab has reached, and struck the one that a key presses in this tick.
	cursor, struck ID
	// veiled is true until the dialog of the last tick has been described again.
	veiled, enterClaimed bool
	// cut lists the texts that did not fit.
	cut     []string
	scrolls map[ID]float32
	letters typesetter
	masks   maskCache
	discs   discCache
}

// zone is a part of the screen that takes the pointer.
type zone struct {
	id      ID
	rect    Rect
	enabled bool
}

// New returns an empty interface.
func New() *UI {
	return &UI{Zoom: 1, scrolls: map[ID]float32{}, letters: newTypesetter(), masks: maskCache{}, discs: discCache{}}
}

// Begin starts a tick. The window's size is in pixels, and density is the
// monitor's scale factor.
func (u *UI) Begin(input Input, window image.Point, density float32) {
	w, h := float32(window.X), float32(window.Y)
	u.Scale = min(u.Zoom*max(min(w/1280, h/720), density), w/1024, h/640)
	if u.counted = u.Input.Released; u.counted {
		u.clicks++
	}
	if input.Pointer != u.Input.Pointer {
		u.cursor = ""
	}
	u.Screen, u.Input, u.clip = Rect{0, 0, w / u.Scale, h / u.Scale}, input, image.Rectangle{Max: window}
	u.hovered = ""
	for _, z := range u.zones {
		if input.Pointer.In(u.Pixels(z.rect)) {
			u.hovered = z.id
		}
	}
	if input.Pressed {
		u.held, u.focused = u.hovered, ""
	}
	if !slices.ContainsFunc(u.zones, func(z zone) bool { return z.id == u.focused }) {
		u.focused = ""
	}
	u.navigate()
	u.marks, u.lastMarks, u.zones, u.tip, u.cut = u.lastMarks[:0], u.marks, u.zones[:0], tooltip{}, nil
}

// End finishes a tick, and reports whether the window must be redrawn.
func (u *UI) End() bool {
	u.showCursor()
	u.showTip()
	if !u.Input.Down {
		u.held = ""
	}
	return u.counted || !slices.Equal(u.marks, u.lastMarks)
}

// Touch is what the pointer did to a zone in this tick.
type Touch struct {
	Hovered, Held, Clicked bool
}

// Zone takes the pointer from everything described before it. A zone that is not
// enabled can be hovered, but not clicked.
func (u *UI) Zone(id ID, r Rect, enabled bool) Touch {
	u.zones = append(u.zones, zone{id, r, enabled})
	hovered, held := u.hovered == id, u.held == id && enabled
	return Touch{Hovered: hovered, Held: held, Clicked: hovered && held && u.Input.Released || u.struck == id && enabled}
}

// Hovering reports whether the pointer is on a zone whose id has a prefix.
func (u *UI) Hovering(prefix ID) bool { return strings.HasPrefix(string(u.hovered), string(prefix)) }
