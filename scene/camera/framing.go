package camera

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Framing returns the nearest camera with c's angles that shows all the points inside a part of the screen. They must not all
// be in one place.
func (c Camera) Framing(points []mgl32.Vec3, part image.Rectangle, screen image.Point) Camera {
	const rounds, startingDistance = 40, 3000
	c.Target = mgl32.Vec3{}
	c.Distance = startingDistance
	twiceMiddle := part.Min.Add(part.Max)
	wantedMiddle := mgl32.Vec2{float32(twiceMiddle.X), float32(twiceMiddle.Y)}.Mul(0.5)
	// Perspective makes each correction inexact, so each round goes only half the way.
	for range rounds {
		low, high := c.projectedBounds(points, screen)
		middle := low.Add(high).Mul(0.5)
		c = c.Pan(wantedMiddle.Sub(middle).Mul(0.5), screen)
		c.Distance *= halfwayToFit(high.Sub(low), part)
	}
	return c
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
		distance := straight.Distance * halfwayToFit(high.Sub(low), part)
		straight.Distance = mgl32.Clamp(distance, allowed.Nearest, allowed.Farthest)
	}
	return c
}

// halfwayToFit is the factor of the distance that takes something of a size in pixels half the way to filling a part of the screen.
func halfwayToFit(size mgl32.Vec2, part image.Rectangle) float32 {
	width, height := max(part.Dx(), 1), max(part.Dy(), 1)
	oversize := max(size.X()/float32(width), size.Y()/float32(height))
	return float32(math.Sqrt(float64(oversize)))
}

// projectedBounds returns the corners of the rectangle of pixels around some points.
func (c Camera) projectedBounds(points []mgl32.Vec3, screen image.Point) (low, high mgl32.Vec2) {
	low = mgl32.Vec2{math.MaxFloat32, math.MaxFloat32}
	high = low.Mul(-1)
	matrix := c.Matrix(screen)
	for i := range points {
		x, y, _ := project(&matrix, &points[i], screen)
		low[0], high[0] = min(low[0], x), max(high[0], x)
		low[1], high[1] = min(low[1], y), max(high[1], y)
	}
	return low, high
}
