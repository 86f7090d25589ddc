package camera

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Turned returns the camera with its eye where it is, looking more to the right and more downward by some radians.
func (c Camera) Turned(right, down float32) Camera {
	eye := c.Eye()
	c.Yaw += right
	c.Pitch += down
	c.Target = eye.Add(c.Forward().Mul(c.Distance))
	return c
}

// WithTargetAt turns a camera that is about level, so that what it aims at is seen at a pixel.
func (c Camera) WithTargetAt(pixel, screen image.Point) Camera {
	focalLength := float64(screen.Y) / 2 / math.Tan(FieldOfView/2)
	fromMiddle := pixel.Sub(screen.Div(2))
	right := math.Atan2(float64(fromMiddle.X), focalLength)
	down := math.Atan2(float64(fromMiddle.Y)*math.Cos(right), focalLength)
	return c.Turned(-float32(right), -float32(down))
}

// Range is the distances that a camera may have.
type Range struct {
	Nearest, Farthest float32
}

// Fitting is [Camera.Framing] for a camera among people. It aims at the middle of the points, draws back until they fit, and turns to
// have them in the part, so that they are seen from the side that it was on.
func (c Camera) Fitting(points []mgl32.Vec3, part image.Rectangle, screen image.Point, allowed Range) Camera {
	const rounds = 16
	middle := part.Min.Add(part.Max).Div(2)
	straight := c
	for range rounds {
		c = straight.WithTargetAt(middle, screen)
		low, high := c.projectedBounds(points, screen)
		stray := low.Add(high).Mul(0.5).Sub(mgl32.Vec2{float32(middle.X), float32(middle.Y)})
		// Perspective makes each correction inexact, so each round goes only half the way.
		shift := stray.Mul(c.PixelSize(straight.Target, screen) / 2)
		straight.Target = straight.Target.Add(straight.Right().Mul(shift.X())).Sub(straight.Up().Mul(shift.Y()))
		size := high.Sub(low)
		oversize := max(size.X()/float32(part.Dx()), size.Y()/float32(part.Dy()))
		straight.Distance = mgl32.Clamp(straight.Distance*float32(math.Sqrt(float64(oversize))), allowed.Nearest, allowed.Farthest)
	}
	return c
}
