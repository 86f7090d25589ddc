package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	glass = mesh.Paint{Color: mesh.RGB(0x10161c), Detail: [4]uint8{0, 235}}
	flame = mesh.Paint{Color: mesh.RGB(0xffc880), Detail: [4]uint8{190}}
)

// furnishStreets sets what the map has, and then what a street would have.
func (b *builder) furnishStreets() {
	lamps := grid[vec]{}
	for _, place := range b.district.Places {
		at := b.site.roadside(mesh.Ground(b.district.Nodes[place.Node]))
		if b.Roadsides[place.ID] = at; len(place.Roles) > 0 {
			b.claim(FurnitureProp, 0.8, at)
			b.World.Pools.Disc(lamplight(0.9), at, 9, 10)
		}
	}
	for _, spot := range b.fixtures(district.Lamp) {
		b.lamp(spot[0], lamps)
	}
	for _, spot := range b.fixtures(district.Bench) {
		b.bench(spot[0])
	}
	stops := b.fixtures(district.BusStop)
	for _, spot := range stops {
		b.busStop(spot[0])
	}
	b.signJunctions()
	for _, r := range b.site.roads {
		if r.Class == district.Highway || r.Class == district.Railway || r.Class == district.Stream {
			continue
		}
		edge := beside(r.line, r.half+0.55+min(r.verges[1], 0.1))
		for at := range along(edge, 6, 31) {
			if use := b.use.at(mesh.PointOf(at)); (r.Class != district.Trail || use == parkland) && (r.driven || use != woodland) {
				b.lamp(at, lamps)
			}
		}
		for at := range along(beside(r.line, -r.half-1.1), 24, 55) {
			if use := b.use.at(mesh.PointOf(at)); !r.driven && (use == parkland || diceAt(at).chance(0.2)) {
				b.bench(at)
			}
		}
		for at := range along(edge, 70, 420) {
			if r.Class == district.Main && len(stops) == 0 {
				b.busStop(at)
			}
		}
		b.parkCars(r)
	}
}

// facing returns the way from a point to the nearest road.
func (b *builder) facing(at vec) (way vec, r roadStretch) {
	least := float32(farAway)
	way = mesh.Bearing(0)
	for _, s := range b.site.stretches.near(at) {
		if far := s.distance(at); far-s.half < least && far > 0.01 {
			way, r, least = s.nearest(at).Sub(at).Normalize(), s, far-s.half
		}
	}
	return way, r
}

// stand reports whether there is room for a thing beside the road, and takes it.
func (b *builder) stand(at vec, radius float32) bool {
	return b.isFurnished(at) && b.site.offCarriageway(at, nil) > 0.2 && b.claim(FurnitureProp, radius, at)
}

// light adds a glowing globe and its halo.
func (b *builder) light(at vec, radius float32) {
	b.meshAt(render.Solid, render.Near, at).Lathe(flame, at, 6, mgl32.Vec2{0, -radius}, mgl32.Vec2{radius, -radius / 3}, mgl32.Vec2{radius, radius / 2}, mgl32.Vec2{0, radius})
	ranges := render.Always
	if radius < 0.1 {
		ranges = nearby
	}
	b.meshAt(render.Halo, ranges, at).Card(mesh.Paint{Color: mesh.RGB(0xffb868)}, at, 9*radius, 0)
}

func (b *builder) lamp(at vec, lamps grid[vec]) {
	const apart = 17
	if slices.ContainsFunc(lamps.near(at), func(other vec) bool { return other.Sub(at).Len() < apart }) || !b.stand(at, 0.12) {
		return
	}
	lamps.add(at, apart, at)
	m := b.meshAt(render.Solid, nearby, at)
	way, r := b.facing(at)
	type v = mgl32.Vec2
	if r.road == nil || r.Class != district.Main {
		m.Lathe(iron, at, 6, v{0.11, 0}, v{0.09, 0.9}, v{0.05, 1.05}, v{0.035, 3.95}, v{0.13, 4.1})
		m.Lathe(iron, at, 6, v{0, 4.46}, v{0.32, 4.46}, v{0.32, 4.46}, v{0.06, 4.68}, v{0, 4.85})
		b.light(raised(at, 4.3), 0.2)
		b.World.Pools.Disc(lamplight(1), at.Add(way), 19, 12)
		return
	}
	head := raised(at.Add(way.Mul(1.8)), 7.5)
	m.Rod(iron, at, raised(at, 7), 6, 0.1, 0.055)
	m.Rod(iron, raised(at, 6.95), head, 4, 0.05, 0.04)
	m.Box(iron, head, way, vec{0.8, 0.12, 0.32})
	b.light(raised(head, 7.42), 0.2)
	b.World.Pools.Disc(lamplight(1), raised(head, 0), 24, 12)
}

func (b *builder) bench(at vec) {
	if !b.stand(at, 0.6) {
		return
	}
	way, _ := b.facing(at)
	seat(b.meshAt(render.Solid, render.Near, at), at, way)
	b.World.Pools.Disc(shelter(0.5), at, 1.5, 6)
}

func seat(m *mesh.Mesh, at, way vec) {
	wood := timber
	wood.Color = mesh.RGB(0x74502e)
	m.Box(wood, raised(at, 0.42), way, vec{0.45, 0.05, 1.7})
	m.Box(wood, raised(at.Sub(way.Mul(0.25)), 0.58), way, vec{0.05, 0.3, 1.7})
	for _, side := range []float32{-0.7, 0.7} {
		leg := at.Add(rightOf(way).Mul(side))
		m.Box(iron, leg, way, vec{0.4, 0.42, 0.05})
		m.Box(iron, leg.Sub(way.Mul(0.29)), way, vec{0.05, 0.86, 0.05})
	}
}

// busStop moves to the kerb, since a map may have it on the road.
func (b *builder) busStop(at vec) {
	r, found := b.site.kerbside(at)
	if !found {
		return
	}
	out := rightOf(r.way())
	if at.Sub(r.a).Dot(out) < 0 {
		out = out.Mul(-1)
	}
	kerb := r.nearest(at).Add(out.Mul(r.half + 0.5))
	m, red := b.meshAt(render.Solid, nearby, kerb), mesh.Paint{Color: mesh.RGB(0xa02820), Detail: [4]uint8{3, 120}}
	if pole := kerb.Add(r.way().Mul(3)); b.stand(pole, 0.1) {
		m.Rod(red, pole, raised(pole, 2.9), 5, 0.04, 0.04)
		m.Box(red, raised(pole, 2.35), out, vec{0.5, 0.55, 0.1})
		m.Box(mesh.Paint{Color: mesh.RGB(0xd8d4c8), Detail: [4]uint8{8}}, raised(pole, 1.4), out, vec{0.42, 0.6, 0.1})
	}
	if hut := kerb.Add(out.Mul(1.5)); b.stand(hut, 1.5) {
		balcony(m, iron, raised(hut.Add(out.Mul(0.7)), 2.35), rightOf(out), vec{3.2, 0.1, 1.5})
		m.Box(glass, raised(hut.Add(out.Mul(0.6)), 0.15), out, vec{0.05, 2.2, 3})
		m.Box(mesh.Paint{Color: mesh.RGB(0xf0d8a8), Detail: [4]uint8{30}}, raised(hut.Add(r.way().Mul(1.5)), 0.35), out, vec{1.1, 1.8, 0.1})
		m.Box(iron, hut.Add(r.way().Mul(1.5)), out, vec{1.25, 2.35, 0.07})
		seat(m, hut.Add(out.Mul(0.2)), out.Mul(-1))
		b.World.Pools.Disc(lamplight(0.8), hut, 5, 8)
	}
}
