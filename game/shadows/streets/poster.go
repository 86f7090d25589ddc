package streets

import (
	"image"
	"slices"

	"stiny/engine"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

// Poster is the villa picture with room for a menu on its left.
type Poster struct {
	Instant
	// set is shared by the copies of a poster, and is zero until one of them has been composed.
	set *villaSet
}

// NewPoster returns one that still needs its size and its weather.
func NewPoster(setup engine.Setup) (Poster, error) {
	const dusk = 0.2
	instant, err := startOf(setup, image.Point{})
	instant.Dusk = dusk
	return Poster{Instant: instant, set: &villaSet{}}, err
}

// Compose sets the stage.
func (p Poster) Compose(s *stage.Stage) (*stage.Picture, error) {
	town, err := s.Town(p.District)
	if err != nil {
		return nil, err
	}
	if *p.set == (villaSet{}) {
		*p.set = posterSetOf(town)
	}
	return villaScene{Instant: p.Instant, set: p.set}.Compose(s)
}

// posterSetOf has Hugo in the middle of the picture, and the road with the other two on its right.
func posterSetOf(town *stage.Town) villaSet {
	const turnLeft, elaAhead = 0.25, 11
	corners := cornersOf(town.District)
	roadOnTheRight := slices.DeleteFunc(slices.Clone(corners), func(c corner) bool { return c.across.Dot(c.ahead.Cross(mesh.Up)) < 0 })
	if len(roadOnTheRight) > 0 {
		corners = roadOnTheRight
	}
	set := villaSetOf(town, corners, 0)
	set.camera = set.camera.Turned(-turnLeft, 0)
	hugoAlong := set.hugo.Sub(set.at).Dot(set.ahead)
	set.ela = town.Land.OnEarth(set.at.Add(set.ahead.Mul(hugoAlong + elaAhead)))
	return set
}
