package window

import (
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/game/ui"
)

// showStatus cuts the panel of the turn and the seals from the top of a column.
func (m *pursuitScreen) showStatus(u *ui.UI, column *ui.Rect, view *shadows.View) {
	const row = 21
	rules := m.rules
	r := u.Panel("status", column.CutTop(2*ui.Margin+62+row*float32(len(view.Seals))))
	turn := view.Played + 1
	if view.Outcome != nil {
		turn = view.Played
	}
	u.Text(r.CutTop(28), locale.Fill("hud.turn", locale.Args{Turn: turn, Last: rules.Turns}), ui.Heading)
	u.Meter(r.CutTop(12), float32(turn)/float32(rules.Turns))
	tally, delivered := r.CutTop(22), 0
	for i, seal := range view.Seals {
		line, color := r.CutTop(row), ui.Accent
		state := locale.Text(locale.Of("seal", seal.State))
		name := story.PlaceName(m.District, seal.Site)
		if seal.Site == "" {
			if name = locale.Fill("seal.numbered", locale.Args{Count: i + 1}); seal.State == shadows.AtSite {
				state = locale.Text("seal.hidden")
			}
		}
		if seal.Carrier != "" {
			state = locale.Fill("seal.carried_by", locale.Args{Who: view.Figure(seal.Carrier).Name})
		}
		switch seal.State {
		case shadows.Carried:
			color = ui.Color(stage.TeamColor(shadows.Shadows))
		case shadows.Delivered:
			color, delivered = ui.Muted, delivered+1
		case shadows.AtSite:
		}
		if dot := line.CutLeft(14).Centre(10, 10); seal.State == shadows.AtSite {
			u.Fill(dot, 5, color)
		} else {
			u.Outline(dot, 5, color)
		}
		u.Text(line.CutRight(u.Width(state, ui.Body)), state, ui.Body.In(color))
		u.Text(line.Inset(6, 0), name, ui.Body)
	}
	if rules.CatchesToWin > 0 {
		u.Text(tally, locale.Fill("hud.arrests", locale.Args{Count: view.Catches, Last: rules.CatchesToWin}), ui.Small.At(ui.Right))
	}
	u.Text(tally, locale.Fill("hud.delivered", locale.Args{Count: delivered, Last: rules.SealsToWin}), ui.Small)
}
