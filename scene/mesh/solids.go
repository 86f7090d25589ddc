package mesh

import "github.com/go-gl/mathgl/mgl32"

// Face adds a flat convex face, anticlockwise, unless it is too small to have a direction. Its UV is in metres: along the first
// side, and square to it.
func (m *Mesh) Face(paint Paint, corners ...mgl32.Vec3) {
	if len(corners) < 3 {
		return
	}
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

// Cuboid adds a closed box between two corners, with its sides along the axes.
func (m *Mesh) Cuboid(paint Paint, low, high mgl32.Vec3) {
	base := [4]mgl32.Vec3{low, {low.X(), low.Y(), high.Z()}, AtHeight(high, low.Y()), {high.X(), low.Y(), low.Z()}}
	m.Block(paint, base, high.Y()-low.Y())
	m.Face(paint, base[3], base[2], base[1], base[0])
}

// Slab adds a [Mesh.Cuboid] of a size, given the middle of its underside.
func (m *Mesh) Slab(paint Paint, foot, size mgl32.Vec3) {
	low := foot.Sub(AtHeight(size, 0).Mul(0.5))
	m.Cuboid(paint, low, low.Add(size))
}
