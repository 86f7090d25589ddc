package mesh

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Turn is twice the area of a triangle seen from above: positive if it is anticlockwise.
func Turn(a, b, c mgl32.Vec3) float64 {
	return float64(b.Z()-a.Z())*float64(c.X()-a.X()) - float64(b.X()-a.X())*float64(c.Z()-a.Z())
}

// Area is a ring's area seen from above: positive if it is anticlockwise.
func Area(ring []mgl32.Vec3) float32 {
	var twice float64
	for i := 2; i < len(ring); i++ {
		twice += Turn(ring[0], ring[i-1], ring[i])
	}
	return float32(twice / 2)
}

// Crosses reports whether the sides ab and cd cross, seen from above. Sides that only touch do not.
func Crosses(a, b, c, d mgl32.Vec3) bool {
	return Turn(a, b, c)*Turn(a, b, d) < 0 && Turn(c, d, a)*Turn(c, d, b) < 0
}

// CornerOf returns a ring's element i, between those before and after it.
func CornerOf[T any](ring []T, i int) (before, corner, after T) {
	return ring[(i+len(ring)-1)%len(ring)], ring[i], ring[(i+1)%len(ring)]
}

// Triangulate cuts an anticlockwise ring with clockwise holes into anticlockwise triangles, by clipping ears. A ring that crosses
// itself gives triangles that cover it roughly.
func Triangulate(rings [][]mgl32.Vec3) (points []mgl32.Vec3, indices []uint32) {
	points = bridgeHoles(rings)
	remaining := make([]uint32, len(points))
	for i := range remaining {
		remaining[i] = uint32(i)
	}
	i := 0
	skipped := 0
	for len(remaining) >= 3 {
		i %= len(remaining)
		a, b, c := CornerOf(remaining, i)
		turn := Turn(points[a], points[b], points[c])
		isEar := turn > 0 && !slices.ContainsFunc(remaining, func(other uint32) bool {
			return inTriangle(points[other], points[a], points[b], points[c])
		})
		// A whole round without an ear means that the ring crosses itself. Any corner is then clipped.
		stuck := skipped >= len(remaining)
		if !isEar && turn != 0 && !stuck {
			i++
			skipped++
			continue
		}
		if turn > 0 {
			indices = append(indices, a, b, c)
		}
		remaining = slices.Delete(remaining, i, i+1)
		skipped = 0
	}
	return points, indices
}

// inTriangle counts the sides of an anticlockwise triangle as inside, but not its corners.
func inTriangle(p, a, b, c mgl32.Vec3) bool {
	return Turn(a, b, p) >= 0 && Turn(b, c, p) >= 0 && Turn(c, a, p) >= 0 && p != a && p != b && p != c
}

// bridgeHoles makes one ring by cutting in to each hole and out again. Holes are taken from the east, so that the eastmost corner
// of each can see the ring.
func bridgeHoles(rings [][]mgl32.Vec3) []mgl32.Vec3 {
	ring := slices.Clone(rings[0])
	holes := slices.Clone(rings[1:])
	slices.SortStableFunc(holes, func(a, b []mgl32.Vec3) int { return cmp.Compare(eastmost(b).X(), eastmost(a).X()) })
	for i, hole := range holes {
		holeEnd := slices.Index(hole, eastmost(hole))
		ringEnd, found := shortestBridge(hole[holeEnd], ring, holes[i:])
		if found {
			ring = slices.Concat(ring[:ringEnd+1], hole[holeEnd:], hole[:holeEnd+1], ring[ringEnd:])
		}
	}
	return ring
}

func eastmost(ring []mgl32.Vec3) mgl32.Vec3 {
	return slices.MaxFunc(ring, func(a, b mgl32.Vec3) int { return cmp.Compare(a.X(), b.X()) })
}

// shortestBridge finds the ring's nearest corner to the east of a point that neither the ring nor a hole hides from it.
func shortestBridge(from mgl32.Vec3, ring []mgl32.Vec3, holes [][]mgl32.Vec3) (corner int, found bool) {
	for i, to := range ring {
		nearer := !found || to.Sub(from).LenSqr() < ring[corner].Sub(from).LenSqr()
		if !nearer || to.X() < from.X() || !inCorner(from, ring, i) {
			continue
		}
		hides := func(obstacle []mgl32.Vec3) bool { return crossesRing(from, to, obstacle) }
		if !hides(ring) && !slices.ContainsFunc(holes, hides) {
			corner = i
			found = true
		}
	}
	return corner, found
}

// inCorner reports whether p lies in the inner angle of the ring's corner i.
func inCorner(p mgl32.Vec3, ring []mgl32.Vec3, i int) bool {
	a, b, c := CornerOf(ring, i)
	leftOfFirst := Turn(a, b, p) >= 0
	leftOfSecond := Turn(b, c, p) >= 0
	if convex := Turn(a, b, c) > 0; convex {
		return leftOfFirst && leftOfSecond
	}
	return leftOfFirst || leftOfSecond
}

func crossesRing(from, to mgl32.Vec3, ring []mgl32.Vec3) bool {
	for i, p := range ring {
		if Crosses(from, to, p, ring[(i+1)%len(ring)]) {
			return true
		}
	}
	return false
}
