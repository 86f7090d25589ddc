package match

import (
	"testing"

	"stiny/game/screens"
	"stiny/game/screens/playback"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/scene/render"
)

// slowViewport counts its jobs, and runs none.
type slowViewport struct {
	screens.Viewport
	shown stage.Picture
	jobs  int
}

func (v *slowViewport) Shown() *stage.Picture { return &v.shown }

func (*slowViewport) Quick() bool { return false }

func (v *slowViewport) Do(func(*stage.Stage)) { v.jobs++ }

func TestAFewPhotosWaitForASlowCameraToRestAndNoneIsLost(t *testing.T) {
	v := &slowViewport{shown: stage.Picture{Frame: render.Frame{Quality: render.Low}}}
	services := Services{Viewport: v, Toasts: &screens.Toasts{}}
	m := &Match{Services: services, Playback: playback.New([]session.Update{{}}, nil), replay: &session.Replay{}}
	m.duePhotos = make([]duePhoto, mostDuePhotos+1)
	check := func(when string, want int) {
		t.Helper()
		if v.jobs != want {
			t.Errorf("%s, %d photos have been taken, not %d", when, v.jobs, want)
		}
	}
	m.takeDuePhoto()
	m.endPhoto(nil)
	m.takeDuePhoto()
	check("while the camera moves", 1)
	v.shown.Frame.Still = true
	m.takeDuePhoto()
	m.takeDuePhoto()
	check("once it rests, and until that one is saved", 2)
	m.takeLastPhotos()
	m.takeDuePhoto()
	check("after leaving", mostDuePhotos+1)
}
