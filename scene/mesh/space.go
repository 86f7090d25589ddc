package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
)

// Up is the direction of the sky.
var Up = mgl32.Vec3{0, 1, 0}

// BothSides is left and right, or front and back.
var BothSides = [...]float32{-1, 1}

// GoldenAngle spreads any number of things evenly round a circle. It is in radians.
const GoldenAngle = 2.4

// Metres converts a district's length to the scene's.
func Metres(l district.Length) float32 { return float32(l) / float32(district.Metre) }

// AtHeight returns the point above or below another that is at a height.
func AtHeight(p mgl32.Vec3, height float32) mgl32.Vec3 { return mgl32.Vec3{p.X(), height, p.Z()} }

// Raised returns a point moved up.
func Raised(p mgl32.Vec3, rise float32) mgl32.Vec3 { return AtHeight(p, p.Y()+rise) }

// LevelDistance is how far apart two points are, as seen from above.
func LevelDistance(a, b mgl32.Vec3) float32 { return AtHeight(a.Sub(b), 0).Len() }

// Ground returns where a point of a district lies in the scene.
func Ground(p district.Point) mgl32.Vec3 {
	return mgl32.Vec3{Metres(p.X), 0, -Metres(p.Y)}
}

// GroundLine is [Ground] for each point.
func GroundLine(points []district.Point) []mgl32.Vec3 {
	line := make([]mgl32.Vec3, len(points))
	for i, p := range points {
		line[i] = Ground(p)
	}
	return line
}

// PointOf is the inverse of [Ground].
func PointOf(v mgl32.Vec3) district.Point {
	return district.Point{
		X: district.Length(v.X() * float32(district.Metre)),
		Y: district.Length(-v.Z() * float32(district.Metre)),
	}
}

// Bearing is the horizontal unit vector of a compass bearing in radians.
func Bearing(angle float32) mgl32.Vec3 {
	sin, cos := math.Sincos(float64(angle))
	return mgl32.Vec3{float32(sin), 0, float32(-cos)}
}

// BearingOf is the inverse of [Bearing].
func BearingOf(direction mgl32.Vec3) float32 {
	return float32(math.Atan2(float64(direction.X()), float64(-direction.Z())))
}

// Placed is the transform of something that stands at a point and faces a compass bearing, having been made facing north.
func Placed(at mgl32.Vec3, bearing, scale float32) mgl32.Mat4 {
	move := mgl32.Translate3D(at.Elem())
	turn := mgl32.HomogRotate3DY(-bearing)
	return move.Mul4(turn).Mul4(mgl32.Scale3D(scale, scale, scale))
}

// Bounds returns the corners of the box around some points, of which there must be at least one.
func Bounds(points []mgl32.Vec3) (low, high mgl32.Vec3) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = growBounds(low, high, p)
	}
	return low, high
}

func growBounds(low, high, p mgl32.Vec3) (mgl32.Vec3, mgl32.Vec3) {
	for axis := range p {
		low[axis] = min(low[axis], p[axis])
		high[axis] = max(high[axis], p[axis])
	}
	return low, high
}
