package casebook

import (
	"stiny/game/cases"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// briefing tells a case's story and its goals, and starts it.
type briefing struct {
	list   *Dialog
	chosen cases.Case
}

var storyStyle = ui.Body.Sized(15)

func (b briefing) Show(u *ui.UI) {
	const width, planSide, leastHeight = 820, 250, 440
	// This is all but the story, the lesson and the goals.
	const frameHeight = 240
	c := b.chosen
	textWidth := float32(width - ui.DialogPadding - planSide - ui.Gutter)
	height := frameHeight + u.Height(c.Story.String(), textWidth, storyStyle) + u.Height(c.Lesson.String(), textWidth, ui.Quote)
	height += GoalsHeight(u, c, textWidth, ui.Body)

	r := b.list.Dialogs.Sheet(u, c.Title.String(), width, max(height, leastHeight))
	b.showSetting(u, r.CutLeft(planSide))
	r.CutLeft(ui.Gutter)
	b.showStart(u, r.CutBottom(44))

	u.Paragraph(&r, c.Story.String(), storyStyle)
	r.CutTop(ui.Gap)
	u.Paragraph(&r, c.Lesson.String(), ui.Quote.In(ui.Accent))
	r.CutTop(ui.Margin)
	u.Text(r.CutTop(28), locale.Text("casebook.goals"), ui.Section)
	ShowGoals(u, &r, c, cases.Standings{}, ui.Body)
	r.CutTop(4)
	u.Paragraph(&r, locale.Text("casebook.goals_note"), ui.Small)
}

// showSetting shows the board, and under it whom the human plays.
func (b briefing) showSetting(u *ui.UI, r ui.Rect) {
	const portraitSide = 44
	c := b.chosen
	plan := r.CutTop(r.W)
	u.Outline(plan.Inset(-1, -1), 2, ui.Line)
	b.list.showPlan(u, plan, c)
	u.Text(r.CutTop(28), locale.Name("map_title", c.Board.Name), ui.Small.At(ui.Middle))

	row := r.CutBottom(portraitSide)
	for _, seat := range c.Seats {
		u.Portrait(row.CutLeft(portraitSide), screens.Portrait(b.list.Viewport, seat))
		// The portraits of a team overlap.
		row.CutLeft(-14)
	}
	row.CutLeft(14 + ui.Margin)
	row = row.Inset(0, 4)
	u.Text(row.CutTop(row.H/2), locale.Name("team", c.Team), ui.Strong.In(screens.TeamColor(c.Team)))
	u.Text(row, describePart(c), ui.Small.In(ui.Ink))
}

func (b briefing) showStart(u *ui.UI, r ui.Rect) {
	const starSide = 22
	if u.Button(r.CutRight(240), ui.Button{ID: "start", Label: locale.Text("casebook.start"), Primary: true}) {
		b.list.StartCase(b.chosen)
	}
	if best := b.list.record.Stars(b.chosen.ID); best > 0 {
		stars := r.CutLeft(StarsWidth(starSide) + ui.Margin)
		ShowStars(u, stars.Centre(stars.W, starSide), best)
		u.Text(r, locale.Text("casebook.your_best"), ui.Body.In(ui.Muted))
	}
}
