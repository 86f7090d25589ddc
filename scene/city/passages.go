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

// passage is the room that one way takes out of one building. Passages overlap where ways bend or branch.
type passage struct {
	way *way
	opening
	// ends are the outlines of its start and its end, anticlockwise to someone who walks ahead.
	ends   [2][]vec
	hollow mesh.Convex
}

// makeWay fits a building to the ways that come near it, and finds its passages.
func (s *site) makeWay(d *design) {
	const eavesReach = eavesOverhang + 2*bodyClearance
	var crossing []*way
	for _, w := range s.ways.around(d.outer()) {
		_, highest := w.floorRange()
		isUnder := highest+leastHeadroom < d.bottom
		if isUnder || !w.reachesDepth(d.rings, -eavesReach) {
			continue
		}
		crosses := w.reachesDepth(d.rings, w.leastDepth())
		if crosses {
			crossing = append(crossing, w)
		}
		hasEaves := d.roofShape != district.Flat || d.facade == render.TownFacade
		if crosses || w.isRoute && hasEaves {
			d.fitAround(w)
		}
	}
	for _, w := range crossing {
		lowest, _ := w.floorRange()
		if lowest < d.top && d.Use != district.Canopy {
			d.passages = append(d.passages, d.passageOf(w))
		}
	}
}

// leastDepth is how far into a building a way has to come to need a passage. A road that nobody walks may brush a wall.
func (w *way) leastDepth() float32 {
	if w.isRoute {
		return -bodyClearance
	}
	return bodyClearance
}

func (d *design) passageOf(w *way) passage {
	const largestShare, lintelHeight = 0.6, 0.4
	_, highest := w.floorRange()
	// A gate tower keeps its legs, however wide the road is.
	across := rectangleAlong(d.outer(), w.direction())
	p := passage{way: w, opening: opening{
		halfWidth: min(w.halfWidth, max(across.halfWidth*largestShare, routeHalfWidth)),
		height:    min(w.height, d.top-lintelHeight-highest),
	}}
	section := p.section(d.facade == render.TownFacade || d.facade == render.VillaFacade)
	shares := [2]float32{-p.overrun(d, 0) / w.length(), 1 + p.overrun(d, 1)/w.length()}
	for end, share := range shares {
		middle := w.floor.at(share)
		for _, corner := range section {
			p.ends[end] = append(p.ends[end], raised(middle.Add(w.right().Mul(corner.X())), corner.Y()))
		}
	}
	p.hollow = mesh.Convex{
		{At: p.ends[0][0], Normal: w.direction().Mul(-1)},
		{At: p.ends[1][0], Normal: w.direction()},
	}
	for _, side := range p.sides() {
		p.hollow = append(p.hollow, mesh.PlaneOf(side[2], side[1], side[0]))
	}
	return p
}

// overrun is how far the passage runs on beyond the way's start, which is end 0, or its end, which is 1.
func (p passage) overrun(d *design, end int) float32 {
	const recessDepth, overlap = 0.6, 0.02
	joint := p.way.joints[end]
	switch {
	case joint.isDeadEnd:
		return recessDepth
	case depthIn(d.rings, p.way.at(float32(end))) > p.way.leastDepth():
		return joint.mitre*p.halfWidth + overlap
	default:
		// It has come out, but a wall that it crosses at a slant may still be beside it.
		return p.halfWidth
	}
}

// section returns the outline across a passage, to the right of and above the middle of its floor, anticlockwise.
func (p passage) section(arched bool) []mgl32.Vec2 {
	const archSides = 8
	// The earth may fall away to one side, but a deck is level.
	var depth float32 = 1.5
	if p.way.level != district.OnGround {
		depth = footing
	}
	outline := []mgl32.Vec2{{-p.halfWidth, -depth}, {p.halfWidth, -depth}}
	if !arched {
		return append(outline, mgl32.Vec2{p.halfWidth, p.height}, mgl32.Vec2{-p.halfWidth, p.height})
	}
	rise := min(0.75*p.halfWidth, 0.36*p.height)
	for corner := range archSides + 1 {
		sin, cos := math.Sincos(math.Pi * float64(corner) / archSides)
		outline = append(outline, mgl32.Vec2{p.halfWidth * float32(cos), p.height - rise + rise*float32(sin)})
	}
	return outline
}

// sides returns the faces of the floor, the walls and the ceiling, which look inward.
func (p passage) sides() [][]vec {
	start, end := p.ends[0], p.ends[1]
	sides := make([][]vec, len(start))
	for i := range sides {
		next := (i + 1) % len(start)
		sides[i] = []vec{start[i], start[next], end[next], end[i]}
	}
	return sides
}

func hollowsOf(passages []passage) []mesh.Convex {
	var hollows []mesh.Convex
	for _, p := range passages {
		hollows = append(hollows, p.hollow)
	}
	return hollows
}

// All passages share their paints, so that nothing flickers where those of two buildings lie in one plane.
var (
	passagePlaster = render.Matte(material.Limewash, mesh.RGB(0xa89c88))
	passageDoor    = render.Matte(material.Planks, mesh.RGB(0x5c4028))
)

// finishPassages gives a building's passages walls, a ceiling, paving and light.
func (b *builder) finishPassages(d *design) {
	if len(d.passages) == 0 {
		return
	}
	hollows := hollowsOf(d.passages)
	var lining mesh.Mesh
	for i, p := range d.passages {
		others := slices.Delete(slices.Clone(hollows), i, i+1)
		lining.Merge(p.lining().Outside(others))
		b.lightPassage(d, p)
		if p.way.level == district.OnGround && depthIn(d.rings, p.way.middle()) > -p.way.length()/2 {
			b.layBand(onLayer(paving, yardLayer), p.way.segment, 2*p.halfWidth)
		}
	}
	m := b.MeshAt(render.Solid, nearby, d.bounds.centre)
	for _, column := range d.columns() {
		m.Merge(lining.Inside(column))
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
			column = append(column, mesh.Plane{At: side.from.Add(side.right().Mul(overlap)), Normal: side.right()})
		}
		columns = append(columns, column)
	}
	return columns
}

// lightPassage hangs lamps from the ceiling, away from the mouths and from each other.
func (b *builder) lightPassage(d *design, p passage) {
	const leastDepth, leastGap = 1.2, 7
	for _, onFloor := range subdivide(p.way.floor.line(), 1) {
		at := onPlan(onFloor)
		if depthIn(d.rings, at) < leastDepth {
			continue
		}
		b.World.LightMap.Disc(shelter(0.8), at, p.halfWidth+2, 8)
		globe := raised(onFloor, p.height-0.3)
		tooClose := func(other vec) bool { return other.Sub(globe).Len() < leastGap }
		isUnderground := globe.Y() < b.Land.Height(at)
		hasRoom := !isUnderground && globe.Y() > d.bottom && !b.site.isInTheWay(raised(globe, 0.2), 0)
		if !hasRoom || slices.ContainsFunc(b.passageLamps.near(at), tooClose) {
			continue
		}
		b.passageLamps.add(globe, leastGap, at)
		b.MeshAt(render.Solid, render.Near, at).Rod(iron, globe, raised(globe, 0.8), 3, 0.015, 0.015)
		b.addGlobe(globe, smallGlobeRadius, render.Near)
		b.AddLamp(smallLamp.at(raised(globe, -0.2)))
	}
}

// addPillars makes an arcade of a wall that a passage runs along, with a pillar at the start of each bay.
func (b *builder) addPillars(d *design, bays []bay) {
	const side, leastCosine = 0.45, 0.7
	for _, bay := range bays {
		at := bay.from.Add(bay.direction().Sub(bay.right()).Mul(side/2 + 0.01))
		foot := b.Land.OnEarth(at)
		top := foot.Y()
		for _, p := range d.passages {
			runsAlong := mgl32.Abs(p.way.direction().Dot(bay.direction())) > leastCosine
			if runsAlong && p.hollow.Contains(raised(foot, 1)) {
				top = max(top, p.way.floorNear(at)+p.height)
			}
		}
		if top > foot.Y() && b.site.distanceToRoute(at) > side/2+bodyClearance && b.site.distanceToCarriageway(at) > 0 {
			foot = raised(foot, -footing)
			b.MeshAt(render.Solid, nearby, at).Box(d.stone(), foot, bay.direction(), vec{side, top - foot.Y(), side})
		}
	}
}
