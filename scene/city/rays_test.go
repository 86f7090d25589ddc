package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"stiny/assets/prop"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// drawn finds the triangles of a world that are seen from near, and asks nothing of the land that they were made from.
type drawn map[cell][]drawnTriangle

type drawnTriangle struct {
	surface render.Surface
	mesh    *mesh.Mesh
	first   int
}

const drawnCellSide = 2

// drawnAround indexes only what lies near some lines, along which rays must then be cast.
func drawnAround(world *render.World, lines []segment) drawn {
	index := drawn{}
	var all []vec
	for _, line := range lines {
		all = append(all, line.from, line.to)
		for piece := range segmentsOf(subdivide(line.line(), drawnCellSide)) {
			for _, c := range drawnCells(mesh.Bounds(piece.line())) {
				index[c] = nil
			}
		}
		index[cellOf(line.from, drawnCellSide)] = nil
	}
	low, high := mesh.Bounds(all)
	for _, layer := range world.Layers {
		isCards := layer.Surface == render.Crown || layer.Surface == render.Halo
		if layer.Range&render.Near == 0 || isCards {
			continue
		}
		for _, tile := range layer.Tiles {
			for first := 0; first < len(tile.Mesh.Indices); first += 3 {
				index.add(drawnTriangle{surface: layer.Surface, mesh: tile.Mesh, first: first}, low, high)
			}
		}
	}
	for _, c := range world.Copies {
		placed := c.Solid(&c.Model.Forms[len(c.Model.Forms)-1])
		for first := 0; first < len(placed.Indices) && c.Model.Prop != prop.Weeds; first += 3 {
			index.add(drawnTriangle{surface: render.Solid, mesh: placed, first: first}, low, high)
		}
	}
	return index
}

// add leaves out what is beyond a box.
func (d drawn) add(t drawnTriangle, boxLow, boxHigh vec) {
	corners := t.corners()
	low, high := mesh.Bounds(corners[:])
	for axis := range low {
		low[axis] = max(low[axis], boxLow[axis])
		high[axis] = min(high[axis], boxHigh[axis])
	}
	for _, c := range drawnCells(low, high) {
		if others, wanted := d[c]; wanted {
			d[c] = append(others, t)
		}
	}
}

func drawnCells(low, high vec) []cell {
	margin := vec{0.02, 0, 0.02}
	first := cellOf(low.Sub(margin), drawnCellSide)
	last := cellOf(high.Add(margin), drawnCellSide)
	var cells []cell
	for x := first.x; x <= last.x; x++ {
		for z := first.z; z <= last.z; z++ {
			cells = append(cells, cell{x: x, z: z})
		}
	}
	return cells
}

func (t drawnTriangle) corners() (corners [3]vec) {
	for i := range corners {
		corners[i] = t.mesh.Vertices[t.mesh.Indices[t.first+i]].Position
	}
	return corners
}

// hit is where a ray meets a triangle.
type hit struct {
	at      vec
	surface render.Surface
	// isFront is true if the ray meets the side that is drawn.
	isFront bool
	paint   mesh.Paint
}

// cast returns all that a ray meets, the nearest first. A triangle that lies in two cells may be listed twice.
func (d drawn) cast(ray segment) []hit {
	var hits []hit
	for _, c := range drawnCells(mesh.Bounds(ray.line())) {
		for _, t := range d[c] {
			if h, meets := t.meet(ray); meets {
				hits = append(hits, h)
			}
		}
	}
	slices.SortFunc(hits, func(p, q hit) int { return int(1e4 * (p.at.Sub(ray.from).Len() - q.at.Sub(ray.from).Len())) })
	return hits
}

func exact(p vec) mgl64.Vec3 { return mgl64.Vec3{float64(p[0]), float64(p[1]), float64(p[2])} }

// meet takes a triangle as a millimetre larger, so that no ray slips between two.
func (t drawnTriangle) meet(ray segment) (hit, bool) {
	const slack = 0.001
	corners := t.corners()
	for axis := range 3 {
		low := min(corners[0][axis], corners[1][axis], corners[2][axis]) - slack
		high := max(corners[0][axis], corners[1][axis], corners[2][axis]) + slack
		if max(ray.from[axis], ray.to[axis]) < low || min(ray.from[axis], ray.to[axis]) > high {
			return hit{}, false
		}
	}
	a, b, c := exact(corners[0]), exact(corners[1]), exact(corners[2])
	normal := b.Sub(a).Cross(c.Sub(a))
	before := exact(ray.from).Sub(a).Dot(normal)
	after := exact(ray.to).Sub(a).Dot(normal)
	if before*after > 0 || before == after {
		return hit{}, false
	}
	share := before / (before - after)
	at := exact(ray.from).Add(exact(ray.span()).Mul(share))
	for _, side := range [3][2]mgl64.Vec3{{a, b}, {b, c}, {c, a}} {
		inward := normal.Cross(side[1].Sub(side[0])).Normalize()
		if at.Sub(side[0]).Dot(inward) < -slack {
			return hit{}, false
		}
	}
	vertex := t.mesh.Vertices[t.mesh.Indices[t.first]]
	paint := mesh.Paint{Color: vertex.Color, Detail: vertex.Detail}
	return hit{at: ray.at(float32(share)), surface: t.surface, isFront: before > after, paint: paint}, true
}
