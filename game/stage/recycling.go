package stage

import "stiny/scene/render"

// NewFrame returns an empty one, with the room of the picture that was last recycled.
func (s *Stage) NewFrame() render.Frame {
	frame := s.spare
	s.spare = render.Frame{}
	return frame
}

// Recycle takes the figures and the meshes out of a picture that has been drawn, so that the next need not allocate its own.
func (s *Stage) Recycle(picture *Picture) { s.spare = picture.Frame.TakeRoom() }
