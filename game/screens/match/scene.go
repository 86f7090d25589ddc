package match

import (
	"stiny/engine"
	"stiny/game/sound"
	"stiny/scene/render"
)

// framesAreDear is true while the camera moves and the lowest quality is slow to draw, so that any other work shows as a jerk.
func (m *Match) framesAreDear() bool {
	frame := &m.Viewport.Shown().Frame
	return frame.Quality == render.Low && !frame.Still && !m.Viewport.Quick()
}

// FinalCue is the tune at the end of a match: defeat for the side that lost, and victory for everyone else.
func FinalCue(viewer engine.Standpoint) sound.Cue {
	if viewer.Team != "" && viewer.Team != viewer.Outcome.Winner {
		return sound.Defeat
	}
	return sound.Victory
}
