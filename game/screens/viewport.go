package screens

import (
	"bytes"
	"image"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/ui"
)

// Viewport is the 3D view behind the interface. It draws on another goroutine, so a scene shows some ticks after it is asked for.
type Viewport interface {
	// Ask has a scene drawn next, in place of any that is waiting.
	Ask(stage.Scene)
	// Clear takes the picture off the screen until a scene that is asked for later has been drawn.
	Clear()
	// Shown is the picture on the screen. It is empty before the first, and never nil.
	Shown() *stage.Picture
	// Quick is true if frames come fast enough to spend them on scenery.
	Quick() bool
	// Do runs a job on the viewport's goroutine between two frames, and then draws the scene again.
	Do(job func(*stage.Stage))
}

// Portrait is nil until the character has been loaded.
func Portrait(v Viewport, seat engine.SeatID) *image.RGBA {
	if member := v.Shown().Cast[seat]; member != nil {
		return member.Portrait
	}
	return nil
}

// ShowsDistrict reports whether a district has been built and is on the screen.
func ShowsDistrict(v Viewport, d *district.District) bool {
	town := v.Shown().Town
	return town != nil && town.District == d
}

// SameAs returns shown if it equals a run's district, which spares building that again. It is too slow for a tick. Either may be nil.
func SameAs(shown, ofRun *district.District) *district.District {
	if shown == nil || ofRun == nil || shown == ofRun || shown.Name != ofRun.Name {
		return ofRun
	}
	first, _ := shown.Encode()
	second, _ := ofRun.Encode()
	if bytes.Equal(first, second) {
		return shown
	}
	return ofRun
}

// ShowCredit writes a district's credit in the lower right corner of r, on as many lines as it needs. While that district
// is being built it says so instead, and hides whatever was on the screen before.
func ShowCredit(u *ui.UI, r ui.Rect, v Viewport, d *district.District) {
	const sideMargin, endMargin = 8, 2.5
	notice := stage.MapNotice(d)
	if !ShowsDistrict(v, d) {
		notice = locale.Text("app.loading")
		u.Fill(u.Screen, 0, ui.Night)
		u.Sweep(r.CutBottom(4))
	}
	style := ui.Small.In(ui.Ink).At(ui.Right)
	width := min(u.Width(notice, style)+1, r.W-2*sideMargin)
	row := r.CutBottom(u.Height(notice, width, style) + 2*endMargin)
	box := row.CutRight(width + 2*sideMargin)
	u.Fill(box, 5, ui.Glass.Fade(0.7))
	inside := box.Inset(sideMargin, endMargin)
	u.Paragraph(&inside, notice, style)
}
