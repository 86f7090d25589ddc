package city

import (
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// A ring is a closed line. Seen from above, an outline runs anticlockwise, and a courtyard or a hole in it clockwise.

func ringsOf(outline district.Polygon) [][]vec {
	rings := make([][]vec, len(outline))
	for i, ring := range outline {
		rings[i] = mesh.GroundLine(ring)
	}
	return rings
}

// sidesOf yields the sides of closed rings.
func sidesOf(rings ...[]vec) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		for _, ring := range rings {
			for i := range ring {
				if !yield(sideOf(ring, i)) {
					return
				}
			}
		}
	}
}

// sideOf returns the side that leaves a ring's corner i.
func sideOf(ring []vec, i int) segment { return segment{from: ring[i], to: ring[(i+1)%len(ring)]} }

// hullOf returns the convex ring around some points, anticlockwise.
func hullOf(points ...vec) []vec {
	slices.SortFunc(points, func(p, q vec) int { return slices.Compare(p[:], q[:]) })
	var hull []vec
	// One half runs from west to east, and the other back.
	for range 2 {
		first := len(hull)
		for _, p := range points {
			for len(hull) >= first+2 && mesh.Turn(hull[len(hull)-2], hull[len(hull)-1], p) <= 0 {
				hull = hull[:len(hull)-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

// depthIn is how far a point is inside some rings. It is negative outside.
func depthIn(rings [][]vec, p vec) float32 {
	least := float32(math.MaxFloat32)
	for _, ring := range rings {
		before := len(ring) - 1
		for i := range ring {
			if squared := squaredDistanceTo(&ring[before], &ring[i], &p); squared < least {
				least = squared
			}
			before = i
		}
	}
	distance := float32(math.Sqrt(float64(least)))
	if encloses(rings, p) {
		return distance
	}
	return -distance
}

// encloses reports whether a point is inside some rings, as seen from above. It is far quicker than depthIn.
func encloses(rings [][]vec, p vec) bool {
	inside := false
	for _, ring := range rings {
		before := len(ring) - 1
		for i := range ring {
			from, to := &ring[before], &ring[i]
			before = i
			// A ray to the east crosses an odd number of sides from a point inside.
			spansRay := (from[2] > p[2]) != (to[2] > p[2])
			leadsNorth := to[2] < from[2]
			if spansRay && (mesh.Turn(*from, *to, p) > 0) == leadsNorth {
				inside = !inside
			}
		}
	}
	return inside
}

// cornerVelocity is how a corner moves when both its sides move inward at unit speed.
func cornerVelocity(ring []vec, i int) vec {
	before, corner, after := mesh.CornerOf(ring, i)
	firstInward := mesh.Up.Cross(corner.Sub(before)).Normalize()
	secondInward := mesh.Up.Cross(after.Sub(corner)).Normalize()
	return firstInward.Add(secondInward).Mul(1 / max(1+firstInward.Dot(secondInward), 0.05))
}

// inset moves every side of a ring inward by a depth, and up a slope.
func inset(ring []vec, depth, pitch float32) []vec {
	moved := make([]vec, len(ring))
	for i, p := range ring {
		upSlope := cornerVelocity(ring, i).Add(mesh.Up.Mul(pitch))
		moved[i] = p.Add(upSlope.Mul(depth))
	}
	return moved
}

// isTangled reports whether a ring crosses itself, or is inside out.
func isTangled(ring []vec) bool { return crossesItself(ring) || mesh.Area(ring) < 0 }

// crossesItself reports whether any two sides of an outline cross.
func crossesItself(rings ...[]vec) bool {
	sides := slices.Collect(sidesOf(rings...))
	for i, side := range sides {
		for _, earlier := range sides[:i] {
			if mesh.Crosses(side.from, side.to, earlier.from, earlier.to) {
				return true
			}
		}
	}
	return false
}

// withoutSlivers drops corners that stand less than tolerance from the line through their neighbours.
func withoutSlivers(ring []vec, tolerance float32) []vec {
	ring = slices.Clone(ring)
	i := 0
	for i < len(ring) && len(ring) >= 3 {
		a, b, c := mesh.CornerOf(ring, i)
		twiceArea := mgl32.Abs(float32(mesh.Turn(a, b, c)))
		longestSide := max(c.Sub(a).Len(), b.Sub(a).Len(), c.Sub(b).Len())
		if twiceArea <= tolerance*longestSide {
			// That may have made a sliver of an earlier corner.
			ring = slices.Delete(ring, i, i+1)
			i = 0
		} else {
			i++
		}
	}
	return ring
}
