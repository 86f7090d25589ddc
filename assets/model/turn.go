package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Turn is a rotation, as an [mgl32.Quat] is. The compiler keeps its fields in registers, which it never does with an array, so it is
// several times as quick in the loops that run for every bone of every frame.
type Turn struct {
	x, y, z, w float32
}

// TurnOf is the inverse of [Turn.Quat].
func TurnOf(q *mgl32.Quat) Turn { return Turn{q.V[0], q.V[1], q.V[2], q.W} }

// Quat returns the same rotation.
func (t Turn) Quat() mgl32.Quat { return mgl32.Quat{W: t.w, V: mgl32.Vec3{t.x, t.y, t.z}} }

// After returns the rotation that is another and then this one.
func (t Turn) After(u Turn) Turn {
	return Turn{
		x: t.w*u.x + t.x*u.w + t.y*u.z - t.z*u.y,
		y: t.w*u.y + t.y*u.w + t.z*u.x - t.x*u.z,
		z: t.w*u.z + t.z*u.w + t.x*u.y - t.y*u.x,
		w: t.w*u.w - t.x*u.x - t.y*u.y - t.z*u.z,
	}
}

// Rotate turns a vector.
func (t Turn) Rotate(x, y, z float32) (turnedX, turnedY, turnedZ float32) {
	crossX, crossY, crossZ := 2*(t.y*z-t.z*y), 2*(t.z*x-t.x*z), 2*(t.x*y-t.y*x)
	turnedX = x + t.w*crossX + t.y*crossZ - t.z*crossY
	turnedY = y + t.w*crossY + t.z*crossX - t.x*crossZ
	turnedZ = z + t.w*crossZ + t.x*crossY - t.y*crossX
	return turnedX, turnedY, turnedZ
}

// Toward turns a part of the way to another, by the shorter arc.
func (t Turn) Toward(u Turn, part float32) Turn {
	// From this cosine on, an arc is as good as straight.
	const straight = 0.995
	own, other := 1-part, part
	cosine := t.dot(u)
	if closeness := mgl32.Abs(cosine); closeness < straight {
		angle := math.Acos(float64(closeness))
		own, other = float32(math.Sin(angle*float64(own))), float32(math.Sin(angle*float64(other)))
	}
	if cosine < 0 {
		other = -other
	}
	sum := Turn{own*t.x + other*u.x, own*t.y + other*u.y, own*t.z + other*u.z, own*t.w + other*u.w}
	squared := sum.dot(sum)
	if squared == 0 {
		return Turn{w: 1}
	}
	scale := 1 / float32(math.Sqrt(float64(squared)))
	return Turn{scale * sum.x, scale * sum.y, scale * sum.z, scale * sum.w}
}

func (t Turn) dot(u Turn) float32 { return t.x*u.x + t.y*u.y + t.z*u.z + t.w*u.w }

// Compose sets a matrix to the product of two others, whose last rows must be 0, 0, 0, 1. It may be the second of them.
func Compose(product, outer, inner *mgl32.Mat4) {
	for first := 0; first <= 12; first += 4 {
		x, y, z := inner[first], inner[first+1], inner[first+2]
		product[first] = outer[0]*x + outer[4]*y + outer[8]*z
		product[first+1] = outer[1]*x + outer[5]*y + outer[9]*z
		product[first+2] = outer[2]*x + outer[6]*y + outer[10]*z
		product[first+3] = 0
	}
	product[12] += outer[12]
	product[13] += outer[13]
	product[14] += outer[14]
	product[15] = 1
}
