package mesh

import "github.com/go-gl/mathgl/mgl32"

// Face adds a flat convex face, anticlockwise, unless it is too small to have a direction. Its UV is in metres: along the first
// side, and square to it.
func (m *Mesh) Face(paint Paint, corners ...mgl32.Vec3) {
	origin := corners[0]
	var normal mgl32.Vec3
	for i := 2; i < len(corners); i++ {
		triangleNormal := corners[i-1].Sub(origin).Cross(corners[i].Sub(origin))
		normal = normal.Add(triangleNormal)
	}
	along := corners[1].Sub(origin)
	if normal.Len() < 1e-7 || along.Len() < 1e-5 {
		return
	}
	normal = normal.Normalize()
	along = along.Normalize()
	across := normal.Cross(along)
	indices := make([]uint32, len(corners))
	for i, corner := range corners {
		offset := corner.Sub(origin)
		indices[i] = m.Add(corner, normal, mgl32.Vec2{offset.Dot(along), offset.Dot(across)}, paint)
	}
	m.Join(indices...)
}

// Box adds an upright box with no floor. Ahead is a horizontal unit vector, and size is the extent along it, up, and across it.
func (m *Mesh) Box(paint Paint, foot, ahead, size mgl32.Vec3) {
	toFront := ahead.Mul(size.X() / 2)
	toLeft := Up.Cross(ahead).Mul(size.Z() / 2)
	back := foot.Sub(toFront)
	front := foot.Add(toFront)
	m.Block(paint, [4]mgl32.Vec3{back.Sub(toLeft), front.Sub(toLeft), front.Add(toLeft), back.Add(toLeft)}, size.Y())
}

// Block adds upright sides and a top over four corners, which are anticlockwise and may lie on a slope.
func (m *Mesh) Block(paint Paint, base [4]mgl32.Vec3, height float32) {
	rise := Up.Mul(height)
	for i, from := range base {
		to := base[(i+1)%len(base)]
		m.Face(paint, from, to, to.Add(rise), from.Add(rise))
	}
	m.Face(paint, base[0].Add(rise), base[1].Add(rise), base[2].Add(rise), base[3].Add(rise))
}

// Profile is the outline of something round: pairs of a radius and a height, from the bottom up.
type Profile []mgl32.Vec2

// Lathe turns a profile about a vertical axis. The surface is smooth; repeat a pair of the profile to make an edge.
func (m *Mesh) Lathe(paint Paint, foot mgl32.Vec3, sides int, profile Profile) {
	for i, pair := range profile {
		radius, height := pair.Elem()
		below := profile[max(i-1, 0)]
		above := profile[min(i+1, len(profile)-1)]
		widening, rising := above.Sub(below).Normalize().Elem()
		for side := range sides {
			outward := spoke(side, sides)
			position := foot.Add(outward.Mul(radius)).Add(Up.Mul(height))
			normal := outward.Mul(rising).Sub(Up.Mul(widening))
			m.Add(position, normal, mgl32.Vec2{}, paint)
		}
		if pair != below {
			m.joinLastTwoRings(uint32(sides))
		}
	}
}

// joinLastTwoRings makes a tube from the vertices that were added last.
func (m *Mesh) joinLastTwoRings(sides uint32) {
	upper := uint32(len(m.Vertices)) - sides
	lower := upper - sides
	for side := range sides {
		next := (side + 1) % sides
		m.Join(lower+side, lower+next, upper+next, upper+side)
	}
}

// Rod adds a round bar with open ends.
func (m *Mesh) Rod(paint Paint, from, to mgl32.Vec3, sides int, fromRadius, toRadius float32) {
	span := to.Sub(from)
	var upright Mesh
	upright.Lathe(paint, mgl32.Vec3{}, sides, Profile{{fromRadius, 0}, {toRadius, span.Len()}})
	tilt := mgl32.QuatBetweenVectors(Up, span).Mat4()
	m.Append(&upright, mgl32.Translate3D(from.Elem()).Mul4(tilt))
}
