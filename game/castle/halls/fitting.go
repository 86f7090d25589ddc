package halls

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// CameraWithin is [Beat.CameraAt] for a picture of which panels leave only a part. A shot of the company is drawn back until all
// their faces are in that, as far as the walls allow. Any other is only turned, if the part lies below the middle.
func (b *Beat) CameraWithin(progress float32, part image.Rectangle, size image.Point) camera.Camera {
	c := b.CameraAt(progress)
	switch {
	case len(b.atTheChest) > 0 && c == b.chestCamera():
		return b.fitted(c, b.atTheChest, c.Distance, part, size)
	case len(b.Present) > 0 && c == b.wideCamera():
		return b.fitted(b.withRoomBehind(c), b.Present, c.Distance, part, size)
	case part.Min.Y > size.Y/4:
		return c.WithTargetAt(part.Min.Add(part.Max).Div(2), size)
	}
	return c
}

// withRoomBehind puts a wide camera on the side from which it can draw back farthest.
func (b *Beat) withRoomBehind(c camera.Camera) camera.Camera {
	switch {
	case b.Place == keep.Hall:
		// It backs out through the door.
		c.Yaw, c.Pitch = 0, 0.19
	case b.Phase == castle.Mission:
		// The yard is longest from west to east, and from there the benches are narrowest.
		c.Yaw, c.Pitch = math.Pi/2-0.25, 0.33
	}
	return c
}

// farthestCamera is the distance beyond which a wall would come before the company.
func (b *Beat) farthestCamera() float32 {
	switch {
	case b.Place == keep.Turret:
		return 4.4
	case b.Place == keep.Library:
		return 5.9
	case b.Phase == castle.Mission && len(b.atTheChest) == 0:
		return 15.5
	}
	return 11.5
}

// fitted has in a part of the picture those of some people who stay where they are, with room for their names.
func (b *Beat) fitted(c camera.Camera, seats []engine.SeatID, nearest float32, part image.Rectangle, size image.Point) camera.Camera {
	const elbowRoom, aboveFace, belowFace = 0.3, 0.55, 0.8
	aside := c.Right().Mul(elbowRoom)
	var bounds []mgl32.Vec3
	for _, seat := range seats {
		if len(b.parts[seat].route.through) == 0 {
			face := b.faceOf(seat, 0)
			bounds = append(bounds, mesh.Raised(face.Add(aside), aboveFace), mesh.Raised(face.Sub(aside), -belowFace))
		}
	}
	if len(bounds) == 0 {
		return c
	}
	return c.Fitting(bounds, part, size, camera.Range{Nearest: nearest, Farthest: b.farthestCamera()})
}
