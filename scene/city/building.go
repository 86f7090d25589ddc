package city

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	usualBayWidth = 3.1
	// narrowestBay is the shortest wall that has a window.
	narrowestBay = 2.4
)

func (b *builder) raiseBuildings() {
	// All heights are needed first, since a wall has no windows where a neighbour covers it.
	designs := make([]design, len(b.district.Buildings))
	for i := range designs {
		d := b.site.designOf(&b.district.Buildings[i], b.district.Origin.Lat)
		designs[i] = d
		b.Skyline.heights[d.Building] = d.top + d.roofRise + 1
	}
	for _, d := range designs {
		if d.InParts {
			continue
		}
		seed := uint8(d.dice.Uint32())
		b.raiseInFull(&d, seed)
		b.raiseForDistance(d, seed)
	}
}

func (b *builder) raiseInFull(d *design, seed uint8) {
	front := b.frontOf(d)
	walls := b.meshAt(render.Wall, nearby, d.bounds.centre)
	furnished := b.isFurnished(d.bounds.centre)
	for i, ring := range d.rings {
		isOuter := i == 0
		for wall := range sidesOf(ring) {
			isFront := wall == front
			b.addWall(walls, d, wall, seed, isFront)
			if isOuter && furnished && wall.length() > narrowestBay {
				b.decorateWall(d, wall, isFront)
			}
			if d.base <= 0 && wall.length() >= 0.3 {
				b.paveUpToWall(d, wall)
				b.shadeFootOfWall(d, wall)
			}
		}
	}
	b.addRoof(d, nearby)
}

// raiseForDistance builds a lighter copy, with a simpler outline and no trimmings.
func (b *builder) raiseForDistance(d design, seed uint8) {
	d.rings = d.simplifiedRings()
	ranges := render.Far
	remote := !b.district.Area.Grow(2 * furnishedMargin).Contains(d.Outline[0][0])
	if d.facade == render.GarageFacade || d.facade == render.VillaFacade && remote {
		ranges = render.FarIfFine
	}
	walls := b.meshAt(render.Wall, ranges, d.bounds.centre)
	for wall := range sidesOf(d.rings...) {
		b.addWall(walls, &d, wall, seed, false)
	}
	b.addRoof(&d, ranges)
}

func (d *design) simplifiedRings() [][]vec {
	if !d.hasCourtyard() && d.bounds.shareCoveredBy(d.outer()) > 0.82 {
		return [][]vec{d.bounds.ring()}
	}
	simpler := withoutSlivers(d.outer(), 1)
	if len(simpler) < 3 || isTangled(simpler) {
		return d.rings
	}
	return append([][]vec{simpler}, d.rings[1:]...)
}

// frontOf returns the wall that best faces a street, or with none near, the longest. It is zero if no wall has room for a door.
func (b *builder) frontOf(d *design) segment {
	const narrowestFront = 2.6
	street, found := b.site.nearestStreet(d.bounds.centre)
	var front segment
	leastCost := float32(math.MaxFloat32)
	for wall := range sidesOf(d.outer()) {
		cost := -wall.length()
		if found {
			cost = street.distance(wall.middle().Add(wall.right().Mul(2)))
		}
		if wall.length() > narrowestFront && cost < leastCost && b.isExposed(wall) {
			front = wall
			leastCost = cost
		}
	}
	return front
}

// neighbourOf returns the building that a wall stands against, or nil.
func (b *builder) neighbourOf(wall segment) *district.Building {
	justOutside := wall.middle().Add(wall.right().Mul(0.6))
	return b.site.buildingAt(justOutside, 0)
}

func (b *builder) isExposed(wall segment) bool { return b.neighbourOf(wall) == nil }

// baysOf counts the columns of windows in a wall.
func baysOf(wall segment) int { return max(int(math.Round(float64(wall.length()/usualBayWidth))), 1) }

// doorBayOf is the middle bay, within what a byte can count.
func doorBayOf(wall segment) int { return min(baysOf(wall)/2, 200) }

// footOfBay returns the middle of a bay, on the ground.
func footOfBay(wall segment, bay int) vec {
	return wall.at((float32(bay) + 0.5) / float32(baysOf(wall)))
}

// addWall adds one face, on which the shader draws a whole number of bays and storeys.
func (b *builder) addWall(m *mesh.Mesh, d *design, wall segment, seed uint8, isFront bool) {
	if wall.length() < 0.01 || d.top == d.base {
		return
	}
	paint := render.WallPaint{Color: d.wall.Color, Material: d.wall.Material, Facade: d.facade, Seed: seed}
	if wall.length() < narrowestBay || b.isPartyWall(d, wall) {
		paint.Facade = render.BlindFacade
	}
	// Each wall counts its bays from a different number, so that different windows are lit.
	firstBay := float32(int(mesh.BearingOf(wall.direction())*9+30) * 4)
	if isFront && d.base == 0 {
		firstBay = 0
		paint.DoorBay = uint8(doorBayOf(wall) + 1)
	}
	fromUV := mgl32.Vec2{firstBay, 0}
	toUV := mgl32.Vec2{firstBay + float32(baysOf(wall)), float32(d.storeys)}
	m.Quad(paint.Pack(), wall.upright(d.base, d.top), wall.right(), fromUV, toUV)
}

// isPartyWall reports whether a neighbour covers a wall to within two storeys of its top.
func (b *builder) isPartyWall(d *design, wall segment) bool {
	if d.facade == render.GarageFacade || d.Part {
		return false
	}
	return b.Skyline.heights[b.neighbourOf(wall)] > max(d.top-2*storeyHeight, 0)
}

// paveUpToWall leaves no grass in a close-built town.
func (b *builder) paveUpToWall(d *design, wall segment) {
	if d.facade != render.TownFacade || !b.isExposed(wall) {
		return
	}
	outward := wall.right().Mul(9)
	overshoot := wall.direction().Mul(3)
	from := wall.from.Sub(overshoot)
	to := wall.to.Add(overshoot)
	b.land[apronLayer].Level(onLayer(paving, apronLayer).Pack(), from, from.Add(outward), to.Add(outward), to)
}

// shadeFootOfWall darkens a band of ground along a wall, and a disc at its corner.
func (b *builder) shadeFootOfWall(d *design, wall segment) {
	m := &b.World.LightMap
	paint := shelter(0.62)
	reach := min(1.5+d.top/4, 7)
	outward := wall.right().Mul(reach)
	full, faded := mgl32.Vec2{}, mgl32.Vec2{1, 0}
	m.Join(
		m.Add(wall.from, mesh.Up, full, paint),
		m.Add(wall.to, mesh.Up, full, paint),
		m.Add(wall.to.Add(outward), mesh.Up, faded, paint),
		m.Add(wall.from.Add(outward), mesh.Up, faded, paint),
	)
	m.Disc(paint, wall.from, reach, 8)
}
