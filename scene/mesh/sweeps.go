package mesh

import "github.com/go-gl/mathgl/mgl32"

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
