package camera

import (
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"
)

// Limits of the moves.
const (
	lowestPitch      = 0.02
	highestPitch     = 1.5
	greatestDistance = 5000
)

// Pan drags the ground by some pixels.
func (c Camera) Pan(pixels mgl32.Vec2, screen image.Point) Camera {
	pixelSize := c.PixelSize(c.Target, screen)
	levelAhead := mgl32.Vec3{0, 1, 0}.Cross(c.Right())
	foreshortening := max(float32(math.Sin(float64(c.Pitch))), 0.3)
	sideways := c.Right().Mul(pixels.X() * pixelSize)
	onward := levelAhead.Mul(pixels.Y() * pixelSize / foreshortening)
	c.Target = c.Target.Sub(sideways).Add(onward)
	return c
}

// Orbit turns and tilts the view, in radians.
func (c Camera) Orbit(yaw, pitch float32) Camera {
	c.Yaw += yaw
	c.Pitch = mgl32.Clamp(c.Pitch+pitch, lowestPitch, highestPitch)
	return c
}

// Zoom multiplies the distance.
func (c Camera) Zoom(factor float32) Camera {
	c.Distance = min(c.Distance*factor, greatestDistance)
	return c
}

// Approach eases toward a goal, and lands on it exactly, so that a camera at rest compares equal from frame to frame.
func (c Camera) Approach(goal Camera, elapsed time.Duration) Camera {
	const ratePerSecond, closeEnough = 6, 0.002
	turn := float32(math.Remainder(float64(goal.Yaw-c.Yaw), 2*math.Pi))
	tilt := goal.Pitch - c.Pitch
	shift := goal.Target.Sub(c.Target)
	zoom := float64(goal.Distance / c.Distance)
	remaining := max(mgl32.Abs(turn), mgl32.Abs(tilt), shift.Len()/goal.Distance, float32(math.Abs(zoom-1)))
	if remaining < closeEnough {
		return goal
	}
	share := float32(1 - math.Exp(-ratePerSecond*elapsed.Seconds()))
	distance := c.Distance * float32(math.Pow(zoom, float64(share)))
	if zoom < 0.9 {
		// On the way down, the target is reached as fast as the distance shrinks.
		shareOfDescent := (c.Distance - distance) / (c.Distance - goal.Distance)
		shift = shift.Mul(shareOfDescent / share)
	}
	return Camera{
		Target:   c.Target.Add(shift.Mul(share)),
		Yaw:      c.Yaw + turn*share,
		Pitch:    c.Pitch + tilt*share,
		Distance: distance,
	}
}
