package screen

import (
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/story"
	"stiny/game/ui"
)

// showStatus cuts the panel of the turn and the seals from the top of a column.
func (s *matchScreen) showStatus(u *ui.UI, column *ui.Rect, view *shadows.View) {
	const rowHeight = 19
	height := 2*ui.Margin + 62 + rowHeight*float32(len(view.Seals))
	lastAtLarge := isOneShadowLeft(view)
	if lastAtLarge {
		height += rowHeight
	}
	r := u.Panel("status", column.CutTop(height))
	turn := view.Played + 1
	if view.Outcome != nil {
		turn = view.Played
	}
	heading := r.CutTop(28)
	u.Text(heading, locale.Fill("hud.turn", locale.Args{Turn: turn, Last: s.rules.Turns}), ui.Heading)
	if view.Spectating() && s.match.Playback.Paused && s.match.Playback.Progress == 0 && view.Outcome == nil && view.Played > 0 {
		// The heading names the turn to come, while the map shows what the last one did.
		u.Text(heading, locale.Fill("hud.after_turn", locale.Args{Turn: view.Played}), ui.Small.At(ui.Right))
	}
	u.Meter(r.CutTop(12), float32(turn)/float32(s.rules.Turns))

	tally := r.CutTop(22)
	delivered := 0
	for i, seal := range view.Seals {
		s.showSeal(u, r.CutTop(rowHeight), seal, i+1, view)
		if seal.State == shadows.Delivered {
			delivered++
		}
	}
	if lastAtLarge {
		u.Text(r, locale.Text("hud.last_at_large"), ui.Small.In(ui.Accent))
	}
	if s.rules.CatchesToWin > 0 {
		u.Text(tally, score("hud.arrests", view.Catches, s.rules.CatchesToWin), ui.Small.At(ui.Right))
	}
	u.Text(tally, score("hud.delivered", delivered, s.rules.SealsToWin), ui.Small)
}

// score stops at the goal, though the last turn can bring more.
func score(id locale.ID, count, goal int) string {
	return locale.Fill(id, locale.Args{Count: min(count, goal), Last: goal})
}

// isOneShadowLeft is true while the next arrest would end the match, with a seal or without.
func isOneShadowLeft(view *shadows.View) bool {
	atLarge := 0
	for _, figure := range view.Figures {
		if figure.Team == shadows.Shadows && figure.Custody == nil {
			atLarge++
		}
	}
	return atLarge == 1 && view.Outcome == nil
}

// showSeal names a seal by its site, or by its number if the viewer does not know that or it is delivered, since another may lie there now.
func (s *matchScreen) showSeal(u *ui.UI, row ui.Rect, seal shadows.Seal, number int, view *shadows.View) {
	name := story.PlaceName(s.match.District, seal.Site)
	if seal.Site == "" || seal.State == shadows.Delivered {
		name = locale.Fill("seal.numbered", locale.Args{Count: number})
	}
	color := sealColor(seal)
	dot := row.CutLeft(14).Centre(10, 10)
	if seal.State == shadows.AtSite {
		u.Fill(dot, 5, color)
	} else {
		u.Outline(dot, 5, color)
	}
	state := describeSeal(seal, view)
	u.Text(row.CutRight(u.Width(state, ui.Body)), state, ui.Body.In(color))
	u.Text(row.Inset(6, 0), name, ui.Body)
}

func describeSeal(seal shadows.Seal, view *shadows.View) string {
	switch {
	case seal.Carrier != "":
		return locale.Fill("seal.carried_by", locale.Args{Who: view.Figure(seal.Carrier).Name})
	case seal.Marked && seal.State == shadows.AtSite:
		return locale.Text("seal.marked")
	case seal.Site == "" && seal.State == shadows.AtSite:
		return locale.Text("seal.hidden")
	}
	return locale.Name("seal", seal.State)
}

func sealColor(seal shadows.Seal) ui.Color {
	switch seal.State {
	case shadows.Carried:
		return screens.TeamColor(shadows.Shadows)
	case shadows.Delivered:
		return ui.Muted
	default:
		return ui.Accent
	}
}
