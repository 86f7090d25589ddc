package match

import (
	"stiny/game/commentary"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/story"
	"stiny/game/ui"
)

// chancesHeight is what the graph adds to a spectator's bar.
const chancesHeight = 56

func (m *Match) barHasChances() bool {
	return m.Playback.Settled().Spectating() && m.chances.budget != NoChances
}

// WithChances makes a spectator's bar taller by the graph of chances.
func (m *Match) WithChances(layout Layout) Layout {
	if m.barHasChances() {
		layout.Bar.Y -= chancesHeight
		layout.Bar.H += chancesHeight
		layout.Right.H -= chancesHeight
		layout.Open.H -= chancesHeight
	}
	return layout
}

// showChancesInBar draws the graph in r, over a timeline of so many turns, and its legend to the right of it.
func (m *Match) showChancesInBar(u *ui.UI, r ui.Rect, turns int) {
	const legendWidth, legendGap = 176, 60
	legend := ui.Rect{X: r.X + r.W + legendGap, Y: r.Y - 2, W: legendWidth, H: r.H - 4}
	c := &m.chances
	excuse := c.excuse()
	if m.Playback.Side != "" {
		excuse = locale.Text("chances.hidden")
	}
	if excuse != "" {
		u.Text(r, excuse, ui.Small.At(ui.Middle))
		return
	}
	m.followChances()
	settled := m.Playback.Settled().Played
	shown := c.report
	upToNow, known := c.pointAfter(settled)
	if known {
		upToNow++
	}
	if m.live != nil && !c.analysing {
		// A later point would give away the turn that is being shown.
		shown.Points = shown.Points[:upToNow]
	}
	if turn, clicked := c.inBar.Show(u, r, &shown, turns); clicked {
		m.seekTurn(turn)
	}
	u.Fill(ui.Rect{X: r.X + r.W*float32(settled)/float32(turns), Y: r.Y, W: 1, H: r.H}, 0, ui.Ink.Fade(0.5))

	if u.Zone("chances.legend", legend, false).Hovered {
		u.Tip(legend, locale.Text("chances.tip"))
	}
	rowHeight := legend.H / 3
	u.Text(legend.CutTop(rowHeight), locale.Text("chances.title"), ui.Small)
	if upToNow == 0 {
		u.Text(legend.CutTop(rowHeight), locale.Text("chances.working"), ui.Small.In(ui.Dim))
		return
	}
	latest := shown.Points[upToNow-1]
	lastRow := legend
	u.Text(lastRow.CutBottom(rowHeight), m.ageOfChances(latest.Turn, settled), ui.Small.In(ui.Accent).At(ui.Right))
	for i, share := range commentary.Percents(latest.Chance) {
		team := shown.Teams[i]
		row := legend.CutTop(rowHeight)
		style := ui.Strong.Sized(12).In(screens.TeamColor(team))
		u.Text(row.CutLeft(40), share, style)
		u.Text(row, story.TeamName(team), style)
	}
}

// ageOfChances says when they held. It is empty if that is in the turn which is shown.
func (m *Match) ageOfChances(turn, shownTurn int) string {
	_, hasNoTurns := m.game.(TurnNamer)
	switch {
	case turn == shownTurn:
		return ""
	case hasNoTurns:
		return locale.Text("chances.earlier")
	}
	return locale.Fill("chances.as_of", locale.Args{Turn: turn})
}

// seekTurn shows the end of a turn, in the replay if the viewer's own history lacks it.
func (m *Match) seekTurn(turn int) {
	first := m.Playback.History[0]
	if first.Spectating() && turn >= first.Played {
		m.jumpTo(turn - first.Played)
	} else if m.ending.record != nil {
		m.ending.record.Seek = turn
		m.showReplay()
	}
}
