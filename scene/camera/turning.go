package camera

import (
	"image"
	"math"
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
