package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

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
