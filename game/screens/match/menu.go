package match

import (
	"stiny/game/locale"
	"stiny/game/ui"
)

// menu is the dialog that leaves a match, or changes the human's seat in it.
type menu struct {
	match *Match
}

func (d menu) Show(u *ui.UI) {
	const width, columns = 440, 3
	m := d.match
	view := m.Playback.Settled()
	leads := len(view.Led) > 0
	note := locale.Text("hud.take_over_note")
	if leads {
		note += " " + locale.Text("hud.leader_note")
	}
	height := 296 + u.Height(note, width-ui.DialogPadding, ui.Small) + 42*ui.GridRows(len(view.Cast), columns)
	r := m.Dialogs.Sheet(u, locale.Text("hud.menu"), width, height)
	ways := []ui.Button{
		{ID: "settings", Label: locale.Text("menu.settings")},
		{ID: "leave", Label: locale.Text("hud.leave"), Tip: locale.Text("hud.leave_tip")},
	}
	switch ui.Clicked(ways, u.Grid(&r, 1, 36, ways...)) {
	case "settings":
		m.Navigator.OpenSettings()
	case "leave":
		m.Navigator.OpenMenu()
	}

	r.CutTop(ui.Gap)
	u.Text(r.CutTop(24), locale.Text("hud.take_over"), ui.Section)
	u.Paragraph(&r, note, ui.Small)
	r.CutTop(ui.Gap)
	var seats []ui.Button
	for _, seat := range view.Cast {
		free := (leads || seat.ID != view.Viewer) && m.canPlayAs(seat.ID)
		seats = append(seats, ui.Button{ID: ui.Sub("take", seat.ID), Label: seat.Name, Disabled: !free})
	}
	if i := u.Grid(&r, columns, 34, seats...); i >= 0 {
		m.takeSeat(view.Cast[i].ID)
	}
	handBack := ui.Button{ID: "hand_back", Label: locale.Text("hud.hand_back"), Disabled: !m.CanHandBack()}
	if u.Button(r.CutTop(34), handBack) {
		m.HandBack()
	}
}
