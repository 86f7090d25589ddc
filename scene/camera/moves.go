package camera

import (
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"
)

// HighestPitch is nearly straight down.
const HighestPitch = 1.5

// Limits of the moves.
const (
	lowestPitch      = 0.02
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
	c.Pitch = mgl32.Clamp(c.Pitch+pitch, lowestPitch, HighestPitch)
	return c
}

// Zoom multiplies the distance.
func (c Camera) Zoom(factor float32) Camera {
	c.Distance = min(c.Distance*factor, greatestDistance)
	return c
}

// Ray is the direction from the eye through a pixel.
func (c Camera) Ray(pixel mgl32.Vec2, screen image.Point) mgl32.Vec3 {
	size := c.PixelSize(c.Target, screen)
	right := c.Right().Mul((pixel.X() - float32(screen.X)/2) * size)
	up := c.Up().Mul((float32(screen.Y)/2 - pixel.Y()) * size)
	return c.Forward().Mul(c.Distance).Add(right).Add(up).Normalize()
}

// Land is what a camera looks down on.
type Land interface {
	// Pick returns where a ray first meets it.
	Pick(from, direction mgl32.Vec3) (at mgl32.Vec3, hit bool)
}

// OnLand slides the target along the view until it is at a height over the land, which leaves the picture as it is. It does nothing
// if that would take the target far, as when the view grazes the land.
func (c Camera) OnLand(land Land, height float32) Camera {
	const mostChange = 2
	lowered := c.Eye().Sub(mgl32.Vec3{0, height, 0})
	ground, hit := land.Pick(lowered, c.Forward())
	distance := ground.Sub(lowered).Len()
	if hit && distance < c.Distance*mostChange && distance > c.Distance/mostChange {
		c.Target = ground.Add(mgl32.Vec3{0, height, 0})
		c.Distance = distance
	}
	return c
}

// Approach eases toward a goal, and lands on it exactly, so that a camera at rest compares equal from frame to frame.
func (c Camera) Approach(goal Camera, elapsed time.Duration) Camera {
	const ratePerSecond, closeEnough, descentBelow = 6, 0.002, 0.9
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
	shareOfShift := share
	if zoom < descentBelow {
		// On the way down, the target is reached as fast as the distance shrinks.
		shareOfShift = (c.Distance - distance) / (c.Distance - goal.Distance)
	}
	return Camera{
		Target:   c.Target.Add(shift.Mul(shareOfShift)),
		Yaw:      c.Yaw + turn*share,
		Pitch:    c.Pitch + tilt*share,
		Distance: distance,
	}
}
