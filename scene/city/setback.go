package city

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

const (
	// wallClearance is how far from a route a wall is put when it is set back.
	wallClearance = bodyClearance + 0.15
	// largestSetback is too little to be noticed. A route that runs deeper gets a passage.
	largestSetback = 1.1
)

// setBack moves walls and corners a little where a route only brushes them, as the outline of a square does.
func (s *site) setBack(rings [][]vec) [][]vec {
	routes := slices.DeleteFunc(s.ways.around(rings[0]), func(w *way) bool {
		return !w.isRoute || w.level.IsTunnel() || !w.reachesDepth(rings, -wallClearance)
	})
	if len(routes) == 0 {
		return rings
	}
	for r, ring := range rings {
		moved := slices.Clone(ring)
		for _, route := range routes {
			for i := range moved {
				setBackWall(moved, i, route.segment)
			}
		}
		for _, route := range routes {
			for i := range moved {
				setBackCorner(moved, i, route.segment)
			}
		}
		keepsShape := mesh.Area(moved)/mesh.Area(ring) > 0.5 && !crossesItself(moved)
		if keepsShape {
			rings[r] = moved
		}
	}
	return rings
}

// setBackWall moves the side that leaves a ring's corner i, if a route runs along it.
func setBackWall(ring []vec, i int, route segment) {
	const leastCosine, leastOverlap = 0.94, 0.2
	wall := sideOf(ring, i)
	if wall.length() < shortestWall || mgl32.Abs(wall.direction().Dot(route.direction())) < leastCosine {
		return
	}
	alongside := segment{from: route.nearest(wall.from), to: route.nearest(wall.to)}
	if alongside.length() < leastOverlap {
		return
	}
	outward := wall.right()
	clearance := min(alongside.from.Sub(wall.from).Dot(outward), alongside.to.Sub(wall.from).Dot(outward))
	setback := wallClearance - clearance
	if setback > 0 && setback < largestSetback {
		ring[i] = wall.from.Sub(outward.Mul(setback))
		ring[(i+1)%len(ring)] = wall.to.Sub(outward.Mul(setback))
	}
}

// setBackCorner moves a ring's corner i, if it juts out at a route.
func setBackCorner(ring []vec, i int, route segment) {
	before, corner, after := mesh.CornerOf(ring, i)
	if route.distance(corner) > largestSetback-wallClearance || mesh.Turn(before, corner, after) <= 0 {
		return
	}
	toHouse := route.right()
	middle := segment{from: before, to: after}.middle()
	if middle.Sub(route.from).Dot(toHouse) < 0 {
		toHouse = toHouse.Mul(-1)
	}
	clearanceOf := func(p vec) float32 { return p.Sub(route.from).Dot(toHouse) }
	isOnlyCorner := min(clearanceOf(before), clearanceOf(after)) > bodyClearance
	if setback := wallClearance - clearanceOf(corner); setback > 0 && isOnlyCorner {
		ring[i] = corner.Add(toHouse.Mul(setback))
	}
}

// partSharedWalls is for maps that pile buildings on each other. Two walls in one plane would flicker, so that of the smaller
// building steps back.
func partSharedWalls(designs []*design) {
	const step, mostSteps = 0.06, 4
	drawn := slices.DeleteFunc(slices.Clone(designs), func(d *design) bool { return d.InParts })
	slices.SortStableFunc(drawn, func(p, q *design) int { return cmp.Compare(q.bounds.area(), p.bounds.area()) })
	larger := grid[*design]{}
	for _, d := range drawn {
		ring := d.outer()
		others := slices.DeleteFunc(larger.around(ring), func(other *design) bool { return other.base >= d.top || d.base >= other.top })
		for i := range ring {
			sharesIt := func(other *design) bool { return other.hasWallAlong(sideOf(ring, i), step*0.8) }
			for steps := 0; steps < mostSteps && slices.ContainsFunc(others, sharesIt); steps++ {
				inward := sideOf(ring, i).right().Mul(-step)
				next := (i + 1) % len(ring)
				ring[i] = ring[i].Add(inward)
				ring[next] = ring[next].Add(inward)
			}
		}
		larger.add(d, 0, ring...)
	}
}

// hasWallAlong reports whether a wall of the building faces the same way as another, and passes within a distance of its middle.
func (d *design) hasWallAlong(wall segment, within float32) bool {
	const shortest, leastCosine = 0.5, 0.999
	if wall.length() < shortest {
		return false
	}
	middle := wall.middle()
	for own := range sidesOf(d.outer()) {
		if own.distance(middle) < within && own.direction().Dot(wall.direction()) > leastCosine {
			return true
		}
	}
	return false
}
