package window

import (
	"image"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/ui"
)

// teamBadge draws a team's shape in its colour, in the middle of r.
func teamBadge(u *ui.UI, r ui.Rect, team engine.Team) {
	if color := ui.Color(stage.TeamColor(team)); stage.Hunts(team) {
		u.Fill(r.Centre(10, 10), 5, color)
	} else {
		u.Diamond(r.Centre(13, 13), color)
	}
}

// showNotice writes a district's credit in the lower right corner of r.
func showNotice(a *app, d *district.District, r ui.Rect) {
	u := a.ui
	if shown := a.viewport.shown; shown == nil || shown.Town == nil || shown.Town.District != d {
		u.Text(u.Screen, locale.Text("app.loading"), ui.Heading.At(ui.Middle))
		if shown != nil && shown.Town != nil {
			d = shown.Town.District
		}
	}
	notice, row := stage.Notice(d), r.CutBottom(20)
	box := row.CutRight(u.Width(notice, ui.Small) + 16)
	u.Fill(box, 5, ui.Glass.Fade(0.7))
	u.Text(box, notice, ui.Small.In(ui.Ink).At(ui.Middle))
}

// portrait is nil until the character has been loaded.
func (a *app) portrait(seat engine.SeatID) *image.RGBA {
	if shown := a.viewport.shown; shown != nil && shown.Cast[seat] != nil {
		return shown.Cast[seat].Portrait
	}
	return nil
}
