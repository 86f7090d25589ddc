package mesh

import "github.com/go-gl/mathgl/mgl32"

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

// Pipe adds round bars along a line.
func (m *Mesh) Pipe(paint Paint, sides int, radius float32, line ...mgl32.Vec3) {
	for i := 1; i < len(line); i++ {
		// Each reaches a little past its ends, to close the bends.
		overlap := line[i].Sub(line[i-1]).Normalize().Mul(radius / 3)
		m.Rod(paint, line[i-1].Sub(overlap), line[i].Add(overlap), sides, radius, radius)
	}
}

// Pillar is like [Mesh.Lathe] with four flat sides that face along the axes. The profile gives half of its width.
func (m *Mesh) Pillar(paint Paint, foot mgl32.Vec3, profile Profile) {
	corners := [...]mgl32.Vec3{{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}}
	corner := func(pair mgl32.Vec2, i int) mgl32.Vec3 {
		return Raised(foot.Add(corners[i%len(corners)].Mul(pair.X())), pair.Y())
	}
	for k := 1; k < len(profile); k++ {
		below, above := profile[k-1], profile[k]
		for i := range corners {
			if below.X() == 0 {
				m.Face(paint, corner(above, i+1), corner(above, i), corner(below, i))
			} else {
				m.Face(paint, corner(below, i), corner(below, i+1), corner(above, i+1), corner(above, i))
			}
		}
	}
}
