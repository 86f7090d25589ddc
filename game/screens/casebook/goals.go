package casebook

import (
	"stiny/game/cases"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

const (
	starGap = 3
	// goalGap is the space under each goal of a list.
	goalGap = 4
)

// StarsWidth is the room that a case's stars need, at a height.
func StarsWidth(height float32) float32 { return cases.GoalCount*(height+starGap) - starGap }

// ShowStars draws a case's stars from the left of r, as high as it is, with those that are won in gold.
func ShowStars(u *ui.UI, r ui.Rect, won int) {
	for i := range cases.GoalCount {
		color := ui.Ink.Fade(0.16)
		if i < won {
			color = ui.Accent
		}
		u.Star(r.CutLeft(r.H), color)
		r.CutLeft(starGap)
	}
}

// GoalsHeight is the room that [ShowGoals] needs.
func GoalsHeight(u *ui.UI, c cases.Case, width float32, style ui.Style) float32 {
	var height float32
	for _, goal := range c.Goals {
		height += u.Height(goal.Text.String(), width-markWidth(style), style) + goalGap
	}
	return height
}

func markWidth(style ui.Style) float32 { return style.Leading() + 5 }

// ShowGoals cuts a list of the goals from the top of r. One that is met has a gold star, one that is open a hollow star,
// and one that has failed a cross.
func ShowGoals(u *ui.UI, r *ui.Rect, c cases.Case, standings cases.Standings, style ui.Style) {
	for i, goal := range c.Goals {
		text := goal.Text.String()
		row := r.CutTop(u.Height(text, r.W-markWidth(style), style) + goalGap)
		margin := row.CutLeft(markWidth(style))
		mark := ui.Rect{X: margin.X, Y: margin.Y, W: style.Leading(), H: style.Leading()}
		ink := style
		switch standings[i] {
		case cases.Met:
			u.Star(mark, ui.Accent)
		case cases.Failed:
			u.Text(mark, "×", ui.Strong.Sized(style.Leading()).In(screens.Red).At(ui.Middle))
			ink = style.In(ui.Muted)
		case cases.Unearned:
			u.HollowStar(mark, ui.Muted)
			showUnearnedNote(u, row, u.Width(text, style))
		default:
			u.HollowStar(mark, ui.Accent)
		}
		u.Paragraph(&row, text, ink)
	}
}

// showUnearnedNote writes after a goal's text, if the row has room.
func showUnearnedNote(u *ui.UI, row ui.Rect, textWidth float32) {
	note := locale.Text("epilogue.unearned")
	row.CutLeft(textWidth + ui.Gap)
	row.CutBottom(goalGap)
	if u.Width(note, ui.Small) <= row.W {
		u.Text(row, note, ui.Small)
	}
}
