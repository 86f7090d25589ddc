package screen

import (
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/story"
	"stiny/game/ui"
)

// showStatus cuts the panel of the turn and the seals from the top of a column.
func (s *matchScreen) showStatus(u *ui.UI, column *ui.Rect, view *shadows.View) {
	const rowHeight, headingHeight, meterHeight, scoreHeight = 17, 26, 10, 16
	height := 2*ui.Margin + headingHeight + meterHeight + 2*scoreHeight + rowHeight*float32(len(view.Seals))
	// The next arrest would end the match, with a seal or without.
	lastAtLarge := view.ShadowsAtLarge() == 1 && view.Outcome == nil
	if lastAtLarge {
		height += rowHeight
	}
	r := u.Panel("status", column.CutTop(height))
	turn := view.Played + 1
	if view.Outcome != nil {
		turn = view.Played
	}
	heading := r.CutTop(headingHeight)
	u.Text(heading, locale.Fill("hud.turn", locale.Args{Turn: turn, Last: s.rules.Turns}), ui.Heading)
	if view.Spectating() && s.match.Playback.Paused && s.match.Playback.Progress == 0 && view.Outcome == nil && view.Played > 0 {
		// The heading names the turn to come, while the map shows what the last one did.
		u.Text(heading, locale.Fill("hud.after_turn", locale.Args{Turn: view.Played}), ui.Small.At(ui.Right))
	}
	u.Meter(r.CutTop(meterHeight), float32(turn)/float32(s.rules.Turns))

	tally := r.CutTop(2 * scoreHeight)
	for i, seal := range view.Seals {
		s.showSeal(u, r.CutTop(rowHeight), seal, i+1, view)
	}
	if lastAtLarge {
		u.Text(r, locale.Text("hud.last_at_large"), ui.Small.In(ui.Accent))
	}
	delivered := view.SealsThatAre(shadows.Delivered)
	score{id: "hud.delivered", team: shadows.Shadows, count: delivered, goal: s.rules.SealsToWin}.show(u, tally.CutTop(scoreHeight))
	if s.rules.CatchesToWin > 0 {
		score{id: "hud.arrests", team: shadows.Detectives, count: view.Catches, goal: s.rules.CatchesToWin}.show(u, tally)
	}
}

// score is how near a team is to winning.
type score struct {
	id          locale.ID
	team        engine.Team
	count, goal int
}

// show has a bar for each step to the goal. It stops there, though the last turn can bring more.
func (s score) show(u *ui.UI, row ui.Rect) {
	const barsWidth, gap, thickness = 48, 3, 5
	bars := row.CutRight(barsWidth)
	u.Text(row, locale.Fill(s.id, locale.Args{Count: min(s.count, s.goal), Last: s.goal}), ui.Small)
	for step := range s.goal {
		color := screens.TeamColor(s.team)
		if step >= s.count {
			color = color.Fade(0.22)
		}
		bar := bars.CutLeft(barsWidth / float32(s.goal))
		bar.CutLeft(gap)
		u.Fill(bar.Centre(bar.W, thickness), 2, color)
	}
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
