// Package ui is the game's widgets. An [Input] goes in on each tick and a screen describes itself anew; out come
// what was clicked and a list of marks to draw. Only [ReadInput] and [Painter] need a window, so a test can drive
// any screen without one.
//
// Everything is measured in units, of which the window is at least 1024×640.
package ui

import (
	"image"
	"slices"
	"strings"
	"time"
)

// The interface is laid out for the usual size, and shrinks to keep at least the least size, in units.
const (
	usualWidth, usualHeight = 1280, 720
	leastWidth, leastHeight = 1024, 640
)

// sleepAfter is how long nothing must happen before the interface counts as left alone.
const sleepAfter = 15 * time.Second

// ID names a widget from tick to tick.
type ID string

// UI holds what lasts between ticks.
type UI struct {
	Input Input
	// Screen is the window in units, and Window is its size in pixels.
	Screen Rect
	Window image.Point
	// Scale is the pixels in a unit.
	Scale float32
	// Zoom is the size that the user wants, where 1 is the usual.
	Zoom float32
	// Clipboard reads what is pasted. PasteFailure is set when it fails, for the caller to report and clear.
	Clipboard    func() (string, error)
	PasteFailure error
	// EnglishNames stand in, within any text, for names that no font can write.
	EnglishNames map[string]string

	// clicks counts those of earlier ticks, and clickCounted is true if it rose in this one.
	clicks       int
	clickCounted bool
	lastActivity time.Time
	// lastInput is the last activity that was the user's.
	lastInput time.Time
	// clock is the length of all ticks so far.
	clock time.Duration

	marks, lastMarks []mark
	zones            []zone
	clip             image.Rectangle
	tip              tooltip
	// panelArea is that of the panels so far in this tick, in square units.
	panelArea float32
	// shortened has the whole of each text that did not fit.
	shortened []string

	// hovered is the topmost zone of the last tick under the pointer.
	hovered ID
	// held is the zone that the button went down on.
	held ID
	// focused is the field being typed in.
	focused ID
	// selected is the field whose whole text is selected. It is none or the focused one.
	selected ID
	// cursor is the widget that Tab has reached, and keyPressed the one that a key presses in this tick.
	cursor, keyPressed ID
	// veiled is true until the dialog of the last tick has been described again.
	veiled bool
	// enterClaimed is true if the screen uses Enter as a shortcut.
	enterClaimed bool
	// capturing is true if the screen waits for a key, whichever it is.
	capturing bool

	scrolls    map[ID]float32
	typesetter typesetter
}

// zone is a part of the screen that takes the pointer.
type zone struct {
	id      ID
	rect    Rect
	enabled bool
	// isControl is true of a button, a field, a slider or a row, which tips keep off.
	isControl bool
}

// New returns an empty interface.
func New() *UI {
	return &UI{
		Zoom:         1,
		Clipboard:    readClipboard,
		lastActivity: time.Now(),
		scrolls:      map[ID]float32{},
		typesetter:   newTypesetter(),
	}
}

// Begin starts a tick. The window's size is in pixels, and density is the monitor's scale factor.
func (u *UI) Begin(input Input, window image.Point, density float32) {
	u.resize(window, density)
	u.takeInput(input)
	u.moveCursor()

	u.marks, u.lastMarks = u.lastMarks[:0], u.marks
	u.zones = u.zones[:0]
	u.tip = tooltip{}
	u.shortened = nil
	u.panelArea = 0
}

func (u *UI) resize(window image.Point, density float32) {
	width := float32(window.X)
	height := float32(window.Y)
	natural := max(min(width/usualWidth, height/usualHeight), density)
	u.Scale = min(u.Zoom*natural, width/leastWidth, height/leastHeight)
	u.Screen = Rect{W: width / u.Scale, H: height / u.Scale}
	u.Window = window
	u.clip = image.Rectangle{Max: window}
}

// takeInput finds what the pointer is on, among the zones of the last tick.
func (u *UI) takeInput(input Input) {
	u.clickCounted = u.Input.Released
	if u.clickCounted {
		u.clicks++
	}
	moved := input.Pointer != u.Input.Pointer
	if moved {
		u.cursor = ""
	}
	if moved || input.Down || input.Wheel != 0 || len(input.Held)+len(input.Keys) > 0 {
		u.KeepAwake()
		u.lastInput = u.lastActivity
	}
	u.Input = input
	u.clock += input.Elapsed

	u.hovered = ""
	for _, z := range u.zones {
		if input.Pointer.In(u.Pixels(z.rect)) {
			u.hovered = z.id
		}
	}
	if input.Pressed {
		u.held = u.hovered
		u.focused = ""
	}
	if !slices.ContainsFunc(u.zones, func(z zone) bool { return z.id == u.focused }) {
		u.focused = ""
	}
	if u.selected != u.focused {
		u.selected = ""
	}
}

// End finishes a tick, and reports whether the window must be redrawn.
func (u *UI) End() bool {
	u.showCursor()
	u.showTip()
	if !u.Input.Down {
		u.held = ""
	}
	return u.clickCounted || !slices.Equal(u.marks, u.lastMarks)
}

// Awake is false once nothing has happened for a while. People then hold still, so that a window left alone costs nothing.
func (u *UI) Awake() bool { return time.Since(u.lastActivity) < sleepAfter }

// InUse is true while the user's hands are at work, and for a moment after.
func (u *UI) InUse() bool { return time.Since(u.lastInput) < time.Second }

// KeepAwake says that something is happening, as any input does.
func (u *UI) KeepAwake() { u.lastActivity = time.Now() }

// Touch is what the pointer did to a zone in this tick.
type Touch struct {
	Hovered, Held, Clicked bool
}

// Zone takes the pointer from everything described before it. A zone that is not enabled can be hovered, but not clicked.
// On a page that scrolls, only the part that can be seen is a zone.
func (u *UI) Zone(id ID, r Rect, enabled bool) Touch {
	return u.addZone(zone{id: id, rect: r, enabled: enabled})
}

func (u *UI) controlZone(id ID, r Rect, enabled bool) Touch {
	return u.addZone(zone{id: id, rect: r, enabled: enabled, isControl: true})
}

func (u *UI) addZone(z zone) Touch {
	if isOnPage := u.clip.Size() != u.Window; isOnPage {
		visible := u.Pixels(z.rect).Intersect(u.clip)
		if visible.Empty() {
			return Touch{}
		}
		z.rect = u.Units(visible)
	}
	u.zones = append(u.zones, z)
	touch := Touch{Hovered: u.hovered == z.id, Held: u.held == z.id && z.enabled}
	byPointer := touch.Hovered && touch.Held && u.Input.Released
	byKey := u.keyPressed == z.id && z.enabled
	touch.Clicked = byPointer || byKey
	return touch
}

// Hovering reports whether the pointer is on a zone whose id has a prefix.
func (u *UI) Hovering(prefix ID) bool { return strings.HasPrefix(string(u.hovered), string(prefix)) }

// PointerIn is how far across and down r the pointer is, from 0 to 1.
func (u *UI) PointerIn(r Rect) [2]float32 {
	x := float32(u.Input.Pointer.X) / u.Scale
	y := float32(u.Input.Pointer.Y) / u.Scale
	return [2]float32{clampShare((x - r.X) / r.W), clampShare((y - r.Y) / r.H)}
}

func clampShare(share float32) float32 { return min(max(share, 0), 1) }
