package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Face adds a flat convex face, anticlockwise. Its UV is in metres: along the
// first side, and square to it.
func (m *Mesh) Face(paint Paint, corners ...mgl32.Vec3) {
	var normal mgl32.Vec3
	for i := 2; i < len(corners); i++ {
		normal = normal.Add(corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])))
	}
	along := corners[1].Sub(corners[0])
	if normal.Len() < 1e-7 || along.Len() < 1e-5 {
		return
	}
	normal, along = normal.Normalize(), along.Normalize()
	across := normal.Cross(along)
	indices := make([]uint32, len(corners))
	for i, corner := range corners {
		offset := corner.Sub(corners[0])
		indices[i] = m.Add(corner, normal, mgl32.Vec2{offset.Dot(along), offset.Dot(across)}, paint)
	}
	m.Join(indices...)
}

// Box adds an upright box with no floor. Ahead is a horizontal unit vector, and
// size is the extent along it, up, and across it.
func (m *Mesh) Box(paint Paint, foot, ahead, size mgl32.Vec3) {
	a, b, rise := ahead.Mul(size[0]/2), Up.Cross(ahead).Mul(size[2]/2), Up.Mul(size[1])
	base := [4]mgl32.Vec3{foot.Sub(a).Sub(b), foot.Add(a).Sub(b), foot.Add(a).Add(b), foot.Sub(a).Add(b)}
	for i, p := range base {
		q := base[(i+1)%4]
		m.Face(paint, p, q, q.Add(rise), p.Add(rise))
	}
	m.Face(paint, base[0].Add(rise), base[1].Add(rise), base[2].Add(rise), base[3].Add(rise))
}

// Lathe turns a profile of (radius, height) pairs, from the bottom up, about a
// vertical axis. The surface is smooth; repeat a pair to make an edge.
func (m *Mesh) Lathe(paint Paint, foot mgl32.Vec3, sides int, profile ...mgl32.Vec2) {
	for i, p := range profile {
		slope := profile[min(i+1, len(profile)-1)].Sub(profile[max(i-1, 0)]).Normalize()
		ring := uint32(len(m.Vertices))
		for side := range sides {
			out := Bearing(-2 * math.Pi * float32(side) / float32(sides))
			m.Add(foot.Add(out.Mul(p[0])).Add(Up.Mul(p[1])), out.Mul(slope[1]).Sub(Up.Mul(slope[0])), mgl32.Vec2{}, paint)
		}
		for side := 0; side < sides && i > 0 && p != profile[i-1]; side++ {
			a, b := ring+uint32(side), ring+uint32((side+1)%sides)
			m.Join(a-uint32(sides), b-uint32(sides), b, a)
		}
	}
}

// Bearing is the horizontal unit vector of a compass bearing in radians.
func Bearing(angle float32) mgl32.Vec3 {
	sin, cos := math.Sincos(float64(angle))
	return mgl32.Vec3{float32(sin), 0, float32(-cos)}
}

// Rod adds a round bar with no ends, from one radius to another.
func (m *Mesh) Rod(paint Paint, from, to mgl32.Vec3, sides int, first, last float32) {
	var upright Mesh
	upright.Lathe(paint, mgl32.Vec3{}, sides, mgl32.Vec2{first, 0}, mgl32.Vec2{last, to.Sub(from).Len()})
	m.Append(&upright, mgl32.Translate3D(from.Elem()).Mul4(mgl32.QuatBetweenVectors(Up, to.Sub(from)).Mat4()))
}

// Placed is the transform of something that stands at a point and faces a
// compass bearing, having been made facing north.
func Placed(at mgl32.Vec3, bearing, scale float32) mgl32.Mat4 {
	return mgl32.Translate3D(at.Elem()).Mul4(mgl32.HomogRotate3DY(-bearing)).Mul4(mgl32.Scale3D(scale, scale, scale))
}

// BearingOf is the inverse of [Bearing].
func BearingOf(way mgl32.Vec3) float32 { return float32(math.Atan2(float64(way[0]), float64(-way[2]))) }
