package staging_test

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// drawn has what is seen of a town from near, square by square. It knows nothing of the columns that scenes are blocked by.
type drawn struct {
	triangles map[square][]triangle
	leaves    map[square][]leaves
}

type (
	square   struct{ x, z int }
	triangle [3]mgl32.Vec3
)

// leaves is a card of a crown or a hedge, which always faces the eye.
type leaves struct {
	centre     mgl32.Vec3
	across, up float32
}

func squaresAround(margin float32, points ...mgl32.Vec3) []square {
	const side = 4
	low, high := mesh.Bounds(points)
	index := func(metres float32) int { return int(math.Floor(float64(metres / side))) }
	var squares []square
	for x := index(low.X() - margin); x <= index(high.X()+margin); x++ {
		for z := index(low.Z() - margin); z <= index(high.Z()+margin); z++ {
			squares = append(squares, square{x, z})
		}
	}
	return squares
}

// drawnAround keeps only what lies in some squares.
func drawnAround(world *render.World, wanted map[square]bool) drawn {
	const widest = 150
	d := drawn{triangles: map[square][]triangle{}, leaves: map[square][]leaves{}}
	for _, layer := range world.Layers {
		if layer.Range&render.Near == 0 || layer.Surface == render.Halo || layer.Surface == render.Crown || layer.Surface == render.Ground {
			continue
		}
		for _, tile := range layer.Tiles {
			m := tile.Mesh
			for i := 0; i < len(m.Indices); i += 3 {
				first := m.Vertices[m.Indices[i]]
				corners := triangle{first.Position, m.Vertices[m.Indices[i+1]].Position, m.Vertices[m.Indices[i+2]].Position}
				if corners[0].Sub(corners[1]).Len()+corners[0].Sub(corners[2]).Len() < widest {
					d.addTriangle(corners, wanted)
				}
			}
		}
	}
	for _, c := range world.Copies {
		isWanted := func(s square) bool { return wanted[s] }
		if slices.ContainsFunc(squaresAround(widestModel, c.Place.Col(3).Vec3()), isWanted) {
			d.addCopy(c, wanted)
		}
	}
	return d
}

const widestModel = 8

// addCopy takes the leaves of the most detailed form, but for those that lie or grow on the ground.
func (d drawn) addCopy(c render.Copy, wanted map[square]bool) {
	const lowest = 0.5
	form := &c.Model.Forms[0]
	for _, m := range []*mesh.Mesh{&form.Solid, &form.Wood} {
		for indices := range slices.Chunk(m.Indices, 3) {
			var corners triangle
			for i, index := range indices {
				corners[i] = mgl32.TransformCoordinate(m.Vertices[index].Position, c.Place)
			}
			d.addTriangle(corners, wanted)
		}
	}
	for corners := range slices.Chunk(form.Leaves.Vertices, 4) {
		from := mgl32.TransformCoordinate(corners[0].Position, c.Place)
		to := mgl32.TransformCoordinate(corners[2].Position, c.Place)
		radius := to.Sub(from).Len() / (2 * math.Sqrt2)
		if corners[0].Position.Y() > lowest {
			d.addLeaves(leaves{centre: from.Add(to).Mul(0.5), across: radius, up: radius}, wanted)
		}
	}
}

func (d drawn) addTriangle(corners triangle, wanted map[square]bool) {
	for _, s := range squaresAround(0, corners[:]...) {
		if wanted[s] {
			d.triangles[s] = append(d.triangles[s], corners)
		}
	}
}

func (d drawn) addLeaves(card leaves, wanted map[square]bool) {
	for _, s := range squaresAround(card.across, card.centre) {
		if wanted[s] {
			d.leaves[s] = append(d.leaves[s], card)
		}
	}
}

func (d drawn) hides(eye, point mgl32.Vec3) bool {
	for _, s := range squaresAround(0, eye, point) {
		for _, corners := range d.triangles[s] {
			if corners.cuts(eye, point) {
				return true
			}
		}
		for _, card := range d.leaves[s] {
			if card.covers(eye, point) {
				return true
			}
		}
	}
	return false
}

func (t triangle) cuts(from, to mgl32.Vec3) bool {
	normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
	before, after := from.Sub(t[0]).Dot(normal), to.Sub(t[0]).Dot(normal)
	if before*after >= 0 {
		return false
	}
	at := from.Add(to.Sub(from).Mul(before / (before - after)))
	for i := range t {
		if t[(i+1)%3].Sub(t[i]).Cross(at.Sub(t[i])).Dot(normal) < 0 {
			return false
		}
	}
	return true
}

// covers takes the picture on a card to fill most of it.
func (l leaves) covers(eye, point mgl32.Vec3) bool {
	const filled = 0.8
	way := point.Sub(eye)
	share := l.centre.Sub(eye).Dot(way) / way.LenSqr()
	offset := eye.Add(way.Mul(share)).Sub(l.centre)
	aside := mgl32.Vec2{mesh.AtHeight(offset, 0).Len() / l.across, offset.Y() / l.up}
	return share > 0 && share < 1 && aside.Len() < filled
}

// cuts reports whether a line runs through a prop.
func cuts(prop render.Landmark, from, to mgl32.Vec3) bool {
	inverse := prop.Place.Inv()
	from, to = mgl32.TransformCoordinate(from, inverse), mgl32.TransformCoordinate(to, inverse)
	m := prop.Mesh
	for i := 0; i < len(m.Indices); i += 3 {
		corners := triangle{m.Vertices[m.Indices[i]].Position, m.Vertices[m.Indices[i+1]].Position, m.Vertices[m.Indices[i+2]].Position}
		if corners.cuts(from, to) {
			return true
		}
	}
	return false
}
