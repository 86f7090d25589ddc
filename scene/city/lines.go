package city

import (
	"iter"
	"math"

	"stiny/scene/mesh"
)

// beside returns a line moved to its right.
func beside(line []vec, distance float32) []vec {
	moved := make([]vec, len(line))
	for i, p := range line {
		moved[i] = p.Add(mesh.Mitre(p.Sub(line[max(i-1, 0)]), line[min(i+1, len(line)-1)].Sub(p)).Mul(distance))
	}
	return moved
}

// along yields a point and the way ahead, at even steps from a first distance.
func along(line []vec, first, step float32) iter.Seq2[vec, vec] {
	return func(yield func(vec, vec) bool) {
		for i, next := 1, first; i < len(line); i++ {
			side := line[i].Sub(line[i-1])
			for ; next < side.Len(); next += step {
				if !yield(line[i-1].Add(side.Normalize().Mul(next)), side.Normalize()) {
					return
				}
			}
			next -= side.Len()
		}
	}
}

// cut returns a line with no side longer than a length, and none of no length.
func cut(line []vec, longest float32) []vec {
	points := line[:1:1]
	for _, to := range line[1:] {
		from := points[len(points)-1]
		parts := int(math.Ceil(float64((to.Sub(from).Len() - 0.01) / longest)))
		for part := range parts {
			points = append(points, from.Add(to.Sub(from).Mul(float32(part+1)/float32(parts))))
		}
	}
	return points
}

// runs yields the stretches of a line that pass a test, tried every quarter metre.
func runs(line []vec, passes func(vec) bool) iter.Seq[stretch] {
	return func(yield func(stretch) bool) {
		for i := 1; i < len(line); i++ {
			points, first := cut(line[i-1:i+1], 0.25), 0
			for k := range len(points) + 1 {
				if k < len(points) && passes(points[k]) {
					continue
				}
				if k-1 > first && !yield(stretch{points[first], points[k-1]}) {
					return
				}
				first = k + 1
			}
		}
	}
}

func (s stretch) middle() vec     { return s.a.Add(s.b).Mul(0.5) }
func (s stretch) way() vec        { return s.b.Sub(s.a).Normalize() }
func (s stretch) length() float32 { return s.b.Sub(s.a).Len() }

// rightOf is the level direction to the right of a way.
func rightOf(way vec) vec { return way.Cross(mesh.Up) }

// bar adds a box along a stretch, between two heights.
func bar(m *mesh.Mesh, paint mesh.Paint, s stretch, width, from, to float32) {
	m.Box(paint, raised(s.middle(), from), s.way(), vec{s.length(), to - from, width})
}
