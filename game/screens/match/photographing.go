package match

import (
	"image"

	"stiny/engine/record"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/render"
)

// PhotoSize is that of a scene which is given to [Match.Photograph].
var PhotoSize = image.Pt(960, 540)

// mostDuePhotos is how many may wait for the camera to rest. It limits what is left to do when the user leaves.
const mostDuePhotos = 3

// duePhoto is one that has yet to be taken.
type duePhoto struct {
	path   string
	scenes []stage.Scene
}

// Photograph keeps the last of some scenes in the run's folder, if its turn has just been played. Those before it set the people moving.
func (m *Match) Photograph(scenes ...stage.Scene) {
	if m.live == nil || !m.Playback.AtEnd() {
		return
	}
	m.duePhotos = append(m.duePhotos, duePhoto{path: record.PhotoPath(m.Dir, m.Playback.Current().Played), scenes: scenes})
}

// takeDuePhoto takes the oldest, unless that would jerk a moving camera. Only one is under way at a time, since each takes much memory.
func (m *Match) takeDuePhoto() {
	mayWait := m.framesAreDear() && m.Stopped() == nil && len(m.duePhotos) <= mostDuePhotos
	if len(m.duePhotos) == 0 || m.photographing || mayWait {
		return
	}
	due := m.duePhotos[0]
	m.duePhotos = m.duePhotos[1:]
	m.photographing = true
	quick := m.Viewport.Quick()
	m.Jobs.StartOnStage(m.Viewport, func(s *stage.Stage) func() {
		img, err := due.take(s, quick)
		if err != nil {
			return func() { m.endPhoto(err) }
		}
		return func() { m.savePhoto(due.path, img) }
	})
}

// takeLastPhotos saves them in the same job, since the window may have no more ticks.
func (m *Match) takeLastPhotos() {
	for _, due := range m.duePhotos {
		m.Jobs.StartOnStage(m.Viewport, func(s *stage.Stage) func() {
			img, err := due.take(s, false)
			if err == nil {
				err = shot.Save(due.path, img)
			}
			return func() { m.Toasts.Complain(err) }
		})
	}
	m.duePhotos = nil
}

// take is told whether the window's frames are quick.
func (p duePhoto) take(s *stage.Stage, quick bool) (*image.RGBA, error) {
	quality := render.Low
	// However quick a software renderer is on low, high would hold the match up for seconds.
	if quick && !s.Renderer.Software() {
		quality = render.High
	}
	return shot.Take(s, p.scenes, quality, true)
}

// savePhoto is a job of its own, so that encoding holds up no frame.
func (m *Match) savePhoto(path string, img image.Image) {
	m.Jobs.Start(func() func() {
		err := shot.Save(path, img)
		return func() { m.endPhoto(err) }
	})
}

func (m *Match) endPhoto(err error) {
	m.Toasts.Complain(err)
	m.photographing = false
	m.ending.album.fresh = false
}
