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
