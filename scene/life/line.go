package life

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// line has at least two points, which are evenly spaced on the plan.
type line struct {
	points  []vec
	spacing float32
}

func (l line) length() float32 { return l.spacing * float32(len(l.points)-1) }

// at runs straight on beyond either end.
func (l line) at(distance float32) vec {
	steps := distance / l.spacing
	i := min(max(int(steps), 0), len(l.points)-2)
	return l.points[i].Add(l.points[i+1].Sub(l.points[i]).Mul(steps - float32(i)))
}

// ahead is the level direction at a distance.
func (l line) ahead(distance float32) vec {
	return level(l.at(distance + l.spacing).Sub(l.at(distance - l.spacing))).Normalize()
}

// gapTo is how far a point is from the part between two distances.
func (l line) gapTo(point vec, from, to float32) float32 {
	least := float32(math.MaxFloat32)
	for distance := from; distance < to; distance += l.spacing {
		least = min(least, gapToSegment(point, l.at(distance), l.at(min(distance+l.spacing, to))))
	}
	return least
}

func gapToSegment(point, from, to vec) float32 {
	span := to.Sub(from)
	offset := point.Sub(from)
	share := mgl32.Clamp(offset.Dot(span)/max(span.LenSqr(), 1e-9), 0, 1)
	return offset.Sub(span.Mul(share)).Len()
}

func level(v vec) vec { return mesh.AtHeight(v, 0) }

func rightOf(ahead vec) vec { return ahead.Cross(mesh.Up) }

// beside returns some points moved to the right of their way.
func beside(points []vec, distance float32) []vec {
	moved := make([]vec, len(points))
	for i, point := range points {
		moved[i] = point.Add(mesh.Mitre(points, i).Mul(distance))
	}
	return moved
}

// evenly returns points along the way of others, a spacing apart on the plan.
func evenly(points []vec, spacing float32) []vec {
	var spaced []vec
	var next float32
	for i := 1; i < len(points); i++ {
		span := points[i].Sub(points[i-1])
		length := level(span).Len()
		for ; next < length; next += spacing {
			spaced = append(spaced, points[i-1].Add(span.Mul(next/length)))
		}
		next -= length
	}
	return spaced
}

// rounded takes the corners off evenly spaced points, and leaves them so.
func rounded(points []vec, spacing float32, passes int) []vec {
	for range passes {
		sharp := slices.Clone(points)
		for i := 1; i < len(points)-1; i++ {
			points[i] = sharp[i-1].Add(sharp[i+1]).Mul(0.25).Add(sharp[i].Mul(0.5))
		}
	}
	return evenly(points, spacing)
}

// longestRun returns the most points in a row that pass a test, with no rise or fall between two that is steeper than a slope.
func longestRun(l line, steepest float32, passes func(vec) bool) line {
	longest := line{spacing: l.spacing}
	first := 0
	for i, point := range l.points {
		if !passes(point) {
			first = i + 1
			continue
		}
		if i > first && mgl32.Abs(point.Y()-l.points[i-1].Y()) > steepest*l.spacing {
			first = i
		}
		if i+1-first > len(longest.points) {
			longest.points = l.points[first : i+1]
		}
	}
	return longest
}
