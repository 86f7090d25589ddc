// Package windowtest drives the game's screens in tests, as a user would: it reads the outline of the screen, and acts
// only by pointer and keys.
//
// A [Driver] works on any [Window]. A [Home] opens one in the test's own process, with no display and no OpenGL.
// The tests of cmd/stiny give it the real binary on an X server.
package windowtest

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/ui"
)

const (
	patience = 60 * time.Second
	// stillLooks is how many times running a widget must be seen in one place before it is clicked.
	stillLooks = 6
	mostTabs   = 80
)

// Window is what a driver looks at and acts on.
type Window interface {
	// Look lets a moment pass, and returns what is on the screen. It reports false if there is nothing yet.
	Look() (ui.Outline, bool)
	Click(pixel image.Point)
	// Press presses the keys together, the modifiers first.
	Press(keys ...ui.Key)
	Type(text string)
	// Closed reports whether the window has gone.
	Closed() bool
}

// Driver is the user of a window. A method that waits in vain ends the test.
type Driver struct {
	T      testing.TB
	Window Window
	// Outline is the screen as it was last looked at.
	Outline ui.Outline
	// ReadsOpening keeps the driver from skipping the opening of a match.
	ReadsOpening bool
	// Patience is how long anything is waited for. Zero means a minute.
	Patience time.Duration
	// skipping is true from the click that skips an opening until that has gone, and the click has been counted.
	skipping         bool
	clicksBeforeSkip int
}

// Await looks at the screen until a condition is met.
func (d *Driver) Await(what string, met func() bool) {
	d.T.Helper()
	deadline := time.Now().Add(cmp.Or(d.Patience, patience))
	for time.Now().Before(deadline) {
		var visible bool
		d.Outline, visible = d.Window.Look()
		if visible && !d.skipsOpening() && met() {
			return
		}
	}
	d.T.Fatalf("waited in vain for %s; the screen says %q", what, d.Outline.Texts)
}

// skipsOpening clicks an opening away, and reports true until that is done. An opening goes a tick before its click is counted, and
// the next [Driver.Click] must not take that count for its own.
func (d *Driver) skipsOpening() bool {
	pixel, playing := d.Outline.Widgets["opening.skip"]
	playing = playing && !d.ReadsOpening
	if playing && !d.skipping {
		d.skipping = true
		d.clicksBeforeSkip = d.Outline.Clicks
		d.Window.Click(pixel)
	}
	if !playing && d.Outline.Clicks != d.clicksBeforeSkip {
		d.skipping = false
	}
	return d.skipping
}

// Offers reports whether a widget could be clicked at the last look.
func (d *Driver) Offers(id ui.ID) bool {
	_, offered := d.Outline.Widgets[id]
	return offered
}

// Says reports whether some words were on the screen at the last look.
func (d *Driver) Says(words string) bool {
	return strings.Contains(strings.Join(d.Outline.Texts, " "), words)
}

// FirstOffered returns the first widget whose id has a prefix.
func (d *Driver) FirstOffered(prefix string) (ui.ID, bool) {
	for _, id := range slices.Sorted(maps.Keys(d.Outline.Widgets)) {
		if strings.HasPrefix(string(id), prefix) {
			return id, true
		}
	}
	return "", false
}

// See waits for some words.
func (d *Driver) See(words string) {
	d.T.Helper()
	d.Await(fmt.Sprintf("%q", words), func() bool { return d.Says(words) })
}

// SeeWhole waits for some words, and requires that no text beside them is shortened.
func (d *Driver) SeeWhole(words string) {
	d.T.Helper()
	d.See(words)
	if len(d.Outline.Cut) > 0 {
		d.T.Errorf("beside %q, these do not fit: %q", words, d.Outline.Cut)
	}
}

// AwaitWidget waits until one can be clicked.
func (d *Driver) AwaitWidget(id ui.ID) {
	d.T.Helper()
	d.Await(string(id), func() bool { return d.Offers(id) })
}

// Click clicks each widget in turn, once it has stood still for a moment, and waits until the click has been taken.
func (d *Driver) Click(ids ...ui.ID) {
	d.T.Helper()
	for _, id := range ids {
		pixel := d.AwaitStill(id)
		before := d.Outline.Clicks
		d.Window.Click(pixel)
		d.Await("the click on "+string(id), func() bool { return d.Window.Closed() || d.Outline.Clicks > before })
	}
}

// AwaitStill waits until a widget has stood still for a moment, and returns its pixel.
func (d *Driver) AwaitStill(id ui.ID) image.Point {
	d.T.Helper()
	var last image.Point
	looks := 0
	d.Await(string(id), func() bool {
		pixel, offered := d.Outline.Widgets[id]
		if !offered || pixel != last {
			last = pixel
			looks = 0
		}
		looks++
		return offered && looks >= stillLooks
	})
	return last
}

// ClickAndSee clicks a widget, and waits for some words.
func (d *Driver) ClickAndSee(id ui.ID, words string) {
	d.T.Helper()
	d.Click(id)
	d.See(words)
}

// Press presses some keys together, the modifiers first.
func (d *Driver) Press(keys ...ui.Key) { d.Window.Press(keys...) }

// Type clicks a field, and adds to its text.
func (d *Driver) Type(field ui.ID, text string) {
	d.T.Helper()
	d.Click(field)
	d.Window.Type(text)
}

// Paste clicks a field, and pastes into it.
func (d *Driver) Paste(field ui.ID) {
	d.T.Helper()
	d.Click(field)
	d.Press(ebiten.KeyControlLeft, ebiten.KeyV)
}

// TabTo reaches a widget by Tab alone, and presses it with Space.
func (d *Driver) TabTo(id ui.ID) {
	d.T.Helper()
	d.AwaitWidget(id)
	for tabs := 0; d.Outline.Cursor != id; tabs++ {
		if tabs > mostTabs {
			d.T.Fatalf("Tab never reaches %s", id)
		}
		was := d.Outline.Cursor
		d.Press(ebiten.KeyTab)
		d.Await("the cursor to move", func() bool { return d.Outline.Cursor != was })
	}
	d.Press(ebiten.KeySpace)
}
