package city

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// home is a villa, for the plot around it.
type home struct {
	centre, door vec
}

var (
	concrete  = made(material.Concrete, mesh.RGB(0x7c7870))
	iron      = mesh.Paint{Color: mesh.RGB(0x26282a), Detail: [4]uint8{0, 110}}
	balconies = []uint32{0xa85a3c, 0xb89848, 0x5c7c84, 0x6c8058, 0x908c88}
)

func (b *builder) raiseBuildings() {
	designs := make([]design, len(b.district.Buildings))
	for i := range designs {
		designs[i] = b.site.designOf(&b.district.Buildings[i], b.district.Origin.Lat)
		b.Skyline.heights[designs[i].Building] = designs[i].top + designs[i].rise + 1
	}
	for _, d := range designs {
		if !d.InParts {
			b.raise(d)
		}
	}
}

// raise builds a building twice: in full, and lightly for the distance.
func (b *builder) raise(d design) {
	box := boxAround(d.rings[0])
	seed, front := uint8(d.Uint32()), b.frontOf(d)
	for k, ring := range d.rings {
		for i, from := range ring {
			wall := stretch{from, ring[(i+1)%len(ring)]}
			b.wall(b.meshAt(render.Wall, nearby, box.centre), d, wall, seed, wall == front)
			if k == 0 && b.isFurnished(box.centre) && wall.length() > 2.4 {
				b.adorn(d, wall, wall == front)
			}
			b.skirt(d, wall)
		}
	}
	b.roof(d, box, nearby)

	if len(d.rings) == 1 && box.fills(d.rings[0]) > 0.82 {
		d.rings = [][]vec{box.ring()}
	} else if lighter := withoutSlivers(d.rings[0], 1); len(lighter) >= 3 && !tangled(lighter) {
		d.rings = append([][]vec{lighter}, d.rings[1:]...)
	}
	afar := render.Far
	if d.style == garage || d.style == villa && !b.district.Area.Grow(2*furnished).Contains(d.Outline[0][0]) {
		afar = render.Finely
	}
	for _, ring := range d.rings {
		for i, from := range ring {
			b.wall(b.meshAt(render.Wall, afar, box.centre), d, stretch{from, ring[(i+1)%len(ring)]}, seed, false)
		}
	}
	b.roof(d, box, afar)
}

// frontOf returns the wall that best faces a street.
func (b *builder) frontOf(d design) (front stretch) {
	ring, best := d.rings[0], float32(math.MaxFloat32)
	street, found := b.site.kerbside(boxAround(ring).centre)
	for i, from := range ring {
		wall := stretch{from, ring[(i+1)%len(ring)]}
		cost := -wall.length()
		if found {
			cost = street.distance(wall.middle().Add(rightOf(wall.way()).Mul(2)))
		}
		if wall.length() > 2.6 && cost < best && b.exposed(wall) {
			front, best = wall, cost
		}
	}
	return front
}

// neighbour returns the building that a wall stands against, or nil.
func (b *builder) neighbour(wall stretch) *district.Building {
	return b.site.buildingAt(wall.middle().Add(rightOf(wall.way()).Mul(0.6)), 0)
}

func (b *builder) exposed(wall stretch) bool { return b.neighbour(wall) == nil }

func baysOf(wall stretch) int { return max(int(math.Round(float64(wall.length()/3.1))), 1) }

// bayAt returns the middle of a bay, at the foot of its wall.
func bayAt(wall stretch, bay int) vec {
	return wall.a.Add(wall.b.Sub(wall.a).Mul((float32(bay) + 0.5) / float32(baysOf(wall))))
}

// wall has a whole number of window bays and storeys.
func (b *builder) wall(m *mesh.Mesh, d design, wall stretch, seed uint8, front bool) {
	if wall.length() < 0.01 || d.top == d.base {
		return
	}
	paint, bays, storeys := d.wall, float32(baysOf(wall)), float32(d.storeys)
	paint.Detail[0], paint.Detail[1] = uint8(d.style), seed
	if wall.length() < 2.4 || d.style != garage && !d.Part && b.Skyline.heights[b.neighbour(wall)] > max(d.top-2*storey, 0) {
		paint.Detail[0] = uint8(blind)
	}
	// Each wall counts its bays from elsewhere, so that other windows are lit.
	first := float32(int(mesh.BearingOf(wall.way())*9+30) * 4)
	if front && d.base == 0 {
		first, paint.Detail[3] = 0, uint8(min(baysOf(wall)/2, 200)+1)
	}
	normal := rightOf(wall.way())
	m.Join(
		m.Add(raised(wall.a, d.base), normal, mgl32.Vec2{first, 0}, paint),
		m.Add(raised(wall.b, d.base), normal, mgl32.Vec2{first + bays, 0}, paint),
		m.Add(raised(wall.b, d.top), normal, mgl32.Vec2{first + bays, storeys}, paint),
		m.Add(raised(wall.a, d.top), normal, mgl32.Vec2{first, storeys}, paint))
}

// skirt darkens the ground at the foot of a wall.
func (b *builder) skirt(d design, wall stretch) {
	if d.base > 0 || wall.length() < 0.3 {
		return
	}
	if d.style == town && b.exposed(wall) {
		// In a close-built town, paving runs up to the walls.
		out, long := rightOf(wall.way()).Mul(9), wall.way().Mul(3)
		b.land[aprons].Level(apron.paint(), wall.a.Sub(long), wall.a.Sub(long).Add(out), wall.b.Add(long).Add(out), wall.b.Add(long))
	}
	reach, m, paint := min(1.5+d.top/4, 7), &b.World.Pools, shelter(0.62)
	out := rightOf(wall.way()).Mul(reach)
	m.Join(m.Add(wall.a, mesh.Up, mgl32.Vec2{}, paint), m.Add(wall.b, mesh.Up, mgl32.Vec2{}, paint),
		m.Add(wall.b.Add(out), mesh.Up, mgl32.Vec2{1}, paint), m.Add(wall.a.Add(out), mesh.Up, mgl32.Vec2{1}, paint))
	m.Disc(paint, wall.a, reach, 8)
}

// adorn adds what stands out from a wall.
func (b *builder) adorn(d design, wall stretch, front bool) {
	b.openPassages(d, wall)
	if d.base > 0 || !b.exposed(wall) {
		return
	}
	way, out, level := wall.way(), rightOf(wall.way()), (d.top-d.base)/float32(d.storeys)
	if door := bayAt(wall, min(baysOf(wall)/2, 200)); front && d.style != garage && d.style != blind {
		b.porch(door, way)
		if d.style == villa {
			b.homes = append(b.homes, home{boxAround(d.rings[0]).centre, door.Add(out)})
		}
	}
	switch {
	case d.style == slab && d.storeys >= 4 && baysOf(wall) >= 5:
		paint := made(material.Plaster, diceAt(d.rings[0][0]).tint(balconies))
		for bay := 1; bay < baysOf(wall)-1; bay += 3 {
			for floor := 1; floor < d.storeys; floor++ {
				balcony(b.meshAt(render.Solid, nearby, wall.a), paint, raised(bayAt(wall, bay), float32(floor)*level), way, vec{2.8, 1.05, 1.1})
			}
		}
	case d.style == town && d.Use != district.Church && !d.Part:
		balcony(b.meshAt(render.Solid, nearby, wall.a), d.wall, raised(wall.middle(), d.top-0.3), way, vec{wall.length(), 0.28, 0.35})
		for bay := 0; bay < baysOf(wall) && b.site.offRoad(wall.middle().Add(out)) < 6; bay += 1 + baysOf(wall)%2 {
			for floor := 1; floor < d.storeys; floor++ {
				b.railedBalcony(raised(bayAt(wall, bay), (float32(floor)+0.25)*level), way)
			}
		}
	}
}

// balcony adds a box against a wall, with a floor.
func balcony(m *mesh.Mesh, paint mesh.Paint, at, way, size vec) {
	long, out := way.Mul(size[0]/2), rightOf(way).Mul(size[2])
	m.Box(paint, at.Add(out.Mul(0.5)), way, size)
	m.Face(paint, at.Sub(long), at.Add(long), at.Add(long).Add(out), at.Sub(long).Add(out))
}

func (b *builder) railedBalcony(at, way vec) {
	long, out := way.Mul(0.85), rightOf(way).Mul(0.5)
	balcony(b.meshAt(render.Solid, render.Near, at), concrete, at, way, vec{1.8, 0.1, 0.55})
	railing(b.meshAt(render.Fence, render.Near, at), ironBars, stretch{at.Sub(long).Add(out), at.Add(long).Add(out)}, at[1], at[1]+0.95)
}

func (b *builder) porch(door, way vec) {
	m, out := b.meshAt(render.Solid, render.Near, door), rightOf(way)
	balcony(m, concrete, raised(door, 2.6), way, vec{1.9, 0.1, 0.8})
	if diceAt(door).chance(0.55) {
		b.light(raised(door.Add(out.Mul(0.2)).Add(way.Mul(0.95)), 2.15), 0.09)
		b.World.Pools.Disc(lamplight(0.7), door.Add(out), 5, 10)
	}
}

// openPassages shows an archway wherever a route goes through a wall.
func (b *builder) openPassages(d design, wall stretch) {
	var seen []stretch
	for _, probe := range cut([]vec{wall.a, wall.b}, 8) {
		for _, route := range b.site.routes.near(probe) {
			if d.base > 0 || slices.Contains(seen, route) || !mesh.Crosses(wall.a, wall.b, route.a, route.b) {
				continue
			}
			seen = append(seen, route)
			before, after := float32(mesh.Turn(route.a, route.b, wall.a)), float32(mesh.Turn(route.a, route.b, wall.b))
			at := wall.a.Add(wall.b.Sub(wall.a).Mul(before / (before - after))).Add(rightOf(wall.way()).Mul(0.04))
			arch := []vec{at.Add(wall.way().Mul(1.4))}
			for _, p := range mesh.Circle(vec{}, 1.4, 12)[9:] {
				arch = append(arch, raised(at.Add(wall.way().Mul(p[0])), min(1.9-p[2]*0.7, d.top)))
			}
			for i := len(arch) - 2; i >= 0; i-- {
				arch = append(arch, raised(at.Add(at).Sub(arch[i]), arch[i][1]))
			}
			b.meshAt(render.Solid, nearby, at).Face(mesh.Paint{Color: mesh.RGB(0x1c140c), Detail: [4]uint8{20}}, arch...)
		}
	}
}
