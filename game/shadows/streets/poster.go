package streets

import (
	"image"
	"slices"

	"stiny/engine"
	"stiny/game/stage"
	"stiny/scene/mesh"
	"stiny/scene/terrain"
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
	town, err := p.town(s)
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
	corners := cornersOf(town.District)
	roadOnTheRight := slices.DeleteFunc(slices.Clone(corners), func(c corner) bool { return c.across.Dot(c.ahead.Cross(mesh.Up)) < 0 })
	if len(roadOnTheRight) > 0 {
		corners = roadOnTheRight
	}
	return villaSetOf(town, corners, corner.posterSetAt, 0)
}

// posterSetAt has Ela in the middle of the road, since the far pavement is beyond the edge of a poster.
func (c corner) posterSetAt(land *terrain.Land, before float32) villaSet {
	const turnLeft, elaAhead = 0.22, 11
	set := c.setAt(land, before)
	set.camera = set.camera.Turned(-turnLeft, 0)
	set.ela = land.OnEarth(c.at.Add(c.ahead.Mul(elaAhead - before)))
	return set
}
