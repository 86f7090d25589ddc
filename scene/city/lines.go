package city

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// onPlan returns a point as the plan has it, with no height.
func onPlan(p vec) vec { return mesh.AtHeight(p, 0) }

// rightOf is the level direction to the right of another. For a side of an anticlockwise ring, that is outward.
func rightOf(direction vec) vec { return direction.Cross(mesh.Up) }

// segment is a straight piece of a line.
type segment struct {
	from, to vec
}

func (s segment) middle() vec     { return s.from.Add(s.to).Mul(0.5) }
func (s segment) span() vec       { return s.to.Sub(s.from) }
func (s segment) direction() vec  { return s.span().Normalize() }
func (s segment) right() vec      { return rightOf(s.span()).Normalize() }
func (s segment) length() float32 { return s.span().Len() }
func (s segment) line() []vec     { return []vec{s.from, s.to} }

// at returns the point at a share of the way, from 0 to 1.
func (s segment) at(share float32) vec { return s.from.Add(s.span().Mul(share)) }

func (s segment) nearest(p vec) vec {
	span := s.span()
	share := p.Sub(s.from).Dot(span) / max(span.LenSqr(), 1e-9)
	return s.at(mgl32.Clamp(share, 0, 1))
}

func (s segment) distance(p vec) float32 {
	return float32(math.Sqrt(float64(squaredDistanceTo(&s.from, &s.to, &p))))
}

// squaredDistanceTo is that from a point to the segment between two others. It is asked so often that it pays to copy no vector, and to
// spell the arithmetic out.
func squaredDistanceTo(from, to, p *vec) float32 {
	spanX := to[0] - from[0]
	spanY := to[1] - from[1]
	spanZ := to[2] - from[2]
	x := p[0] - from[0]
	y := p[1] - from[1]
	z := p[2] - from[2]
	if along := x*spanX + y*spanY + z*spanZ; along > 0 {
		share := mgl32.Clamp(along/(spanX*spanX+spanY*spanY+spanZ*spanZ+1e-9), 0, 1)
		x -= share * spanX
		y -= share * spanY
		z -= share * spanZ
	}
	return x*x + y*y + z*z
}

// upright returns the corners of a face between two heights over the segment, that looks to its right.
func (s segment) upright(bottom, top float32) [4]vec {
	return [4]vec{mesh.Raised(s.from, bottom), mesh.Raised(s.to, bottom), mesh.Raised(s.to, top), mesh.Raised(s.from, top)}
}

// band returns the corners of a face along the segment, anticlockwise.
func (s segment) band(width float32) [4]vec {
	aside := s.right().Mul(width / 2)
	return [4]vec{s.from.Add(aside), s.to.Add(aside), s.to.Sub(aside), s.from.Sub(aside)}
}

// isSteeperThan compares the segment's rise or fall in a metre.
func (s segment) isSteeperThan(slope float32) bool {
	return mgl32.Abs(s.span().Y()) > slope*onPlan(s.span()).Len()
}

// straightened drops the points of a line that lie within a tolerance of what is left.
func straightened(line []vec, tolerance float32) []vec {
	chord := segment{from: line[0], to: line[len(line)-1]}
	farthest := 0
	greatest := tolerance
	for i, p := range line {
		if distance := chord.distance(p); distance > greatest {
			farthest = i
			greatest = distance
		}
	}
	if farthest == 0 {
		return chord.line()
	}
	before := straightened(line[:farthest+1], tolerance)
	after := straightened(line[farthest:], tolerance)
	return append(before, after[1:]...)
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
	if len(line) == 0 {
		return nil
	}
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

func raisedLine(line []vec, rise float32) []vec {
	raised := make([]vec, len(line))
	for i, p := range line {
		raised[i] = mesh.Raised(p, rise)
	}
	return raised
}

func lengthOf(line []vec) (length float32) {
	for piece := range segmentsOf(line) {
		length += piece.length()
	}
	return length
}
