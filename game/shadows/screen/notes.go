package screen

import (
	"slices"

	"stiny/game/screens"
	"stiny/game/shadows/draft"
	"stiny/game/ui"
)

var noteColors = map[draft.Weight]ui.Color{draft.Plain: ui.Ink, draft.Caution: ui.Accent, draft.Danger: screens.Red}

// showNotes cuts what the plan costs and what may spoil it from the foot of the scene. Clicks go through them.
func (s *matchScreen) showNotes(u *ui.UI, open *ui.Rect) {
	const padding = 3
	notes := s.team.Notes(s.match.Message)
	if len(notes) == 0 || s.match.Stopped() != nil {
		return
	}
	for _, note := range slices.Backward(notes) {
		style := ui.Body.In(noteColors[note.Weight]).At(ui.Middle)
		width := min(u.Width(note.Text, style)+2, open.W-2*ui.Margin)
		height := u.Height(note.Text, width, style) + 2*padding
		box := open.CutBottom(height+2).Centre(width+2*ui.Margin, height)
		u.Fill(box, 7, ui.Night)
		inside := box.Inset(ui.Margin, padding)
		u.Paragraph(&inside, note.Text, style)
	}
}
