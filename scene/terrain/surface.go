package terrain

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/engine/parallel"
	"stiny/scene/mesh"
)

// kind is what a triangle of a surface is.
type kind uint8

const (
	// nothing is beside a deck, or where a cutting has taken the earth away.
	nothing kind = iota
	// openAir is walked under the sky.
	openAir
	// roofed is the floor of a tunnel.
	roofed
	cliff
	wet
)

// Corner is a vertex of a surface.
type Corner struct {
	Position, Normal vec
}

// Side is a straight piece of an outline. What it outlines is on its left.
type Side struct {
	From, To vec
}

// surface is a triangulation with a height for each vertex. The earth is one, and so is the deck of each level.
type surface struct {
	*triangulation
	heights []float32
	normals []vec
	kinds   []kind

	world district.Rect
	// entries has a triangle for each cell of the world, from which a search is short.
	entries []triangleID
	columns int
}

// sample is a height that a surface must come close to.
type sample struct {
	point             district.Point
	height, tolerance float32
	// triangle held the point when it was last looked for.
	triangle triangleID
	used     bool
}

// fit says what a surface should be.
type fit struct {
	heightAt func(vec) float32
	// seeds are always vertices, and outlines always sides.
	seeds    []district.Point
	outlines []district.Segment
	// samples need no heights yet.
	samples []sample
}

// newSurface uses as few triangles as will do.
func newSurface(world district.Rect, f fit) *surface {
	s := &surface{triangulation: newTriangulation(), world: world}
	for _, seed := range f.seeds {
		s.insert(seed)
	}
	for _, side := range f.outlines {
		s.fix(side.A, side.B)
	}
	s.heights = make([]float32, len(s.points))
	parallel.For(len(s.points), func(i int) { s.heights[i] = f.heightAt(mesh.Ground(s.points[i])) })
	parallel.For(len(f.samples), func(i int) { f.samples[i].height = f.heightAt(mesh.Ground(f.samples[i].point)) })
	s.refine(f.samples)
	return s
}

// samplesAlong lets a fixed side bend, which samples beside it cannot make it do.
func samplesAlong(sides []district.Segment, spacing, tolerance float32) []sample {
	var samples []sample
	for _, side := range sides {
		for _, at := range subdivide(mesh.Ground(side.A), mesh.Ground(side.B), spacing) {
			samples = append(samples, sample{point: pointOf(at), tolerance: tolerance})
		}
	}
	return samples
}

// refine adds each triangle's worst sample as a vertex, round after round, until all are within their tolerances.
func (s *surface) refine(samples []sample) {
	for {
		worst := s.worstSamples(samples)
		if len(worst) == 0 {
			return
		}
		clear(s.changed)
		for _, sample := range worst {
			sample.used = true
			s.latest = sample.triangle
			if int(s.insert(sample.point)) == len(s.heights) {
				s.heights = append(s.heights, sample.height)
			}
		}
	}
}

// worstSamples looks only at triangles that have changed.
func (s *surface) worstSamples(samples []sample) []*sample {
	type miss struct {
		sample     *sample
		tolerances float32
	}
	misses := make([]miss, s.triangles())
	var previous triangleID
	for i := range samples {
		sample := &samples[i]
		if sample.used || !s.changed[sample.triangle] {
			continue
		}
		if sample.triangle == 0 {
			// It has not been looked for yet, and samples come in the order of their places.
			sample.triangle = previous
		}
		sample.triangle = s.locate(sample.point, sample.triangle)
		previous = sample.triangle
		tolerances := mgl32.Abs(s.heightIn(sample.triangle, sample.point)-sample.height) / sample.tolerance
		if tolerances > max(misses[sample.triangle].tolerances, 1) {
			misses[sample.triangle] = miss{sample: sample, tolerances: tolerances}
		}
	}
	var worst []*sample
	for _, miss := range misses {
		if miss.sample != nil {
			worst = append(worst, miss.sample)
		}
	}
	return worst
}

// finish says what each triangle is, and makes the surface ready to be asked.
func (s *surface) finish(kindOf func(triangleID) kind) {
	s.kinds = make([]kind, s.triangles())
	parallel.For(len(s.kinds), func(i int) { s.kinds[i] = kindOf(triangleID(i)) })
	s.columns = int(s.world.Width()/gridCellSide) + 1
	var entry triangleID
	for y := s.world.Min.Y; y <= s.world.Max.Y; y += gridCellSide {
		for x := s.world.Min.X; x <= s.world.Max.X; x += gridCellSide {
			entry = s.locate(district.Point{X: x + gridCellSide/2, Y: y + gridCellSide/2}, entry)
			s.entries = append(s.entries, entry)
		}
	}
}

// smoothNormals averages the triangles that are walked, by their areas.
func (s *surface) smoothNormals() {
	s.normals = make([]vec, len(s.points))
	for triangle := range s.triangles() {
		if !s.isFloor(triangle) {
			continue
		}
		normal := s.areaNormal(triangle)
		for _, corner := range s.cornersOf(triangle) {
			s.normals[corner] = s.normals[corner].Add(normal)
		}
	}
	for i, sum := range s.normals {
		s.normals[i] = sum.Add(mesh.Up.Mul(1e-6)).Normalize()
	}
}

func (s *surface) isFloor(triangle triangleID) bool {
	return s.kinds[triangle] == openAir || s.kinds[triangle] == roofed
}

func (s *surface) isSteeperThan(cosine float32, triangle triangleID) bool {
	normal := s.areaNormal(triangle)
	return normal.Y() < cosine*normal.Len()
}

// areaNormal is twice as long as the triangle is large.
func (s *surface) areaNormal(triangle triangleID) vec {
	corners := s.cornersOf(triangle)
	first := s.position(corners[0])
	return s.position(corners[1]).Sub(first).Cross(s.position(corners[2]).Sub(first))
}

func (s *surface) position(vertex vertexID) vec {
	return mesh.AtHeight(mesh.Ground(s.points[vertex]), s.heights[vertex])
}

func (s *surface) middleOf(triangle triangleID) district.Point {
	var sum district.Point
	for _, corner := range s.cornersOf(triangle) {
		sum.X += s.points[corner].X
		sum.Y += s.points[corner].Y
	}
	return district.Point{X: sum.X / 3, Y: sum.Y / 3}
}

func (s *surface) triangleAt(p district.Point) triangleID {
	column, row := cellOf(s.world, p)
	return s.locate(p, s.entries[row*s.columns+column])
}

// heightIn takes a point of the triangle.
func (s *surface) heightIn(triangle triangleID, p district.Point) float32 {
	corners := s.cornersOf(triangle)
	a := s.points[corners[0]]
	b := s.points[corners[1]]
	c := s.points[corners[2]]
	first := s.heights[corners[0]]
	towardSecond := float32(turn(a, p, c)) * (s.heights[corners[1]] - first)
	towardThird := float32(turn(a, b, p)) * (s.heights[corners[2]] - first)
	return first + (towardSecond+towardThird)/float32(turn(a, b, c))
}

func (s *surface) triangleCorners(triangle triangleID) (corners [3]Corner) {
	for i, vertex := range s.cornersOf(triangle) {
		corners[i] = Corner{Position: s.position(vertex), Normal: s.normals[vertex]}
	}
	return corners
}

// trianglesOf yields those of a kind.
func (s *surface) trianglesOf(wanted kind) iter.Seq[[3]Corner] {
	return func(yield func([3]Corner) bool) {
		for triangle := range s.triangles() {
			if s.kinds[triangle] == wanted && !yield(s.triangleCorners(triangle)) {
				return
			}
		}
	}
}

// borders yields each side that has a triangle of one kind on its left, and one of another on its right.
func (s *surface) borders(left, right kind) iter.Seq[Side] {
	return func(yield func(Side) bool) {
		for id, side := range s.sides {
			if side.twin == noSide || s.kinds[sideID(id).triangle()] != left || s.kinds[side.twin.triangle()] != right {
				continue
			}
			if !yield(Side{From: s.position(side.from), To: s.position(s.sides[side.twin].from)}) {
				return
			}
		}
	}
}
