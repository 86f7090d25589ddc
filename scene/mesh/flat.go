package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Ribbon lays a level band along a line. U runs from -1 on its left to 1 on its
// right, and V counts metres along it.
func (m *Mesh) Ribbon(paint Paint, line []mgl32.Vec3, width float32) {
	var travelled float32
	for i, p := range line {
		before, after := p.Sub(line[max(i-1, 0)]), line[min(i+1, len(line)-1)].Sub(p)
		travelled += before.Len()
		out := Mitre(before, after).Mul(width / 2)
		left := m.Add(p.Sub(out), Up, mgl32.Vec2{-1, travelled}, paint)
		right := m.Add(p.Add(out), Up, mgl32.Vec2{1, travelled}, paint)
		if i > 0 {
			m.Join(left-2, right-2, right, left)
		}
	}
}

// Mitre returns the offset to the right of a bend that keeps both of its level
// sides one unit away, shortened for a hairpin. Either side may be zero.
func Mitre(before, after mgl32.Vec3) mgl32.Vec3 {
	right := func(side mgl32.Vec3) mgl32.Vec3 {
		if side.Len() == 0 {
			return side
		}
		return side.Cross(Up).Normalize()
	}
	a, b := right(before), right(after)
	return a.Add(b).Mul(1 / max(1+a.Dot(b), 0.4))
}

// Disc lays a level regular polygon. U runs from 0 in its middle to 1 at its rim.
func (m *Mesh) Disc(paint Paint, centre mgl32.Vec3, radius float32, sides int) {
	middle := m.Add(centre, Up, mgl32.Vec2{}, paint)
	for side, p := range Circle(centre, radius, sides) {
		if rim := m.Add(p, Up, mgl32.Vec2{1, 0}, paint); side > 0 {
			m.Join(middle, rim-1, rim)
		}
	}
}

// Level lays a convex face on the level, anticlockwise.
func (m *Mesh) Level(paint Paint, corners ...mgl32.Vec3) {
	for i, p := range corners {
		if last := m.Add(p, Up, mgl32.Vec2{}, paint); i >= 2 {
			m.Join(last-uint32(i), last-1, last)
		}
	}
}

// Stroke adds a band between two points that faces an eye.
func (m *Mesh) Stroke(paint Paint, from, to, eye mgl32.Vec3, width float32) {
	out := to.Sub(from).Cross(eye.Sub(from))
	if out.Len() == 0 {
		return
	}
	out = out.Normalize().Mul(width / 2)
	m.Join(m.Add(from.Sub(out), Up, mgl32.Vec2{-1}, paint), m.Add(from.Add(out), Up, mgl32.Vec2{1}, paint),
		m.Add(to.Add(out), Up, mgl32.Vec2{1}, paint), m.Add(to.Sub(out), Up, mgl32.Vec2{-1}, paint))
}

// Card adds a square that the shaders turn toward the view, with two radii.
func (m *Mesh) Card(paint Paint, centre mgl32.Vec3, across, up float32) {
	corner := func(u, v float32) uint32 { return m.Add(centre, mgl32.Vec3{across, up}, mgl32.Vec2{u, v}, paint) }
	m.Join(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1))
}

// Loop lays a closed band around a regular polygon, with U as in a ribbon.
func (m *Mesh) Loop(paint Paint, centre mgl32.Vec3, radius, width float32, sides int) {
	inner, outer := Circle(centre, radius-width/2, sides), Circle(centre, radius+width/2, sides)
	for side := range inner {
		in, out := m.Add(inner[side], Up, mgl32.Vec2{-1, 0}, paint), m.Add(outer[side], Up, mgl32.Vec2{1, 0}, paint)
		if side > 0 {
			m.Join(in-2, out-2, out, in)
		}
	}
}

// Circle returns a regular polygon's corners anticlockwise from the north, with
// the first repeated at the end.
func Circle(centre mgl32.Vec3, radius float32, sides int) []mgl32.Vec3 {
	corners := make([]mgl32.Vec3, sides+1)
	for i := range corners {
		corners[i] = centre.Add(Bearing(-2 * math.Pi * float32(i) / float32(sides)).Mul(radius))
	}
	return corners
}

// Polygon lays a level polygon: an anticlockwise ring, then clockwise holes. Its
// UV is X and Z.
func (m *Mesh) Polygon(paint Paint, rings ...[]mgl32.Vec3) {
	points, indices := Triangulate(rings)
	first := uint32(len(m.Vertices))
	for _, p := range points {
		m.Add(p, Up, mgl32.Vec2{p[0], p[2]}, paint)
	}
	for _, index := range indices {
		m.Indices = append(m.Indices, first+index)
	}
}
