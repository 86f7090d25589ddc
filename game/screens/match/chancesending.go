package match

import (
	"strconv"
	"strings"

	"stiny/game/commentary"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/graph"
	"stiny/game/story"
	"stiny/game/ui"
)

// The measures of the chances on the end screen.
const (
	endGraphHeight = 140
	axisHeight     = 20
	teamNameWidth  = 84
	remarkIndent   = 32
	remarkGap      = 7
)

var remarkStyle = ui.Body.Sized(12.5)

// showChancesAtEnd fills what is left of the end screen's first column.
func (m *Match) showChancesAtEnd(u *ui.UI, r ui.Rect) {
	c := &m.chances
	if c.budget == NoChances {
		return
	}
	r.CutTop(ui.Margin)
	if excuse := c.excuse(); excuse != "" {
		u.Paragraph(&r, excuse, ui.Small)
		return
	}
	m.followChances()
	if !c.isAnalysed() {
		u.Paragraph(&r, locale.Text("chances.working"), ui.Small)
		return
	}
	title := r.CutTop(24)
	if u.Zone("chances.legend", title, false).Hovered {
		u.Tip(title, locale.Text("chances.tip"))
	}
	u.Text(title, locale.Text("chances.title"), ui.Section)
	m.showGraphAtEnd(u, r.CutTop(min(endGraphHeight, r.H/2)))
	r.CutTop(ui.Gap)

	note := c.note()
	height := u.Height(note, r.W, ui.Small)
	for _, remarks := range [][]commentary.Remark{c.report.Moves, c.report.Swings} {
		for _, remark := range remarks {
			height += remarkHeight(u, remark, r.W)
		}
	}
	u.Page("chances.remarks", r, height, func(page ui.Rect) {
		for i, remark := range c.report.Moves {
			u.Diamond(m.showRemark(u, &page, ui.Sub("chances.move", strconv.Itoa(i+1)), remark).Centre(12, 12), ui.Accent)
		}
		for i, remark := range c.report.Swings {
			if c.report.StandsOut(c.report.TurningPoints[i]) {
				remark.Heading = locale.Fill("chances.largest", locale.Args{Text: remark.Heading})
			}
			graph.ShowMark(u, m.showRemark(u, &page, ui.Sub("chances.swing", strconv.Itoa(i+1)), remark), &c.report, i)
		}
		u.Paragraph(&page, note, ui.Small)
	})
}

// showGraphAtEnd names the teams on the graph's left, and the turns under it.
func (m *Match) showGraphAtEnd(u *ui.UI, r ui.Rect) {
	c := &m.chances
	turns := m.Playback.Newest().Played
	names := r.CutLeft(teamNameWidth)
	graph.ShowAxis(u, r.CutBottom(axisHeight), turns)
	if turn, clicked := c.atEnd.Show(u, r, &c.report, turns); clicked {
		m.seekTurn(turn)
	}
	teams := c.report.Teams
	u.Text(names.CutBottom(16), locale.Text("chances.turn"), ui.Small)
	names.CutBottom(axisHeight - 16)
	u.Text(names.CutTop(16), story.TeamName(teams[0]), ui.Small.In(screens.TeamColor(teams[0])))
	u.Text(names.CutBottom(16), story.TeamName(teams[1]), ui.Small.In(screens.TeamColor(teams[1])))
}

// note says what is still to come, or that nothing was found.
func (c *chancesWork) note() string {
	if !c.done {
		return locale.Text("chances.working")
	}
	var notes []string
	if len(c.report.Swings) == 0 {
		notes = append(notes, locale.Text("chances.no_turning_point"))
	}
	if c.report.Review != nil && len(c.report.Moves) == 0 {
		notes = append(notes, locale.Text("chances.no_move"))
	}
	return strings.Join(notes, " ")
}

func remarkHeight(u *ui.UI, remark commentary.Remark, width float32) float32 {
	return ui.Strong.Leading() + u.Height(remark.Text, width-remarkIndent, remarkStyle) + remarkGap
}

// showRemark cuts its room from the top of r, and returns the place of its mark.
func (m *Match) showRemark(u *ui.UI, r *ui.Rect, id ui.ID, remark commentary.Remark) ui.Rect {
	row := r.CutTop(remarkHeight(u, remark, r.W))
	touch := u.Zone(id, row, true)
	if touch.Hovered {
		u.Fill(row.Inset(0, 1), 7, ui.Ink.Fade(0.09))
		u.Tip(row, remark.Interval+" "+locale.Text("chances.seek"))
	}
	if touch.Clicked {
		m.seekTurn(remark.Turn)
	}
	row.CutTop(remarkGap / 2)
	gutter := row.CutLeft(remarkIndent)
	u.Text(row.CutTop(ui.Strong.Leading()), remark.Heading, ui.Strong)
	u.Paragraph(&row, remark.Text, remarkStyle)
	return gutter.CutTop(ui.Strong.Leading())
}
