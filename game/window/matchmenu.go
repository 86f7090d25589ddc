package window

import (
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/ui"
)

// matchMenu holds the match while it is open.
type matchMenu struct{ *matchScreen }

func (m matchMenu) show(a *app) {
	u, view := a.ui, m.playback.settled()
	r := a.sheet(locale.Text("hud.menu"), 440, 326+42*float32((len(view.Cast)+2)/3))
	switch u.Grid(&r, 1, 36,
		ui.Button{ID: "settings", Label: locale.Text("menu.settings")},
		ui.Button{ID: "leave", Label: locale.Text("hud.leave"), Tip: locale.Text("hud.leave_tip")}) {
	case 0:
		a.open(newSettingsPage(a))
	case 1:
		a.openMenu()
	}
	r.CutTop(ui.Gap)
	u.Text(r.CutTop(24), locale.Text("hud.take_over"), ui.Strong.In(ui.Accent))
	u.Paragraph(&r, locale.Text("hud.take_over_note"), ui.Small)
	r.CutTop(ui.Gap)
	var buttons []ui.Button
	for _, f := range view.Cast {
		buttons = append(buttons, ui.Button{ID: "take." + ui.ID(f.ID), Label: f.Name, Disabled: f.ID == view.Viewer || !m.canTakeSeat()})
	}
	if i := u.Grid(&r, 3, 34, buttons...); i >= 0 {
		m.takeSeat(a, view.Cast[i].ID)
	}
	if u.Button(r.CutTop(34), ui.Button{ID: "hand_back", Label: locale.Text("hud.hand_back"), Disabled: view.Spectating() || !m.canTakeSeat()}) {
		m.takeSeat(a, engine.Spectator)
	}
}
