package screen

import (
	"stiny/engine/shadows"
	"stiny/game/screens/casebook"
	"stiny/game/ui"
)

// showGoals cuts a case's goals from the top of r. They are judged by what the viewer has been shown so far.
func (s *matchScreen) showGoals(u *ui.UI, r *ui.Rect, view *shadows.View) {
	const titleHeight, padding = 20, 8
	played := s.match.SetPiece
	if played == nil {
		return
	}
	style := ui.Small.In(ui.Ink)
	box := r.CutTop(2*padding + titleHeight + casebook.GoalsHeight(u, *played, r.W-2*ui.Margin, style) - 4)
	r.CutTop(ui.Gap)
	inside := u.Panel("goals", box).Inset(0, padding-ui.Margin)
	u.Text(inside.CutTop(titleHeight), played.Title.String(), ui.Section)
	casebook.ShowGoals(u, &inside, *played, played.Standings(view.Standpoint), style)
}
