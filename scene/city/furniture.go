package city

import (
	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// furnishStreets sets what the map has, and then what a street would have.
func (b *builder) furnishStreets() {
	b.reserveLandmarks()
	for _, at := range b.fixtureSpots(district.Lamp) {
		b.addStreetLamp(at)
	}
	for _, at := range b.fixtureSpots(district.Bench) {
		b.addBench(at)
	}
	mappedStops := b.fixtureSpots(district.BusStop)
	for _, at := range mappedStops {
		b.addBusStop(at)
	}
	b.signJunctions()
	for _, r := range b.site.roads {
		if r.Class == district.Highway || !r.carriesPeople() {
			continue
		}
		b.guessLamps(r)
		b.guessBenches(r)
		if len(mappedStops) == 0 {
			b.guessBusStops(r)
		}
		b.parkCars(r)
	}
	for _, mapped := range b.district.Roads {
		if r := roadOf(mapped); r.carriesPeople() && r.Level == district.OnGround && !r.Bridge {
			b.lightLane(r)
		}
	}
}

// furnitureLine runs just beyond a road's right edge.
func (r *road) furnitureLine() []vec {
	return beside(r.line, r.HalfWidth+0.55+min(r.Section.Pavements.Right, 0.1))
}

func (b *builder) guessLamps(r *road) {
	for at := range along(r.furnitureLine(), spacing{first: 6, step: 31}) {
		use := b.landUse.at(at)
		trailOutsidePark := r.Class == district.Trail && use != parkland
		pathInWoods := !r.Driven && use == woodland
		if !trailOutsidePark && !pathInWoods {
			b.addStreetLamp(at)
		}
	}
}

func (b *builder) guessBenches(r *road) {
	if r.Driven {
		return
	}
	leftEdge := beside(r.line, -r.HalfWidth-1.1)
	for at := range along(leftEdge, spacing{first: 24, step: 55}) {
		if b.landUse.at(at) == parkland || diceAt(at).chance(0.2) {
			b.addBench(at)
		}
	}
}

func (b *builder) guessBusStops(r *road) {
	if r.Class != district.Main {
		return
	}
	for at := range along(r.furnitureLine(), spacing{first: 70, step: 420}) {
		b.addBusStop(at)
	}
}

// claimBesideRoad takes the room for a piece of street furniture, and reports whether it could.
func (b *builder) claimBesideRoad(at vec, radius float32) bool {
	if !b.isFurnished(at) || b.site.distanceToCarriageway(at) <= 0.2 {
		return false
	}
	return b.claim(FurnitureProp, radius, at)
}

// isLevel reports whether the earth around a spot stays within a footing of its height.
func (b *builder) isLevel(at vec, radius float32) bool {
	return b.Land.Slope(b.Land.OnEarth(at)).Len()*radius <= footing
}

func (b *builder) addBench(at vec) {
	if !b.isLevel(at, 0.8) || !b.claimBesideRoad(at, 0.6) {
		return
	}
	facing, _ := b.site.towardRoad(at)
	addSeat(b.MeshAt(render.Solid, render.Near, at), b.Land.OnEarth(at), facing)
	b.World.LightMap.Disc(shelter(0.5), at, 1.5, 6)
}

var benchWood = render.Matte(material.Planks, mesh.RGB(0x74502e))

func addSeat(m *mesh.Mesh, at, facing vec) {
	const seatHeight, length = 0.42, 1.7
	back := at.Sub(facing.Mul(0.25))
	m.Box(benchWood, mesh.Raised(at, seatHeight), facing, vec{0.45, 0.05, length})
	m.Box(benchWood, mesh.Raised(back, 0.58), facing, vec{0.05, 0.3, length})
	for _, offset := range []float32{-0.7, 0.7} {
		leg := mesh.Raised(at, -footing).Add(rightOf(facing).Mul(offset))
		backPost := leg.Sub(facing.Mul(0.29))
		m.Box(iron, leg, facing, vec{0.4, footing + seatHeight, 0.05})
		m.Box(iron, backPost, facing, vec{0.05, footing + 0.86, 0.05})
	}
}

var (
	busStopRed = render.SolidPaint{Color: mesh.RGB(0xa02820), Glow: 3, Gloss: 120}.Pack()
	timetable  = render.SolidPaint{Color: mesh.RGB(0xd8d4c8), Glow: 8}.Pack()
	litPoster  = render.SolidPaint{Color: mesh.RGB(0xf0d8a8), Glow: 30}.Pack()
)

// addBusStop moves to the kerb, since a map may have it on the road.
func (b *builder) addBusStop(at vec) {
	street, found := b.site.nearestStreet(at)
	if !found {
		return
	}
	outward := street.right()
	if at.Sub(street.from).Dot(outward) < 0 {
		outward = outward.Mul(-1)
	}
	kerb := street.nearest(at).Add(outward.Mul(street.road.HalfWidth + 0.5))
	m := b.MeshAt(render.Solid, nearby, kerb)

	pole := kerb.Add(street.direction().Mul(3))
	if b.claimBesideRoad(pole, 0.1) {
		pole = b.Land.OnEarth(pole)
		m.Rod(busStopRed, mesh.Raised(pole, -footing), mesh.Raised(pole, 2.9), 5, 0.04, 0.04)
		m.Box(busStopRed, mesh.Raised(pole, 2.35), outward, vec{0.5, 0.55, 0.1})
		m.Box(timetable, mesh.Raised(pole, 1.4), outward, vec{0.42, 0.6, 0.1})
	}
	hut := kerb.Add(outward.Mul(1.5))
	if b.isLevel(hut, 1.5) && b.claimBesideRoad(hut, 1.5) {
		hut = b.Land.OnEarth(hut)
		addBusShelter(m, hut, street.direction(), outward)
		b.AddLamp(smallLamp.at(mesh.Raised(hut, 2.1)))
	}
}

func addBusShelter(m *mesh.Mesh, at, alongStreet, outward vec) {
	const height = 2.35
	backOfRoof := mesh.Raised(at.Add(outward.Mul(0.7)), height)
	backWall := mesh.Raised(at.Add(outward.Mul(0.6)), -footing)
	endWall := at.Add(alongStreet.Mul(1.5))
	addLedge(m, iron, backOfRoof, rightOf(outward), vec{3.2, 0.1, 1.5})
	m.Box(glass, backWall, outward, vec{0.05, footing + height, 3})
	m.Box(litPoster, mesh.Raised(endWall, 0.35), outward, vec{1.1, 1.8, 0.1})
	m.Box(iron, mesh.Raised(endWall, -footing), outward, vec{1.25, footing + height, 0.07})
	addSeat(m, at.Add(outward.Mul(0.2)), outward.Mul(-1))
}
