package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Ribbon lays a level band along a line. U runs from -1 on its left to 1 on its right, and V counts metres along it.
func (m *Mesh) Ribbon(paint Paint, line []mgl32.Vec3, width float32) {
	var travelled float32
	for i, p := range line {
		if i > 0 {
			travelled += p.Sub(line[i-1]).Len()
		}
		toRight := Mitre(line, i).Mul(width / 2)
		left := m.Add(p.Sub(toRight), Up, mgl32.Vec2{-1, travelled}, paint)
		right := m.Add(p.Add(toRight), Up, mgl32.Vec2{1, travelled}, paint)
		if i > 0 {
			m.ContinueBand(left, right)
		}
	}
}

// ContinueBand joins two vertices to the two that were added just before them.
func (m *Mesh) ContinueBand(left, right uint32) { m.Join(left-2, right-2, right, left) }

// Mitre returns the offset to the right of a level line's point i that keeps the sides before and after it one unit away.
// It is shortened at a hairpin bend.
func Mitre(line []mgl32.Vec3, i int) mgl32.Vec3 {
	previous := line[max(i-1, 0)]
	next := line[min(i+1, len(line)-1)]
	before := unitToRight(line[i].Sub(previous))
	after := unitToRight(next.Sub(line[i]))
	return before.Add(after).Mul(1 / max(1+before.Dot(after), 0.4))
}

// unitToRight is zero for a side of no length.
func unitToRight(side mgl32.Vec3) mgl32.Vec3 {
	if side.Len() == 0 {
		return side
	}
	return side.Cross(Up).Normalize()
}

// Disc lays a level regular polygon, whose first vertex is its middle. U runs from 0 there to 1 at its rim.
func (m *Mesh) Disc(paint Paint, centre mgl32.Vec3, radius float32, sides int) {
	middle := m.Add(centre, Up, mgl32.Vec2{}, paint)
	for i := range sides + 1 {
		rim := m.Add(centre.Add(spoke(i, sides).Mul(radius)), Up, mgl32.Vec2{1, 0}, paint)
		if i > 0 {
			m.Join(middle, rim-1, rim)
		}
	}
}

// Level lays a convex face on the level, anticlockwise.
func (m *Mesh) Level(paint Paint, corners ...mgl32.Vec3) {
	first := uint32(len(m.Vertices))
	for i, p := range corners {
		last := m.Add(p, Up, mgl32.Vec2{}, paint)
		if i >= 2 {
			m.Join(first, last-1, last)
		}
	}
}

// Stroke adds a band between two points that faces an eye, with U as in a ribbon.
func (m *Mesh) Stroke(paint Paint, from, to, eye mgl32.Vec3, width float32) {
	aside := to.Sub(from).Cross(eye.Sub(from))
	if aside.Len() == 0 {
		return
	}
	aside = aside.Normalize().Mul(width / 2)
	corners := [4]mgl32.Vec3{from.Sub(aside), from.Add(aside), to.Add(aside), to.Sub(aside)}
	m.Quad(paint, corners, Up, mgl32.Vec2{-1, 0}, mgl32.Vec2{1, 0})
}

// Card adds a rectangle that the shaders turn toward the view. Its four vertices lie at its centre: the UV says which corner
// each is, and the normal holds the two radii.
func (m *Mesh) Card(paint Paint, centre mgl32.Vec3, radiusAcross, radiusUp float32) {
	corners := [4]mgl32.Vec3{centre, centre, centre, centre}
	radii := mgl32.Vec3{radiusAcross, radiusUp, 0}
	m.Quad(paint, corners, radii, mgl32.Vec2{-1, -1}, mgl32.Vec2{1, 1})
}

// Loop lays a closed band around a regular polygon, with U as in a ribbon.
func (m *Mesh) Loop(paint Paint, centre mgl32.Vec3, radius, width float32, sides int) {
	for i := range sides + 1 {
		outward := spoke(i, sides)
		left := m.Add(centre.Add(outward.Mul(radius-width/2)), Up, mgl32.Vec2{-1, 0}, paint)
		right := m.Add(centre.Add(outward.Mul(radius+width/2)), Up, mgl32.Vec2{1, 0}, paint)
		if i > 0 {
			m.ContinueBand(left, right)
		}
	}
}

// Circle returns a regular polygon's corners anticlockwise from the north, with the first repeated at the end.
func Circle(centre mgl32.Vec3, radius float32, sides int) []mgl32.Vec3 {
	corners := make([]mgl32.Vec3, sides+1)
	for i := range corners {
		corners[i] = centre.Add(spoke(i, sides).Mul(radius))
	}
	return corners
}

// spoke is the direction of a regular polygon's corner, counted anticlockwise from the north.
func spoke(corner, sides int) mgl32.Vec3 {
	return Bearing(-2 * math.Pi * float32(corner) / float32(sides))
}

// Polygon lays a level polygon: an anticlockwise ring, then clockwise holes. Its UV is X and Z.
func (m *Mesh) Polygon(paint Paint, rings ...[]mgl32.Vec3) {
	points, indices := Triangulate(rings)
	first := uint32(len(m.Vertices))
	for _, p := range points {
		m.Add(p, Up, mgl32.Vec2{p.X(), p.Z()}, paint)
	}
	for _, index := range indices {
		m.Indices = append(m.Indices, first+index)
	}
}
