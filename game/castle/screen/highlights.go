package screen

import (
	"stiny/game/castle/halls"
	"stiny/game/castle/moments"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/ui"
)

// announceRound gives the last round its sound and a banishment its photo, once it has been shown.
func (s *matchScreen) announceRound() {
	m := s.match
	view := s.view(m.Playback.At())
	if view.Choice != nil {
		m.Playback.Hurrying = false
	}
	for _, beat := range s.beats {
		switch beat.Moment.Kind {
		case moments.Unmasking, moments.Banishment:
			photo := halls.Moment{Beat: beat, Clock: m.Clock, Camera: beat.Camera(), Size: match.PhotoSize, Scale: 1, Weather: m.Weather}
			m.Photograph(photo)
		case moments.Unveiling:
			m.Speaker.Play(match.FinalCue(view.Standpoint))
		}
	}
}

// markRound draws a departure on the timeline, with the guest's role once that has been told.
func (s *matchScreen) markRound(u *ui.UI, spot ui.Rect, at int) bool {
	view := s.view(at)
	for _, happened := range moments.In(view) {
		if moments.IsDeparture(happened) {
			screens.ShowBadge(u, spot, s.told.Figure(happened.Who).Team)
			return true
		}
	}
	return false
}
