package halls

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/castle"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// Camera finds the speaker, from across the company, or else shows them all.
func (b *Beat) Camera() camera.Camera {
	switch {
	case b.Phase == castle.Confessional:
		return camera.Camera{Target: above(keep.Desk.At, 1.02), Yaw: facing(keep.Desk) + 0.25, Pitch: 0.1, Distance: 3}
	case b.Subject == "" || b.Place == keep.Turret || b.takesSeats() && !b.isDeparture():
		return b.wideCamera()
	}
	return b.closeCamera()
}

// CameraAt is the camera when a share of the beat has been played. Some beats cut away, such as to the guest who is accused.
func (b *Beat) CameraAt(float32) camera.Camera { return b.Camera() }

func (b *Beat) closeCamera() camera.Camera {
	spot := b.spotOf(b.Subject)
	at := b.placeOf(b.Subject)
	c := camera.Camera{Target: above(at, 1.32), Yaw: facing(spot) + 0.22, Pitch: 0.05, Distance: 3.3}
	switch {
	case b.isWhisper():
		listener := b.spotOf(b.addressed())
		betweenThem := at.Add(listener.At).Mul(0.5)
		c.Target = above(betweenThem, 1.35)
		c.Yaw = facing(listener)
	case b.isDeparture():
		c.Target = above(spot.At, 1.1)
		c.Pitch = 0.1
		c.Distance = 4.4
	case b.seated(b.Subject):
		c.Target = mgl32.Vec3{at.X(), 1.04, at.Z()}
		c.Pitch = 0.1
		c.Distance = 3
	}
	// The fire must not come between.
	if b.Phase == castle.Fire {
		c.Yaw += 0.3
	}
	return c
}

func (b *Beat) wideCamera() camera.Camera {
	centre := b.Place.Centre()
	switch {
	case b.Place == keep.Turret:
		return camera.Camera{Target: above(centre, 1.36), Pitch: 0.03, Distance: 3.1}
	case b.Place == keep.Hall:
		return camera.Camera{Target: above(centre, 0.85), Yaw: 0.17, Pitch: 0.33, Distance: 8.2}
	case b.Phase == castle.Conclave:
		// This is the whole castle, from outside.
		return camera.Camera{Target: above(centre, 13), Yaw: 0.42, Pitch: 0.17, Distance: 88}
	case b.Phase == castle.Mission:
		return camera.Camera{Target: above(centre, 0.9), Pitch: 0.24, Distance: 11.6}
	case b.Phase == castle.Fire:
		return camera.Camera{Target: above(centre, 1.2), Pitch: 0.07, Distance: 6}
	case b.Place.Indoors():
		return camera.Camera{Target: above(centre, 1.1), Pitch: 0.15, Distance: 5.9}
	}
	return camera.Camera{Target: above(centre, 1.1), Pitch: 0.15, Distance: 7.6}
}

func above(point mgl32.Vec3, metres float32) mgl32.Vec3 { return point.Add(mesh.Up.Mul(metres)) }

// facing is the yaw of a camera that looks someone in the face.
func facing(spot keep.Spot) float32 { return spot.Bearing + math.Pi }
