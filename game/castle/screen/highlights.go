package screen

import (
	"stiny/engine/castle"
	"stiny/game/castle/halls"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/session"
	"stiny/game/sound"
	"stiny/game/ui"
)

// announceRound gives a round its sound and a banishment its photo, once it has been shown.
func (s *matchScreen) announceRound() {
	m := s.match
	view := s.view(m.Playback.At())
	if view.Choice != nil {
		m.Playback.Hurrying = false
	}
	for _, beat := range s.beats {
		switch fact := beat.Fact.(type) {
		case castle.Left:
			m.Speaker.Play(sound.Arrest)
			if fact.How == castle.ByVote {
				m.Photograph(halls.Moment{Beat: beat, Clock: m.Clock, Camera: beat.Camera(), Size: match.PhotoSize, Scale: 1})
			}
		case castle.MissionEnded:
			if fact.Solved {
				m.Speaker.Play(sound.Delivery)
			} else {
				m.Speaker.Play(sound.Alert)
			}
		case castle.Unveiled:
			m.Speaker.Play(match.FinalCue(view.Standpoint))
		}
	}
}

// markRound draws the role of a guest who has left on the timeline.
func markRound(u *ui.UI, spot ui.Rect, round session.Update) bool {
	for fact := range round.Latest() {
		if left, isLeaving := fact.(castle.Left); isLeaving {
			screens.ShowBadge(u, spot, left.Role)
			return true
		}
	}
	return false
}
