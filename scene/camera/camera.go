// Package camera is a point of view: it maps the scene to the screen and back. The scene is in metres, with X east, Y up and Z south.
package camera

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Camera orbits a target.
type Camera struct {
	Target mgl32.Vec3
	// Yaw is the compass bearing of the view, in radians: 0 looks north.
	Yaw float32
	// Pitch is how far below the horizon it looks, in radians.
	Pitch    float32
	Distance float32
}

// FieldOfView is the vertical angle of every camera, in radians.
const FieldOfView = 36 * math.Pi / 180

const farPlane = 12_000

// Forward is the direction of the view.
func (c Camera) Forward() mgl32.Vec3 {
	sinYaw, cosYaw := math.Sincos(float64(c.Yaw))
	sinPitch, cosPitch := math.Sincos(float64(c.Pitch))
	return mgl32.Vec3{float32(sinYaw * cosPitch), float32(-sinPitch), float32(-cosYaw * cosPitch)}
}

// Right is the direction of the screen's X.
func (c Camera) Right() mgl32.Vec3 {
	sin, cos := math.Sincos(float64(c.Yaw))
	return mgl32.Vec3{float32(cos), 0, float32(sin)}
}

// Up is the direction of the top of the screen.
func (c Camera) Up() mgl32.Vec3 { return c.Right().Cross(c.Forward()) }

// Eye is where the camera is.
func (c Camera) Eye() mgl32.Vec3 { return c.Target.Sub(c.Forward().Mul(c.Distance)) }

// Matrix maps the scene to clip space, with Y down as in an image.
func (c Camera) Matrix(screen image.Point) mgl32.Mat4 {
	// The near plane draws back with the camera, to keep depth precise.
	nearPlane := max(c.Distance/30, 0.05)
	aspect := float32(screen.X) / float32(screen.Y)
	flipY := mgl32.Scale3D(1, -1, 1)
	projection := mgl32.Perspective(FieldOfView, aspect, nearPlane, farPlane)
	view := mgl32.LookAtV(c.Eye(), c.Target, c.Up())
	return flipY.Mul4(projection).Mul4(view)
}

// Project returns the pixel of a point, and false for a point behind the camera.
func (c Camera) Project(point mgl32.Vec3, screen image.Point) (mgl32.Vec2, bool) {
	matrix := c.Matrix(screen)
	x, y, isAhead := project(&matrix, &point, screen)
	return mgl32.Vec2{x, y}, isAhead
}

// project is written out in plain numbers, since framing calls it a thousand times.
func project(m *mgl32.Mat4, point *mgl32.Vec3, screen image.Point) (x, y float32, isAhead bool) {
	row := func(i int) float32 { return m[i]*point[0] + m[i+4]*point[1] + m[i+8]*point[2] + m[i+12] }
	w := row(3)
	return (row(0)/w + 1) / 2 * float32(screen.X), (row(1)/w + 1) / 2 * float32(screen.Y), w > 0
}

// PixelSize is the width in metres of a pixel at a point.
func (c Camera) PixelSize(at mgl32.Vec3, screen image.Point) float32 {
	depth := max(at.Sub(c.Eye()).Dot(c.Forward()), 0)
	viewHeight := depth * 2 * float32(math.Tan(FieldOfView/2))
	return viewHeight / float32(screen.Y)
}
