package model

import "github.com/go-gl/mathgl/mgl32"

// The axes, as indexes of a vector.
const (
	X = iota
	Y
	Z
)

// Unit returns v at length one, or straight up if it has no direction.
func Unit(v mgl32.Vec3) mgl32.Vec3 {
	length := v.Len()
	if length > 1e-18 && length < 1e18 {
		return v.Mul(1 / length)
	}
	return mgl32.Vec3{0, 1, 0}
}

// Lerp returns the point that lies a part of the way from a to b.
func Lerp(a, b mgl32.Vec3, part float32) mgl32.Vec3 {
	return a.Add(b.Sub(a).Mul(part))
}

// Slerp turns a part of the way from a to b, by the shorter arc.
func Slerp(a, b mgl32.Quat, part float32) mgl32.Quat {
	return TurnOf(&a).Toward(TurnOf(&b), part).Quat()
}

// RotationAbout returns a rotation about X, Y or Z.
func RotationAbout(axis int, degrees float32) mgl32.Quat {
	var direction mgl32.Vec3
	direction[axis] = 1
	return mgl32.QuatRotate(mgl32.DegToRad(degrees), direction)
}

// QuatOf reads a rotation that is stored as x, y, z, w.
func QuatOf(v mgl32.Vec4) mgl32.Quat { return mgl32.Quat{V: v.Vec3(), W: v.W()} }

// XYZW is the inverse of QuatOf.
func XYZW(q mgl32.Quat) mgl32.Vec4 { return q.V.Vec4(q.W) }

// triangleNormal faces the side from which the corners run anticlockwise. Its length is twice the triangle's area.
func triangleNormal(a, b, c mgl32.Vec3) mgl32.Vec3 {
	// Simplifying asks for millions, and plain numbers stay in registers where vectors do not.
	ux, uy, uz := b[X]-a[X], b[Y]-a[Y], b[Z]-a[Z]
	vx, vy, vz := c[X]-a[X], c[Y]-a[Y], c[Z]-a[Z]
	return mgl32.Vec3{uy*vz - uz*vy, uz*vx - ux*vz, ux*vy - uy*vx}
}
