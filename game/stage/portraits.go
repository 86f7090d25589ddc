package stage

import (
	"errors"
	"image"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/face"
	"stiny/engine"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// portraitSide is enough for a small portrait on a dense screen.
const portraitSide = 160

// LacksPortraits reports whether any member has none.
func (c Cast) LacksPortraits() bool {
	for _, member := range c {
		if member.Portrait == nil {
			return true
		}
	}
	return false
}

// TakePortraits gives one to each member who has none, for the scenes that are composed from now on. Only a window shows them, and it
// asks once its first picture is out. Whoever cannot be drawn gets a blank one.
func (s *Stage) TakePortraits() error {
	if !s.cast.LacksPortraits() {
		return nil
	}
	// Portraits have programs of their own.
	return s.Renderer.Briefly(func() error {
		var problems []error
		for _, seat := range slices.Sorted(maps.Keys(s.cast)) {
			if s.cast[seat].Portrait != nil {
				continue
			}
			// A screen may be reading the member that it has.
			member := *s.cast[seat]
			portrait, err := s.smallPortrait(seat, member.Person)
			problems = append(problems, err)
			member.Portrait = portrait
			s.cast = s.cast.with(seat, &member)
		}
		return errors.Join(problems...)
	})
}

// smallPortrait is for lists. One who has a signature colour is shown closer and in front of it, to be known at any size.
// After a failure the picture is blank.
func (s *Stage) smallPortrait(seat engine.SeatID, person *actor.Person) (*image.RGBA, error) {
	frame := person.Portrait(image.Pt(portraitSide, portraitSide), face.Controls{})
	if signature := builtin.Looks()[seat].Signature; signature != 0 {
		const distance, behind = 0.56, 1.2
		frame.Camera.Distance = distance
		middle := frame.Camera.Target.Add(frame.Camera.Target.Sub(frame.Camera.Eye()).Mul(behind / distance))
		across, upward := frame.Camera.Right(), mgl32.Vec3{0, 1, 0}
		low, high := middle.Sub(upward), middle.Add(upward)
		paint := render.SolidPaint{Color: mesh.RGB(uint32(signature))}.Pack()
		frame.Props.Face(paint, low.Sub(across), low.Add(across), high.Add(across), high.Sub(across))
	}
	frame.Quality = render.High
	frame.Still = true
	img := image.NewRGBA(image.Rectangle{Max: frame.Size})
	if err := s.InStudio(frame); err != nil {
		return img, err
	}
	_, err := s.Renderer.Draw(frame, img)
	return img, err
}
