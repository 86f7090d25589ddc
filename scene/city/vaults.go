package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// All passages share their paints, so that nothing flickers where those of two buildings lie in one plane.
var (
	passagePlaster = render.Matte(material.Limewash, mesh.RGB(0xa89c88))
	dressedStone   = render.Matte(material.Concrete, mesh.RGB(0xa09480))
	passageDoor    = render.Matte(material.Planks, mesh.RGB(0x5c4028))
)

func (b *builder) finishAllPassages(designs []*design) {
	for _, d := range designs {
		b.finishPassages(d)
	}
}

// finishPassages gives a building's passages their paving and their light.
func (b *builder) finishPassages(d *design) {
	for i, p := range d.passages {
		b.lightPassage(d, p, d.hollowsBut(i))
		if p.way.level == district.OnGround && depthIn(d.rings, p.way.middle()) > -p.way.length()/2 {
			b.layBand(onLayer(paving, passageLayer), p.way.segment, 2*p.halfWidth)
		}
	}
}

// hollowsBut returns those of all the passages but one.
func (d *design) hollowsBut(passage int) []mesh.Convex {
	return slices.Delete(hollowsOf(d.passages), passage, passage+1)
}

// linePassages gives a building's passages their walls and their ceiling.
func (b *builder) linePassages(d *design) {
	if len(d.passages) == 0 {
		return
	}
	linings := make([]*mesh.Mesh, len(d.passages))
	for i, p := range d.passages {
		linings[i] = p.lining().Outside(d.hollowsBut(i))
	}
	m := b.MeshAt(render.Solid, nearby, d.bounds.centre)
	for _, column := range d.columns() {
		for _, lining := range linings {
			m.Merge(lining.Inside(column))
		}
	}
}

// lining closes both ends too. A way that stops in a building stops at a door.
func (p passage) lining() *mesh.Mesh {
	m := &mesh.Mesh{}
	for _, side := range p.sides() {
		m.Face(passagePlaster, side...)
	}
	for end, outline := range p.ends {
		paint := passagePlaster
		if p.way.joints[end].isDeadEnd {
			paint = passageDoor
		}
		if end == 0 {
			outline = slices.Clone(outline)
			slices.Reverse(outline)
		}
		m.Face(paint, outline...)
	}
	return m
}

// columns divides the space that a building fills into convex pieces.
func (d *design) columns() []mesh.Convex {
	// The pieces overlap a little, so that no crack opens between them.
	const overlap = 0.003
	var columns []mesh.Convex
	points, indices := mesh.Triangulate(d.rings)
	for triangle := range slices.Chunk(indices, 3) {
		column := mesh.Convex{{At: vec{0, d.top, 0}, Normal: mesh.Up}, {At: vec{0, d.bottom, 0}, Normal: mesh.Up.Mul(-1)}}
		for side := range sidesOf([]vec{points[triangle[0]], points[triangle[1]], points[triangle[2]]}) {
			column = append(column, mesh.Plane{At: side.from, Normal: side.right()})
		}
		columns = append(columns, column.Grown(overlap))
	}
	return columns
}

// lightPassage hangs lamps from the ceiling, away from the mouths and from each other. Where another passage is higher,
// that one has the ceiling.
func (b *builder) lightPassage(d *design, p passage, others []mesh.Convex) {
	const leastDepth, leastGap = 1.2, 7
	for _, onFloor := range subdivide(p.way.floor.line(), 1) {
		at := onPlan(onFloor)
		if depthIn(d.rings, at) < leastDepth {
			continue
		}
		b.World.LightMap.Disc(shelter(0.8), at, p.halfWidth+2, 8)
		if p.way.level == district.OnGround {
			ahead := p.way.direction().Mul(0.6)
			floor := segment{from: at.Sub(ahead), to: at.Add(ahead)}.band(2*p.halfWidth + 1.5)
			b.World.LightMap.Level(underRoof, floor[:]...)
		}
		globe := mesh.Raised(onFloor, p.height-0.3)
		tooClose := func(other vec) bool { return other.Sub(globe).Len() < leastGap }
		isUnderground := globe.Y() < b.Land.Height(at)
		hasRoom := !isUnderground && globe.Y() > d.bottom && !b.site.isInTheWay(globe, 0, 0)
		isHigher := func(other mesh.Convex) bool { return other.Contains(mesh.Raised(onFloor, p.height+0.05)) }
		if !hasRoom || slices.ContainsFunc(others, isHigher) || slices.ContainsFunc(b.passageLamps.near(at), tooClose) {
			continue
		}
		b.passageLamps.add(globe, leastGap, at)
		b.MeshAt(render.Solid, render.Near, at).Rod(iron, globe, mesh.Raised(globe, 0.8), 3, 0.015, 0.015)
		b.addGlobe(globe, smallGlobeRadius, render.Near)
		b.AddLamp(smallLamp.at(mesh.Raised(globe, -0.2)))
	}
}

// framePassages sets a band of dressed stone around each opening in a wall.
func (b *builder) framePassages(d *design, wall segment) {
	const width, projection = 0.28, 0.03
	if len(d.passages) == 0 || !b.isExposed(d, wall) {
		return
	}
	outward := wall.right().Mul(projection)
	corners := segment{from: wall.from.Add(outward), to: wall.to.Add(outward)}.upright(d.bottom, d.top)
	var face mesh.Mesh
	face.Face(dressedStone, corners[:]...)
	hollows := hollowsOf(d.passages)
	for _, p := range d.passages {
		if p.hollow.Meets(corners[:]...) {
			b.MeshAt(render.Solid, render.Near, wall.middle()).Merge(face.Inside(p.hollow.Grown(width)).Outside(hollows))
		}
	}
}

// addPillars makes an arcade of a wall that a passage runs along, with a pillar at the start of each bay.
func (b *builder) addPillars(d *design, bays []bay) {
	const side, leastCosine = 0.45, 0.7
	if len(d.passages) == 0 || d.isAloft() {
		return
	}
	for _, bay := range bays {
		at := bay.from.Add(bay.direction().Sub(bay.right()).Mul(side/2 + 0.01))
		foot := b.Land.OnEarth(at)
		top := foot.Y()
		for _, p := range d.passages {
			runsAlong := mgl32.Abs(p.way.direction().Dot(bay.direction())) > leastCosine
			if runsAlong && p.hollow.Contains(mesh.Raised(foot, 1)) {
				top = max(top, p.way.floorNear(at)+p.height)
			}
		}
		toWalker := min(b.site.distanceToRoute(at), b.site.distanceToWalker(foot))
		if top > foot.Y() && toWalker > side/2+bodyClearance && b.site.distanceToCarriageway(at) > 0 {
			foot = mesh.Raised(foot, -footing)
			b.MeshAt(render.Solid, nearby, at).Box(d.stone(), foot, bay.direction(), vec{side, top - foot.Y(), side})
		}
	}
}
