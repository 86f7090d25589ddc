package city

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// rectangle lies on the ground, and its length runs in its direction.
type rectangle struct {
	centre, direction     vec
	halfLength, halfWidth float32
}

// rectangleAround returns the smallest rectangle around a ring that is parallel to one of its sides. It is no wider than long.
func rectangleAround(ring []vec) rectangle {
	const mostSidesTried = 64
	// A ring with no side to go by is a point.
	best := rectangle{centre: ring[0], direction: mesh.Bearing(0)}
	leastArea := float32(math.MaxFloat32)
	for i := range min(len(ring), mostSidesTried) {
		side := sideOf(ring, i)
		if side.length() < shortestWall {
			continue
		}
		tried := rectangleAlong(ring, side.direction())
		if tried.area() < leastArea {
			best, leastArea = tried, tried.area()
		}
	}
	if best.halfWidth > best.halfLength {
		best.direction = rightOf(best.direction)
		best.halfLength, best.halfWidth = best.halfWidth, best.halfLength
	}
	return best
}

// rectangleAlong returns the rectangle around a ring that runs in a direction.
func rectangleAlong(ring []vec, direction vec) rectangle {
	right := rightOf(direction)
	turned := make([]vec, len(ring))
	for i, p := range ring {
		offset := p.Sub(ring[0])
		turned[i] = vec{offset.Dot(direction), 0, offset.Dot(right)}
	}
	low, high := mesh.Bounds(turned)
	middle := low.Add(high).Mul(0.5)
	half := high.Sub(low).Mul(0.5)
	return rectangle{
		centre:     ring[0].Add(direction.Mul(middle.X())).Add(right.Mul(middle.Z())),
		direction:  direction,
		halfLength: half.X(),
		halfWidth:  half.Z(),
	}
}

// at returns a point by its distances ahead of and to the right of the centre.
func (r rectangle) at(ahead, right, height float32) vec {
	onAxis := r.centre.Add(r.direction.Mul(ahead))
	return mesh.AtHeight(onAxis.Add(rightOf(r.direction).Mul(right)), height)
}

func (r rectangle) ring() []vec {
	return []vec{
		r.at(-r.halfLength, r.halfWidth, 0),
		r.at(r.halfLength, r.halfWidth, 0),
		r.at(r.halfLength, -r.halfWidth, 0),
		r.at(-r.halfLength, -r.halfWidth, 0),
	}
}

func (r rectangle) area() float32 { return 4 * r.halfLength * r.halfWidth }

// shareCoveredBy is near 1 for a ring that is nearly the rectangle itself.
func (r rectangle) shareCoveredBy(ring []vec) float32 { return mesh.Area(ring) / r.area() }

func (r rectangle) grown(by float32) rectangle {
	r.halfLength += by
	r.halfWidth += by
	return r
}

// reachToward is how far its farthest corner lies from the centre, along a direction.
func (r rectangle) reachToward(direction vec) float32 {
	return r.halfLength*mgl32.Abs(r.direction.Dot(direction)) + r.halfWidth*mgl32.Abs(rightOf(r.direction).Dot(direction))
}

// overlaps looks for a gap between two rectangles along each of their sides.
func (r rectangle) overlaps(other rectangle) bool {
	offset := other.centre.Sub(r.centre)
	for _, axis := range [...]vec{r.direction, rightOf(r.direction), other.direction, rightOf(other.direction)} {
		if mgl32.Abs(offset.Dot(axis)) >= r.reachToward(axis)+other.reachToward(axis) {
			return false
		}
	}
	return true
}
