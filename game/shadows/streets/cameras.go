package streets

import (
	"image"

	"stiny/engine/district"
	"stiny/game/shadows/staging"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// Overview returns the camera that shows the whole play area, north up, within a part of the picture.
func (in Instant) Overview(part image.Rectangle) camera.Camera {
	const pitch, piecesPerSide = 0.98, 6
	c := camera.Camera{Pitch: pitch}.Framing(in.boundary(piecesPerSide), part, in.Size)
	if in.Land == nil {
		return c
	}
	return c.OnLand(in.Land, 0)
}

// Aerial is an instant that is seen from its overview. Scripts and films are written before the land is built, so that is found
// when the scene is composed.
type Aerial struct {
	Instant
	// Part is what the play area fills of the picture, and Yaw how far the camera has turned from north.
	Part image.Rectangle
	Yaw  float32
}

// Compose sets the stage.
func (a Aerial) Compose(s *stage.Stage) (*stage.Picture, error) {
	town, err := a.town(s)
	if err != nil {
		return nil, err
	}
	a.Land = town.Land
	a.Camera = town.Lift(a.Overview(a.Part).Orbit(a.Yaw, 0))
	return a.Instant.Compose(s)
}

// CloseUp is an instant whose camera is aimed at a location, however high the land is there. It keeps clear of the land and the houses.
type CloseUp struct {
	// Instant gives the camera's angles and distance.
	Instant
	Subject district.Location
	// Bearing is the way that the subject goes, and Height how far over its floor the camera aims.
	Bearing, Height float32
	// Exact keeps the angles even if something is in the way. The camera only rises out of what it would be inside.
	Exact bool
	// LitFrom, if it is not 0, lights the subject as in a staged scene: from the right of the picture at 1, and from the left at -1.
	LitFrom float32
}

// Compose sets the stage.
func (c CloseUp) Compose(s *stage.Stage) (*stage.Picture, error) {
	town, err := c.town(s)
	if err != nil {
		return nil, err
	}
	c.Land = town.Land
	c.Camera.Target = c.Above(Spot{At: c.Stand(c.Subject), Bearing: c.Bearing}, c.Height)
	if c.Exact {
		c.Camera = town.Lift(c.Camera)
	} else {
		c.Camera = town.Clear(c.Camera)
	}
	picture, err := c.Instant.Compose(s)
	if err == nil && c.LitFrom != 0 {
		pool := staging.Pool{Centre: c.Camera.Target, Radius: 1.6, Side: c.LitFrom}
		picture.Frame.Lights = append(faceLights(town, c.Camera.Yaw, pool), picture.Frame.Lights...)
		for i := range picture.Frame.Figures {
			picture.Frame.Figures[i].Fill *= fillUnderKey
		}
	}
	return picture, err
}

// closeUpOf aims the instant's camera at a height over someone.
func (in Instant) closeUpOf(spot Spot, height float32) CloseUp {
	subject := district.Location{Point: mesh.PointOf(spot.At), Level: spot.Level}
	return CloseUp{Instant: in, Subject: subject, Bearing: spot.Bearing, Height: height}
}
