package camera

import (
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"
)

// Limits of the moves.
const (
	lowestPitch  = 0.02
	highestPitch = 1.5

	farthest = 5000
)

// Pan drags the ground by some pixels.
func (c Camera) Pan(pixels mgl32.Vec2, screen image.Point) Camera {
	size := c.PixelSize(c.Target, screen)
	ahead := mgl32.Vec3{0, 1, 0}.Cross(c.Right())
	foreshortening := max(float32(math.Sin(float64(c.Pitch))), 0.3)
	c.Target = c.Target.Sub(c.Right().Mul(pixels[0] * size)).Add(ahead.Mul(pixels[1] * size / foreshortening))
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
	c.Distance = min(c.Distance*factor, farthest)
	return c
}

// Approach eases toward a goal, and lands on it exactly, so that a camera at
// rest compares equal from frame to frame.
func (c Camera) Approach(goal Camera, elapsed time.Duration) Camera {
	const rate, close = 6, 0.002
	yaw := float32(math.Remainder(float64(goal.Yaw-c.Yaw), 2*math.Pi))
	shift, zoom := goal.Target.Sub(c.Target), float64(goal.Distance/c.Distance)
	if max(mgl32.Abs(yaw), mgl32.Abs(goal.Pitch-c.Pitch), shift.Len()/goal.Distance, float32(math.Abs(zoom-1))) < close {
		return goal
	}
	part := float32(1 - math.Exp(-rate*elapsed.Seconds()))
	// On the way down, the target is reached as fast as the distance shrinks.
	distance := c.Distance * float32(math.Pow(zoom, float64(part)))
	if zoom < 0.9 {
		shift = shift.Mul((c.Distance - distance) / (c.Distance - goal.Distance) / part)
	}
	return Camera{Target: c.Target.Add(shift.Mul(part)), Yaw: c.Yaw + yaw*part, Pitch: c.Pitch + (goal.Pitch-c.Pitch)*part, Distance: distance}
}
