package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// addBar adds a block between two heights over a segment, which may slope.
func addBar(m *mesh.Mesh, paint mesh.Paint, s segment, width, bottom, top float32) {
	underside := segment{from: mesh.Raised(s.from, bottom), to: mesh.Raised(s.to, bottom)}
	m.Block(paint, underside.band(width), top-bottom)
}

// addLedge adds a box with a floor, against a wall that runs in a direction.
func addLedge(m *mesh.Mesh, paint mesh.Paint, onWall, direction, size vec) {
	toEnd := direction.Mul(size.X() / 2)
	outward := rightOf(direction).Mul(size.Z())
	m.Box(paint, onWall.Add(outward.Mul(0.5)), direction, size)
	from := onWall.Sub(toEnd)
	to := onWall.Add(toEnd)
	m.Face(paint, from, to, to.Add(outward), from.Add(outward))
}

// addSheet adds a face that is seen from both sides.
func addSheet(m *mesh.Mesh, paint mesh.Paint, corners ...vec) {
	m.Face(paint, corners...)
	slices.Reverse(corners)
	m.Face(paint, corners...)
}

// addStrip joins two lines with as many points, and shares its vertices. Seen from the front, the first line is on the right.
func addStrip(m *mesh.Mesh, paint mesh.Paint, normal vec, first, second []vec) {
	for i := range first {
		right := m.Add(first[i], normal, mgl32.Vec2{}, paint)
		left := m.Add(second[i], normal, mgl32.Vec2{}, paint)
		if i > 0 {
			m.Join(right-2, right, left, left-2)
		}
	}
}

// addUnderside adds a polygon that faces down.
func addUnderside(m *mesh.Mesh, paint mesh.Paint, rings [][]vec, height float32) {
	points, indices := mesh.Triangulate(rings)
	for triangle := range slices.Chunk(indices, 3) {
		a, b, c := points[triangle[0]], points[triangle[1]], points[triangle[2]]
		m.Face(paint, mesh.AtHeight(c, height), mesh.AtHeight(b, height), mesh.AtHeight(a, height))
	}
}
