package mesh

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Turn is twice the area of a triangle seen from above: positive if it is
// anticlockwise.
func Turn(a, b, c mgl32.Vec3) float64 {
	return float64(b[2]-a[2])*float64(c[0]-a[0]) - float64(b[0]-a[0])*float64(c[2]-a[2])
}

// Area is a ring's area seen from above: positive if it is anticlockwise.
func Area(ring []mgl32.Vec3) float32 {
	var twice float64
	for i := 2; i < len(ring); i++ {
		twice += Turn(ring[0], ring[i-1], ring[i])
	}
	return float32(twice / 2)
}

// Crosses reports whether the sides ab and cd cross, seen from above. Sides that
// only touch do not.
func Crosses(a, b, c, d mgl32.Vec3) bool {
	return Turn(a, b, c)*Turn(a, b, d) < 0 && Turn(c, d, a)*Turn(c, d, b) < 0
}

// Triangulate cuts an anticlockwise ring with clockwise holes into anticlockwise
// triangles, by clipping ears. A ring that crosses itself gives triangles that
// cover it roughly.
func Triangulate(rings [][]mgl32.Vec3) ([]mgl32.Vec3, []uint32) {
	points := bridgeHoles(rings)
	left := make([]uint32, len(points))
	for i := range left {
		left[i] = uint32(i)
	}
	var indices []uint32
	for i, misses := 0, 0; len(left) >= 3; {
		i %= len(left)
		a, b, c := left[(i+len(left)-1)%len(left)], left[i], left[(i+1)%len(left)]
		turn := Turn(points[a], points[b], points[c])
		ear := turn > 0 && !slices.ContainsFunc(left, func(p uint32) bool { return blocks(points[p], points[a], points[b], points[c]) })
		if !ear && turn != 0 && misses < len(left) {
			i, misses = i+1, misses+1
			continue
		}
		if turn > 0 {
			indices = append(indices, a, b, c)
		}
		left, misses = slices.Delete(left, i, i+1), 0
	}
	return points, indices
}

func blocks(p, a, b, c mgl32.Vec3) bool {
	return Turn(a, b, p) >= 0 && Turn(b, c, p) >= 0 && Turn(c, a, p) >= 0 && p != a && p != b && p != c
}

// bridgeHoles makes one ring by cutting in to each hole and out again. Holes are
// taken from the east, so that the eastmost corner of each can see the ring.
func bridgeHoles(rings [][]mgl32.Vec3) []mgl32.Vec3 {
	byX := func(a, b mgl32.Vec3) int { return cmp.Compare(a[0], b[0]) }
	ring, holes := slices.Clone(rings[0]), slices.Clone(rings[1:])
	slices.SortStableFunc(holes, func(a, b []mgl32.Vec3) int { return byX(slices.MaxFunc(b, byX), slices.MaxFunc(a, byX)) })
	for h, hole := range holes {
		door := slices.Index(hole, slices.MaxFunc(hole, byX))
		from, best := hole[door], -1
		for i, to := range ring {
			nearer := best < 0 || to.Sub(from).LenSqr() < ring[best].Sub(from).LenSqr()
			if nearer && to[0] >= from[0] && faces(ring, i, from) && !cuts(from, to, ring) &&
				!slices.ContainsFunc(holes[h:], func(other []mgl32.Vec3) bool { return cuts(from, to, other) }) {
				best = i
			}
		}
		if best >= 0 {
			ring = slices.Concat(ring[:best+1], hole[door:], hole[:door+1], ring[best:])
		}
	}
	return ring
}

// faces reports whether p lies in the inner angle of the ring's corner i.
func faces(ring []mgl32.Vec3, i int, p mgl32.Vec3) bool {
	a, b, c := ring[(i+len(ring)-1)%len(ring)], ring[i], ring[(i+1)%len(ring)]
	if Turn(a, b, c) > 0 {
		return Turn(a, b, p) >= 0 && Turn(b, c, p) >= 0
	}
	return Turn(a, b, p) >= 0 || Turn(b, c, p) >= 0
}

func cuts(from, to mgl32.Vec3, ring []mgl32.Vec3) bool {
	for i, p := range ring {
		if Crosses(from, to, p, ring[(i+1)%len(ring)]) {
			return true
		}
	}
	return false
}
