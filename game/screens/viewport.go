package screens

import (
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

// ShowCredit writes a district's credit in the lower right corner of r. While that district is being built it says
// so, and credits the one that is still on the screen.
func ShowCredit(u *ui.UI, r ui.Rect, v Viewport, d *district.District) {
	if !ShowsDistrict(v, d) {
		u.Text(u.Screen, locale.Text("app.loading"), ui.Heading.At(ui.Middle))
	}
	if town := v.Shown().Town; town != nil {
		d = town.District
	}
	notice := stage.MapNotice(d)
	row := r.CutBottom(20)
	box := row.CutRight(u.Width(notice, ui.Small) + 16)
	u.Fill(box, 5, ui.Glass.Fade(0.7))
	u.Text(box, notice, ui.Small.In(ui.Ink).At(ui.Middle))
}
