package city

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

func metres(l district.Length) float32 { return float32(l) / float32(district.Metre) }

// atHeight returns the point above or below another that is at a height.
func atHeight(p vec, height float32) vec { return vec{p.X(), height, p.Z()} }

// rightOf is the level direction to the right of another. For a side of an anticlockwise ring, that is outward.
func rightOf(direction vec) vec { return direction.Cross(mesh.Up) }

func ringsOf(outline district.Polygon) [][]vec {
	rings := make([][]vec, len(outline))
	for i, ring := range outline {
		rings[i] = mesh.GroundLine(ring)
	}
	return rings
}

// segment is a straight piece of a line.
type segment struct {
	from, to vec
}

func (s segment) middle() vec     { return s.from.Add(s.to).Mul(0.5) }
func (s segment) span() vec       { return s.to.Sub(s.from) }
func (s segment) direction() vec  { return s.span().Normalize() }
func (s segment) right() vec      { return rightOf(s.direction()) }
func (s segment) length() float32 { return s.span().Len() }
func (s segment) line() []vec     { return []vec{s.from, s.to} }

// at returns the point at a share of the way, from 0 to 1.
func (s segment) at(share float32) vec { return s.from.Add(s.span().Mul(share)) }

func (s segment) nearest(p vec) vec {
	span := s.span()
	share := p.Sub(s.from).Dot(span) / max(span.LenSqr(), 1e-9)
	return s.at(mgl32.Clamp(share, 0, 1))
}

func (s segment) distance(p vec) float32 { return s.nearest(p).Sub(p).Len() }

// upright returns the corners of a rectangle over the segment, between two heights, that faces its right.
func (s segment) upright(bottom, top float32) [4]vec {
	return [4]vec{atHeight(s.from, bottom), atHeight(s.to, bottom), atHeight(s.to, top), atHeight(s.from, top)}
}

// addBar adds a box along a segment, between two heights.
func addBar(m *mesh.Mesh, paint mesh.Paint, s segment, width, bottom, top float32) {
	m.Box(paint, atHeight(s.middle(), bottom), s.direction(), vec{s.length(), top - bottom, width})
}

// segmentsOf yields the pieces of an open line.
func segmentsOf(line []vec) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		for i := 1; i < len(line); i++ {
			if !yield(segment{from: line[i-1], to: line[i]}) {
				return
			}
		}
	}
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

// beside returns a line moved to its right.
func beside(line []vec, distance float32) []vec {
	moved := make([]vec, len(line))
	for i, p := range line {
		moved[i] = p.Add(mesh.Mitre(line, i).Mul(distance))
	}
	return moved
}

// spacing sets things at even steps along a line, from a first distance.
type spacing struct {
	first, step float32
}

// along yields each point and the direction ahead.
func along(line []vec, every spacing) iter.Seq2[vec, vec] {
	return func(yield func(vec, vec) bool) {
		next := every.first
		for s := range segmentsOf(line) {
			for ; next < s.length(); next += every.step {
				ahead := s.direction()
				if !yield(s.from.Add(ahead.Mul(next)), ahead) {
					return
				}
			}
			next -= s.length()
		}
	}
}

// subdivide returns a line with no segment longer than a length, and none of no length.
func subdivide(line []vec, longest float32) []vec {
	const negligible = 0.01
	points := []vec{line[0]}
	for _, to := range line[1:] {
		s := segment{from: points[len(points)-1], to: to}
		parts := int(math.Ceil(float64((s.length() - negligible) / longest)))
		for part := range parts {
			points = append(points, s.at(float32(part+1)/float32(parts)))
		}
	}
	return points
}

// partsWhere yields the straight parts of a line that pass a test, which is tried every quarter metre.
func partsWhere(line []vec, passes func(vec) bool) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		for s := range segmentsOf(line) {
			points := subdivide(s.line(), 0.25)
			first := 0
			for end := range len(points) + 1 {
				if end < len(points) && passes(points[end]) {
					continue
				}
				last := end - 1
				if last > first && !yield(segment{from: points[first], to: points[last]}) {
					return
				}
				first = end + 1
			}
		}
	}
}
