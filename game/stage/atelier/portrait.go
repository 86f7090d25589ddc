package atelier

import (
	"image"

	"stiny/engine/fault"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/render"
)

// Portrait draws the head and shoulders of whoever is chosen, or else of the first in the line.
func (a Scene) Portrait(s *stage.Stage, size image.Point, quality render.Quality) (*image.RGBA, error) {
	a.Size = size
	img, _, err := s.Photograph(sitting{a}, quality)
	return img, err
}

// sitting is a scene as a portrait.
type sitting struct{ scene Scene }

func (p sitting) Compose(s *stage.Stage) (*stage.Picture, error) {
	a := p.scene
	sitter, err := a.sitter(s)
	if err != nil {
		return nil, err
	}
	picture := &stage.Picture{Frame: *sitter.Portrait(a.Size, a.Face)}
	if err := a.addCloak(s, picture); err != nil {
		return nil, err
	}
	return picture, a.Lighting.inStudio(s, &picture.Frame, 1)
}

func (a Scene) sitter(s *stage.Stage) (*actor.Person, error) {
	if a.Guest == nil {
		cast, err := a.loadCast(s)
		if err != nil {
			return nil, err
		}
		return cast[a.Speaker()].Person, nil
	}
	guest, err := a.loadGuest(s)
	if err != nil {
		return nil, err
	}
	if guest.Problem != nil {
		return nil, guest.Problem
	}
	if guest.Rig == nil {
		return nil, fault.New("only a human model has a portrait")
	}
	return &guest.Person, nil
}
