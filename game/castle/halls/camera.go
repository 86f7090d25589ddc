package halls

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// cut is a camera, and the second of a beat from which it is used.
type cut struct {
	from   float32
	camera camera.Camera
	// of are those whose faces it is there to show.
	of []engine.SeatID
}

// Camera is the one that the beat begins with.
func (b *Beat) Camera() camera.Camera { return b.CameraAt(0) }

// CameraAt is the camera when a share of the beat has been played. Some beats cut away, such as to the guest who is accused.
func (b *Beat) CameraAt(progress float32) camera.Camera { return b.cutAt(progress * b.Seconds).camera }

func (b *Beat) cutAt(seconds float32) cut {
	for _, c := range slices.Backward(b.cuts) {
		if seconds >= c.from {
			return c
		}
	}
	return b.usualCut()
}

// cutTo changes the camera at a second. Cuts must be added in their order, and after everyone has been placed.
func (b *Beat) cutTo(seconds float32, c camera.Camera, of ...engine.SeatID) {
	b.cuts = append(b.cuts, cut{from: seconds, camera: c, of: of})
}

// cutToFace changes to a close-up at a second.
func (b *Beat) cutToFace(seconds float32, seat engine.SeatID) {
	b.cutTo(seconds, b.closeUp(seat, usualDistance), seat)
}

// usualCut finds the subject, from across the company, or else shows them all.
func (b *Beat) usualCut() cut {
	switch {
	case b.Kind == Arrival:
		return cut{camera: gateCamera}
	case b.Phase == castle.Confessional:
		return cut{camera: camera.Camera{Target: mesh.Raised(keep.Desk.At, 1.02), Yaw: facing(keep.Desk) + 0.25, Pitch: 0.1, Distance: 3}}
	case b.Subject == "" && len(b.atTheChest) > 0:
		return cut{camera: b.chestCamera(), of: b.atTheChest}
	case b.Subject == "" || b.Place == keep.Turret:
		return cut{camera: b.wideCamera()}
	}
	return cut{camera: b.closeUp(b.Subject, usualDistance), of: []engine.SeatID{b.Subject}}
}

// usualDistance is that of a close-up, in metres. It leaves room for a gesture.
const usualDistance = 2.3

// extraDistance draws a close-up back from whoever wears a tall hat.
func extraDistance(seat engine.SeatID) float32 {
	const usualHat, metresBackPerMetre = 0.11, 6.5
	return metresBackPerMetre * max(builtin.Looks()[seat].HatStyle.Height()-usualHat, 0)
}

// closeUp looks someone in the face, a little from the side that they turn it to.
func (b *Beat) closeUp(seat engine.SeatID, distance float32) camera.Camera {
	const leastAside, mostAside = 0.2, 0.5
	spot := b.spotOf(seat)
	aside := float32(leastAside)
	if gaze := b.gazeOf(seat, b.Seconds); gaze != nil {
		turn := turnTo(spot, *gaze)
		aside = float32(math.Copysign(float64(mgl32.Clamp(mgl32.Abs(turn)/2, leastAside, mostAside)), float64(turn)))
	}
	distance += extraDistance(seat)
	// The face is above the middle of the picture, clear of the caption.
	target := mesh.Raised(b.faceOf(seat, b.Seconds), -0.075*distance)
	return b.clearOf(camera.Camera{Target: target, Yaw: facing(spot) + aside, Pitch: 0.09, Distance: distance}, seat)
}

// twoShot has two people who stand side by side.
func (b *Beat) twoShot(one, other engine.SeatID, yaw float32) camera.Camera {
	between := b.faceOf(one, 0).Add(b.faceOf(other, 0)).Mul(0.5)
	return b.clearOf(camera.Camera{Target: mesh.Raised(between, -0.25), Yaw: yaw, Pitch: 0.06, Distance: 2.7}, one, other)
}

// clearOf swings a camera as little as it must for nothing to hide some faces. If no swing will do, it stays.
func (b *Beat) clearOf(wanted camera.Camera, seats ...engine.SeatID) camera.Camera {
	for _, swing := range []float32{0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45, 0.6, -0.6, 0.75, -0.75} {
		c := wanted
		c.Yaw += swing
		if !slices.ContainsFunc(seats, func(seat engine.SeatID) bool { return b.isHidden(seat, c.Eye(), b.Seconds) }) {
			return c
		}
	}
	return wanted
}

// isHidden reports whether another person or the bonfire comes between an eye and someone's face.
func (b *Beat) isHidden(seat engine.SeatID, eye mgl32.Vec3, seconds float32) bool {
	const personRadius, aboveFace, fireRadius, fireHeight = 0.3, 0.25, 0.5, 2.2
	face := b.faceOf(seat, seconds)
	for _, other := range b.company() {
		if other != seat && crosses(eye, face, mesh.Raised(b.faceOf(other, seconds), aboveFace), personRadius) {
			return true
		}
	}
	isInTheFlames := eye.Y() < fireHeight && mesh.AtHeight(eye.Sub(keep.Hearth), 0).Len() < 1.6*fireRadius
	return b.hasBonfire() && (isInTheFlames || crosses(eye, face, mesh.AtHeight(keep.Hearth, fireHeight), fireRadius))
}

// crosses reports whether a line of sight goes through a column, given the middle of its top.
func crosses(eye, seen, top mgl32.Vec3, radius float32) bool {
	sight := seen.Sub(eye)
	level := mesh.AtHeight(sight, 0)
	share := top.Sub(eye).Dot(level) / level.Dot(level)
	nearest := eye.Add(sight.Mul(share))
	return share > 0 && share < 1 && nearest.Y() < top.Y() && mesh.AtHeight(nearest.Sub(top), 0).Len() < radius
}

// gateCamera looks up at the castle from the far bank of its moat.
var gateCamera = camera.Camera{Target: mgl32.Vec3{-0.5, 7.6, 13}, Yaw: -0.24, Pitch: -0.095, Distance: 58}

// tableCamera is the nearest that has every chair. It looks from the door.
var tableCamera = camera.Camera{Target: mesh.Raised(keep.Hall.Centre(), 0.9), Pitch: 0.25, Distance: 6.3}

// chestCamera has the keyholders, and the lord behind the chest.
func (b *Beat) chestCamera() camera.Camera {
	c := camera.Camera{Target: mesh.Raised(keep.Chest, 1.2), Pitch: 0.12, Distance: 4.1}
	switch len(b.atTheChest) {
	case 3:
		// Two of them stand to the west.
		c.Target[0] -= 0.25
	case 4:
		c.Distance = 4.7
	}
	return c
}

func (b *Beat) wideCamera() camera.Camera {
	centre := b.Place.Centre()
	switch {
	case b.Place == keep.Turret:
		return camera.Camera{Target: mesh.Raised(centre.Sub(mgl32.Vec3{0, 0, 0.4}), 1.36), Yaw: 0.2, Pitch: 0.03, Distance: 2.3}
	case b.Place == keep.Hall:
		return camera.Camera{Target: mesh.Raised(centre, 1.1), Yaw: 0.17, Pitch: 0.25, Distance: 7.9}
	case b.Phase == castle.Conclave:
		// This is the whole castle, from outside.
		return camera.Camera{Target: mesh.Raised(centre, 13), Yaw: 0.42, Pitch: 0.17, Distance: 88}
	case b.Phase == castle.Mission:
		return camera.Camera{Target: centre.Add(mgl32.Vec3{0, 0.9, -1.2}), Pitch: 0.22, Distance: 11.6}
	case b.Phase == castle.Fire && len(b.Present) > keep.FewAtTheFire:
		// The longer the crescent, the more its ends must be looked over.
		more := float32(len(b.Present) - keep.FewAtTheFire)
		return camera.Camera{Target: mesh.Raised(centre, 1.15), Pitch: 0.08 + 0.03*more, Distance: 6.8 + 0.25*more}
	case b.Phase == castle.Fire:
		// From the fifth on, guests stand level with the fire.
		beyondFour := float32(max(len(b.Present)-4, 0))
		return camera.Camera{Target: mesh.Raised(centre, 1.22), Pitch: 0.02, Distance: 4.7 + min(1.3*beyondFour, 1.5)}
	case b.Place.Indoors():
		return camera.Camera{Target: mesh.Raised(centre, 1.1), Pitch: 0.15, Distance: 5.9}
	}
	return camera.Camera{Target: mesh.Raised(centre, 1.1), Pitch: 0.15, Distance: 7.6}
}

// facing is the yaw of a camera that looks someone in the face.
func facing(spot keep.Spot) float32 { return spot.Bearing + math.Pi }
