package match

import (
	"image"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/shot"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/scene/render"
)

// PhotoSize is that of a scene which is given to [Match.Photograph].
var PhotoSize = image.Pt(960, 540)

// Photograph keeps the last of some scenes in the run's folder, if its turn has just been played. Those before it set the people moving.
func (m *Match) Photograph(scenes ...stage.Scene) {
	if m.live == nil || !m.Playback.AtEnd() {
		return
	}
	path := record.PhotoPath(m.Dir, m.Playback.Current().Played)
	quick := m.Viewport.Quick()
	m.Jobs.StartOnStage(m.Viewport, func(s *stage.Stage) func() {
		quality := render.Low
		// However quick a software renderer is on low, high would hold the match up for seconds.
		if quick && !s.Renderer.Software() {
			quality = render.High
		}
		img, err := shot.Take(s, scenes, quality, true)
		if err != nil {
			return func() { m.Toasts.Complain(err) }
		}
		return func() { m.savePhoto(path, img) }
	})
}

// savePhoto is a job of its own, so that encoding holds up no frame.
func (m *Match) savePhoto(path string, img image.Image) {
	m.Jobs.Start(func() func() {
		err := shot.Save(path, img)
		return func() {
			m.Toasts.Complain(err)
			m.ending.album.fresh = false
		}
	})
}

// FinalCue is the tune at the end of a match: defeat for the side that lost, and victory for everyone else.
func FinalCue(viewer engine.Standpoint) sound.Cue {
	if viewer.Team != "" && viewer.Team != viewer.Outcome.Winner {
		return sound.Defeat
	}
	return sound.Victory
}
