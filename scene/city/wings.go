package city

import (
	"stiny/scene/mesh"
)

// addWingRoofs is for what no hip roof can cover, such as a block with courtyards. Each wall gets a roof of its own, as deep as the
// building is there, and these run into each other. What they leave bare is level.
func addWingRoofs(m *mesh.Mesh, d *design, isNearby bool) {
	var tolerance, shortest float32 = 0.35, 2.5
	if !isNearby {
		tolerance, shortest = 1.5, 14
	}
	for _, ring := range d.rings {
		ring = withoutSlivers(ring, tolerance)
		for i := range ring {
			if len(ring) >= 3 && sideOf(ring, i).length() >= shortest {
				addWing(m, d, ring, i)
			}
		}
	}
	// It goes last, so that what the wings hide of it is not shaded.
	level := d.roof
	level.Color = level.Color.Shade(0.8)
	m.Polygon(level.Pack(), d.ringsAtTop()...)
}

// addWing roofs the side that leaves a ring's corner i.
func addWing(m *mesh.Mesh, d *design, ring []vec, i int) {
	const pitch, shallowest = 0.95, 2
	wall := sideOf(ring, i)
	inward := wall.right().Mul(-1)
	thicknessAt := func(share float32) float32 { return d.thicknessBehind(wall.at(share), inward) }
	depth := min(thicknessAt(0.15), thicknessAt(0.5), thicknessAt(0.85))
	for ; depth >= shallowest; depth *= 0.75 {
		start := wingEndOf(ring, i, wall.direction(), inward, depth)
		end := wingEndOf(ring, (i+1)%len(ring), wall.direction().Mul(-1), inward, depth)
		isInside := func(p vec) bool { return depthIn(d.rings, p) > -0.4 }
		if end.ridge.Sub(start.ridge).Dot(wall.direction()) < 0 || !isInside(start.back) || !isInside(end.back) {
			continue
		}
		rise := min(pitch*depth/2, d.roofRise)
		low := func(p vec) vec { return mesh.AtHeight(p, d.top) }
		high := func(p vec) vec { return mesh.AtHeight(p, d.top+rise) }
		m.Face(d.roof.Pack(), low(wall.from), low(wall.to), high(end.ridge), high(start.ridge))
		m.Face(d.roof.Pack(), low(end.back), low(start.back), high(start.ridge), high(end.ridge))
		m.Face(d.roof.Pack(), low(start.back), low(wall.from), high(start.ridge))
		m.Face(d.roof.Pack(), low(wall.to), low(end.back), high(end.ridge))
		return
	}
}

// wingEnd is where a wing's ridge and its back edge end, on the plan.
type wingEnd struct {
	ridge, back vec
}

// wingEndOf mitres a wing to the next one at a ring's corner. Along leads from there along the wing's own wall.
func wingEndOf(ring []vec, corner int, along, inward vec, depth float32) wingEnd {
	const sharpest = 2
	// It is 1 at a square corner, 0 where the wall goes on straight, and negative in a nook.
	mitre := min(max(cornerVelocity(ring, corner).Dot(along), -1), sharpest)
	backMitre := mitre
	if mitre > 0 {
		// The back edge runs out to the next wall, or straight back if that leans away.
		backMitre = max((mitre*mitre-1)/(2*mitre), 0)
	}
	return wingEnd{
		ridge: ring[corner].Add(inward.Add(along.Mul(mitre)).Mul(depth / 2)),
		back:  ring[corner].Add(inward.Add(along.Mul(backMitre)).Mul(depth)),
	}
}

// thicknessBehind is how far the building goes on from a point of a wall, up to the depth of a whole roof.
func (d *design) thicknessBehind(onWall, inward vec) float32 {
	const skipped = 0.8
	from := onWall.Add(inward.Mul(skipped))
	to := onWall.Add(inward.Mul(2 * deepestSlope))
	for side := range sidesOf(d.rings...) {
		if mesh.Crosses(from, to, side.from, side.to) {
			before, after := mesh.Turn(side.from, side.to, from), mesh.Turn(side.from, side.to, to)
			to = segment{from: from, to: to}.at(float32(before / (before - after)))
		}
	}
	return to.Sub(onWall).Len()
}
