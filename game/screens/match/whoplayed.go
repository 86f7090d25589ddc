package match

import (
	"stiny/engine/record"
	"stiny/game/session"
	"stiny/game/story"
	"stiny/game/ui"
)

// whoPlayedIn is empty unless a model had a seat.
func whoPlayedIn(replay *session.Replay) (string, error) {
	if !story.HasModel(replay.Protocol) {
		return "", nil
	}
	run, err := record.ReadTranscript(replay.Dir)
	if err != nil {
		return "", err
	}
	return story.WhoPlayed(run), nil
}

// showWhoPlayed cuts its room from the top of r.
func (m *Match) showWhoPlayed(u *ui.UI, r *ui.Rect) {
	if m.ending.whoPlayed != "" {
		r.CutTop(ui.Gap)
		u.Paragraph(r, m.ending.whoPlayed, ui.Small)
	}
}
