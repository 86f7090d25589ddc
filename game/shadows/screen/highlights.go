package screen

import (
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/session"
	"stiny/game/shadows/draft"
	"stiny/game/shadows/streets"
	"stiny/game/sound"
	"stiny/game/ui"
)

var dramaCues = map[streets.Drama]sound.Cue{
	streets.NearMiss: sound.Alert,
	streets.Theft:    sound.Theft,
	streets.Delivery: sound.Delivery,
	streets.Arrest:   sound.Arrest,
}

// announceTurn gives a turn its sound and its photo, once it has been shown. Both come from the viewer's own knowledge.
func (s *matchScreen) announceTurn(u *ui.UI) {
	m := s.match
	view := s.settledView()
	highlight := streets.HighlightOf(view)
	if view.Outcome != nil {
		m.Speaker.Play(match.FinalCue(view.Standpoint))
	} else {
		m.Speaker.Play(dramaCues[highlight.Drama])
	}
	if m.Playback.Hurrying && draft.EndsHurry(view) {
		m.Playback.Hurrying = false
	}
	if m.Playback.At() > 0 && highlight.Drama >= streets.Theft {
		s.photograph(u, highlight)
	}
}

func (s *matchScreen) photograph(u *ui.UI, highlight streets.Highlight) {
	moment := s.moment(u)
	moment.Before = s.view(s.match.Playback.At() - 1)
	moment.Size = match.PhotoSize
	moment.Scale = 1
	justAfter := (float32(highlight.Tick) + 0.01) / street.Ticks
	scene, known := moment.CloseUp(highlight, justAfter)
	if !known {
		return
	}
	// Only an arrest happens in the middle of a turn. The rest are shown by their results.
	if highlight.Drama != streets.Arrest {
		scene.Before = nil
	}
	s.match.Photograph(scene)
}

// markTurn draws an arrest, a delivery or a theft on the timeline.
func markTurn(u *ui.UI, spot ui.Rect, turn session.Update) bool {
	switch streets.HighlightOf(turn.Own.(*shadows.View)).Drama {
	case streets.Arrest:
		screens.ShowBadge(u, spot, shadows.Detectives)
	case streets.Delivery:
		screens.ShowBadge(u, spot, shadows.Shadows)
	case streets.Theft:
		u.Fill(spot.Centre(4, 16), 2, ui.Accent)
	default:
		return false
	}
	return true
}
