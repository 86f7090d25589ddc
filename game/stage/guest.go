package stage

import (
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/scene/actor"
)

// Guest is a model that is only being looked at. Its rig is nil unless it is human.
type Guest struct {
	actor.Person
	Problem error

	model *model.Model
}

// Guest loads a model, in place of the last.
func (s *Stage) Guest(m *model.Model, movesLike engine.SeatID) *Guest {
	if s.guest != nil && s.guest.model == m {
		return s.guest
	}
	if s.guest != nil && s.guest.Body != nil {
		s.guest.Body.Free()
	}
	s.guest = &Guest{model: m}
	s.guest.Rig, _ = humanoid.NewRig(m)
	if s.guest.Rig != nil {
		s.guest.Face = face.NewRig(m, s.guest.Rig)
	}
	s.guest.Body, s.guest.Problem = s.Renderer.LoadBody(m, s.guest.Face)
	s.guest.Clips = s.clips.Of(movesLike)
	return s.guest
}
