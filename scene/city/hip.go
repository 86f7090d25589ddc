package city

import (
	"slices"

	"stiny/scene/mesh"
)

// addHipRoof covers a level ring with slopes that rise from every side. It adds nothing and returns false for a ring that is too
// intricate, too tangled to begin, or that the slopes would leave much of bare.
func addHipRoof(m *mesh.Mesh, wallTop []vec, tiles mesh.Paint, pitch float32, withFascia bool) bool {
	const mostCorners, mostBare = 40, 0.2
	ring := withoutSlivers(wallTop, 0.3)
	if len(ring) < 3 || len(ring) > mostCorners {
		return false
	}
	eaves := inset(ring, -eavesOverhang, pitch)
	if isTangled(eaves) {
		return false
	}
	above := func(p vec) vec { return mesh.Raised(p, fasciaHeight) }
	var slopes mesh.Mesh
	flatTop := addSlopes(&slopes, raisedLine(eaves, fasciaHeight), tiles, pitch)
	isFullHeight := len(flatTop) < 3 || flatTop[0].Y() > eaves[0].Y()+0.8*pitch*deepestSlope
	if !isFullHeight && mesh.Area(flatTop) > mostBare*mesh.Area(ring) {
		return false
	}
	m.Merge(&slopes)
	if withFascia {
		addUnderside(m, timber, [][]vec{eaves}, eaves[0].Y())
		for edge := range sidesOf(eaves) {
			m.Face(timber, edge.from, edge.to, above(edge.to), above(edge.from))
		}
	}
	if len(flatTop) >= 3 {
		m.Polygon(tiles.WithColor(tiles.Color.Shade(0.8)), flatTop)
	}
	return true
}

// slope is one plane of a roof. Its left and right edges run up from the ends of its eaves.
type slope struct {
	left, right []vec
}

// endsAt reports whether its upper edge is a side.
func (s *slope) endsAt(side segment) bool {
	isNear := func(edge []vec, p vec) bool { return edge[len(edge)-1].Sub(p).Len() < 2*roofTolerance }
	return isNear(s.left, side.from) && isNear(s.right, side.to)
}

// growSlopes carries the slope under each side of a ring up to the same side of another. A side that has none begins one.
func growSlopes(slopes []slope, ring, upper []vec) []slope {
	earlier := len(slopes)
	for i := range ring {
		from, to := sideOf(ring, i), sideOf(upper, i)
		under := slices.IndexFunc(slopes[:earlier], func(s slope) bool { return s.endsAt(from) })
		if under < 0 {
			under = len(slopes)
			slopes = append(slopes, slope{left: []vec{from.from}, right: []vec{from.to}})
		}
		s := &slopes[under]
		s.left = append(s.left, to.from)
		s.right = append(s.right, to.to)
	}
	return slopes
}

// addTo adds it with no more corners than its outline has.
func (s *slope) addTo(m *mesh.Mesh, tiles mesh.Paint, pitch float32) {
	const straight = 0.002
	outward := segment{from: s.left[0], to: s.right[0]}.right()
	normal := outward.Mul(pitch).Add(mesh.Up).Normalize()
	slices.Reverse(s.left)
	outline := withoutSlivers(slices.Concat(s.right, s.left), straight)
	if len(outline) < 3 {
		return
	}
	first := len(m.Vertices)
	m.Polygon(tiles, outline)
	for i := first; i < len(m.Vertices); i++ {
		m.Vertices[i].Normal = normal
	}
}

// roofTolerance is the size of what a roof's outline can do without.
const roofTolerance = 0.02

// addSlopes shrinks a ring, lifting it as it goes, and drops each side that shrinks to nothing. It stops at the deepest slope, or where
// the ring would cut itself, and returns what is left uncovered.
func addSlopes(m *mesh.Mesh, ring []vec, tiles mesh.Paint, pitch float32) []vec {
	var slopes []slope
	depthLeft := float32(deepestSlope)
	for len(ring) >= 3 && mesh.Area(ring) > 0.05 && depthLeft > 0.01 {
		wanted := min(depthLeft, depthOfFirstCollapse(ring))
		step := untangledDepth(ring, wanted)
		upper := inset(ring, step, pitch)
		slopes = growSlopes(slopes, ring, upper)
		ring = withoutSlivers(upper, roofTolerance)
		if step != wanted {
			break
		}
		depthLeft -= max(step, roofTolerance)
	}
	for i := range slopes {
		slopes[i].addTo(m, tiles, pitch)
	}
	return ring
}

// untangledDepth shortens an inset until it no longer tangles the ring.
func untangledDepth(ring []vec, depth float32) float32 {
	// At exactly its depth, a collapsing side could seem to cross its neighbours.
	for isTangled(inset(ring, depth*0.99, 0)) {
		depth *= 0.8
		if depth < 0.05 {
			return 0
		}
	}
	return depth
}

// depthOfFirstCollapse is the inset at which a side first shrinks to nothing.
func depthOfFirstCollapse(ring []vec) float32 {
	first := float32(deepestSlope)
	for i := range ring {
		side := sideOf(ring, i)
		next := (i + 1) % len(ring)
		closingSpeed := cornerVelocity(ring, i).Sub(cornerVelocity(ring, next)).Dot(side.direction())
		if closingSpeed > 1e-4 {
			first = min(first, side.length()/closingSpeed)
		}
	}
	return first
}
