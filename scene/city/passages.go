package city

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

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
		reach := float32(eavesReach)
		if !w.isRoute {
			reach = eavesOverhang + w.halfWidth
		}
		if isUnder || !w.reachesDepth(d.rings, -reach) {
			continue
		}
		crosses := w.reachesDepth(d.rings, w.leastDepth())
		if crosses {
			crossing = append(crossing, w)
		}
		hasEaves := d.roofShape != district.Flat || d.facade == render.TownFacade
		if crosses || hasEaves && (w.isRoute || w.level == district.OnGround) {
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
	section := p.section(d.facade != render.SlabFacade && d.facade != render.GarageFacade)
	shares := [2]float32{-p.overrun(d, 0) / w.length(), 1 + p.overrun(d, 1)/w.length()}
	for end, share := range shares {
		middle := w.floor.at(share)
		for _, corner := range section {
			p.ends[end] = append(p.ends[end], mesh.Raised(middle.Add(w.right().Mul(corner.X())), corner.Y()))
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
