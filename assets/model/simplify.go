package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// openEdgeWeight is how much dearer it is to move a point off an open edge than off a surface.
	openEdgeWeight = 4
	// lengthPenalty makes long moves a little dearer, which keeps flat regions from growing slivers.
	lengthPenalty = 1e-3
	// foldCosine is the cosine of the furthest that a move may tilt a triangle.
	foldCosine = 0.25
	// sparedWeight is how much dearer it is to move a point that is spared.
	sparedWeight = 200
	// colorBorder is how far apart two colours must be for the edge between them to hold, as a share of the brighter.
	colorBorder = 0.2
)

// Simplify returns the primitive with about a count of triangles. It moves
// points onto their neighbours, cheapest first by the quadric error of Garland
// and Heckbert, so no new position or weight is invented. Open edges and sharp borders
// of colour hold their shape, and each side of a seam keeps its own texture. Morphs follow their vertices.
func (p Primitive) Simplify(triangles int) Primitive { return newSimplifier(p).reduce(p, triangles) }

// SimplifySparing takes most of what it removes from around the other vertices. It is for a region whose texture must not slide.
func (p Primitive) SimplifySparing(triangles int, isSpared func(*Vertex) bool) Primitive {
	s := newSimplifier(p)
	for i := range s.points {
		s.points[i].isSpared = isSpared(&p.Vertices[s.points[i].vertex])
	}
	return s.reduce(p, triangles)
}

func (s *simplifier) reduce(original Primitive, triangles int) Primitive {
	for s.remaining > triangles {
		before := s.remaining
		s.makeCheapestMoves(triangles)
		if s.remaining == before {
			break
		}
	}
	return s.rebuild(original)
}

// rebuild makes a primitive of the triangles that remain of the original.
func (s *simplifier) rebuild(original Primitive) Primitive {
	simplified := Welder{Primitive: Primitive{Material: original.Material}}
	morphed := original.morphedVertices()
	var sources []uint32
	for _, triangle := range s.triangles {
		if triangle.removed {
			continue
		}
		for corner, point := range triangle.points {
			source := triangle.vertices[corner]
			vertex := original.Vertices[source]
			movedTo := original.Vertices[s.points[point].vertex]
			if vertex.Position != movedTo.Position {
				source = s.points[point].vertex
			}
			vertex.Position = movedTo.Position
			vertex.Joints = movedTo.Joints
			vertex.Weights = movedTo.Weights
			group := int32(None)
			if morphed[source] {
				group = int32(source)
			}
			isNew := simplified.addToGroup(vertex, group)
			if isNew {
				sources = append(sources, source)
			}
		}
	}
	simplified.Morphs = original.MorphsOfCopies(sources)
	return simplified.Primitive
}

// quadric is the upper half of a symmetric 4×4 matrix, row by row, that sums squared distances to planes.
type quadric [10]float64

func (q *quadric) addPlane(normal, through mgl32.Vec3, weight float32) {
	// The plane is ax + by + cz + d = 0.
	a, b, c := float64(normal.X()), float64(normal.Y()), float64(normal.Z())
	d := float64(-normal.Dot(through))
	plane := quadric{
		a * a, a * b, a * c, a * d,
		b * b, b * c, b * d,
		c * c, c * d,
		d * d,
	}
	for i, term := range plane {
		q[i] += term * float64(weight)
	}
}

func (q *quadric) add(other *quadric) {
	for i, term := range other {
		q[i] += term
	}
}

func (q *quadric) errorAt(position mgl32.Vec3) float64 {
	x, y, z := float64(position[X]), float64(position[Y]), float64(position[Z])
	xTerms := x * (q[0]*x + 2*(q[1]*y+q[2]*z+q[3]))
	yTerms := y * (q[4]*y + 2*(q[5]*z+q[6]))
	zTerms := z * (q[7]*z + 2*q[8])
	return xTerms + yTerms + zTerms + q[9]
}

// Indexes of a simplifier's points and triangles.
type (
	pointID    int32
	triangleID int32
)

// point is a position, shared by the vertices on either side of a seam.
type point struct {
	position mgl32.Vec3
	// vertex is the first of the primitive's vertices that lies there.
	vertex    uint32
	isSpared  bool
	quadric   quadric
	triangles []triangleID
}

type triangle struct {
	points   [3]pointID
	vertices [3]uint32
	removed  bool
}

func (t *triangle) has(point pointID) bool { return slices.Contains(t.points[:], point) }

func (t *triangle) cornerAt(point pointID) int { return slices.Index(t.points[:], point) }

// move merges one point into a neighbour, which removes the triangles between them.
type move struct {
	from, to pointID
	cost     float64
}

type simplifier struct {
	points    []point
	triangles []triangle
	// remaining counts the triangles that are not removed.
	remaining int
	// moves and candidates are scratch space.
	moves, candidates []move
}

func newSimplifier(primitive Primitive) *simplifier {
	s := &simplifier{points: make([]point, 0, len(primitive.Vertices)), triangles: make([]triangle, 0, len(primitive.Indices)/3)}
	pointOfVertex := s.addPoints(primitive.Vertices)
	for corners := range slices.Chunk(primitive.Indices, 3) {
		a, b, c := pointOfVertex[corners[0]], pointOfVertex[corners[1]], pointOfVertex[corners[2]]
		if a != b && b != c && a != c {
			s.addTriangle(triangle{points: [3]pointID{a, b, c}, vertices: [3]uint32(corners)})
		}
	}
	for id := range s.triangles {
		s.addPlanesOf(triangleID(id), primitive.Vertices)
	}
	return s
}

// addPoints makes one point of all the vertices at a position, and returns each vertex's point.
func (s *simplifier) addPoints(vertices []Vertex) []pointID {
	pointAt := make(map[mgl32.Vec3]pointID, len(vertices))
	pointOfVertex := make([]pointID, len(vertices))
	for i := range vertices {
		position := vertices[i].Position
		id, known := pointAt[position]
		if !known {
			const usualTriangles = 8
			id = pointID(len(s.points))
			pointAt[position] = id
			s.points = append(s.points, point{position: position, vertex: uint32(i), triangles: make([]triangleID, 0, usualTriangles)})
		}
		pointOfVertex[i] = id
	}
	return pointOfVertex
}

func (s *simplifier) addTriangle(added triangle) {
	id := triangleID(len(s.triangles))
	for _, point := range added.points {
		s.points[point].triangles = append(s.points[point].triangles, id)
	}
	s.triangles = append(s.triangles, added)
	s.remaining++
}

// addPlanesOf ties a triangle's points to its plane, and to an upright plane through each of its borders.
func (s *simplifier) addPlanesOf(id triangleID, vertices []Vertex) {
	corners := s.triangles[id].points
	normal := s.normal(corners)
	for i, startID := range corners {
		endID := corners[(i+1)%3]
		start, end := &s.points[startID], &s.points[endID]
		start.quadric.addPlane(Unit(normal), start.position, normal.Len())
		if s.isBorder(id, startID, endID, vertices) {
			edge := end.position.Sub(start.position)
			outward := Unit(edge.Cross(normal))
			weight := openEdgeWeight * edge.LenSqr()
			start.quadric.addPlane(outward, start.position, weight)
			end.quadric.addPlane(outward, start.position, weight)
		}
	}
}

// isBorder reports whether an edge belongs to no triangle but its owner, or to one of quite another colour.
func (s *simplifier) isBorder(owner triangleID, start, end pointID, vertices []Vertex) bool {
	colorIn := func(id triangleID) mgl32.Vec3 {
		t := &s.triangles[id]
		return vertices[t.vertices[t.cornerAt(start)]].Color.Vec3()
	}
	for _, other := range s.points[start].triangles {
		if other != owner && s.triangles[other].has(end) {
			here, there := colorIn(owner), colorIn(other)
			return here != there && here.Sub(there).Len() > colorBorder*max(here.Len(), there.Len())
		}
	}
	return true
}

func (s *simplifier) normal(corners [3]pointID) mgl32.Vec3 {
	return triangleNormal(s.points[corners[0]].position, s.points[corners[1]].position, s.points[corners[2]].position)
}

// makeCheapestMoves makes the cheaper half of the points' best moves, leaving out those that touch an earlier one.
// It stops once only the goal's count of triangles remains.
func (s *simplifier) makeCheapestMoves(goal int) {
	moves := slices.Grow(s.moves[:0], len(s.points))
	s.moves = moves
	for from := range s.points {
		if best, found := s.bestMove(pointID(from)); found {
			moves = append(moves, best)
		}
	}
	slices.SortFunc(moves, func(a, b move) int { return cmp.Compare(a.cost, b.cost) })
	cheaperHalf := moves[:(len(moves)+1)/2]
	touched := make([]bool, len(s.points))
	for _, move := range cheaperHalf {
		if s.remaining <= goal {
			return
		}
		if touched[move.from] || touched[move.to] || s.wouldFold(move.from, move.to) {
			continue
		}
		touched[move.from] = true
		touched[move.to] = true
		s.collapse(move.from, move.to)
	}
}

// bestMove tries the cheapest first, since finding a fold costs far more than finding a cost.
func (s *simplifier) bestMove(from pointID) (best move, found bool) {
	candidates := s.candidates[:0]
	for _, id := range s.points[from].triangles {
		if s.triangles[id].removed {
			continue
		}
		for _, to := range s.triangles[id].points {
			isKnown := slices.ContainsFunc(candidates, func(known move) bool { return known.to == to })
			if to != from && !isKnown {
				candidates = append(candidates, move{from: from, to: to, cost: s.points[from].costOfMovingTo(&s.points[to])})
			}
		}
	}
	s.candidates = candidates
	for len(candidates) > 0 {
		cheapest := 0
		for i := range candidates {
			if candidates[i].cost < candidates[cheapest].cost {
				cheapest = i
			}
		}
		if !s.wouldFold(from, candidates[cheapest].to) {
			return candidates[cheapest], true
		}
		candidates = slices.Delete(candidates, cheapest, cheapest+1)
	}
	return move{}, false
}

func (p *point) costOfMovingTo(target *point) float64 {
	squaredLength := float64(p.position.Sub(target.position).LenSqr())
	cost := p.quadric.errorAt(target.position) + target.quadric.errorAt(target.position) + lengthPenalty*squaredLength*squaredLength
	if p.isSpared {
		return sparedWeight * cost
	}
	return cost
}

// wouldFold reports whether a move would turn a triangle over.
func (s *simplifier) wouldFold(from, to pointID) bool {
	for _, id := range s.points[from].triangles {
		triangle := &s.triangles[id]
		if triangle.removed || triangle.has(to) {
			continue
		}
		moved := triangle.points
		moved[triangle.cornerAt(from)] = to
		before := s.normal(triangle.points)
		after := s.normal(moved)
		if before.Dot(after) < foldCosine*before.Len()*after.Len() {
			return true
		}
	}
	return false
}

// collapse moves a point onto another.
func (s *simplifier) collapse(from, to pointID) {
	source, target := &s.points[from], &s.points[to]
	replacements := s.removeTrianglesBetween(from, to)
	for _, id := range source.triangles {
		triangle := &s.triangles[id]
		if triangle.removed {
			continue
		}
		corner := triangle.cornerAt(from)
		triangle.points[corner] = to
		triangle.vertices[corner] = replaceVertex(triangle.vertices[corner], replacements)
	}
	target.triangles = append(target.triangles, source.triangles...)
	target.triangles = slices.DeleteFunc(target.triangles, func(id triangleID) bool { return s.triangles[id].removed })
	target.quadric.add(&source.quadric)
	source.triangles = nil
}

// replacement pairs the vertices at the two ends of a collapsed edge. Along a seam, each side has a pair of its own.
type replacement struct {
	from, to uint32
}

func (s *simplifier) removeTrianglesBetween(from, to pointID) []replacement {
	var replacements []replacement
	for _, id := range s.points[from].triangles {
		triangle := &s.triangles[id]
		if triangle.removed || !triangle.has(to) {
			continue
		}
		replacements = append(replacements, replacement{
			from: triangle.vertices[triangle.cornerAt(from)],
			to:   triangle.vertices[triangle.cornerAt(to)],
		})
		triangle.removed = true
		s.remaining--
	}
	return replacements
}

func replaceVertex(vertex uint32, replacements []replacement) uint32 {
	for _, pair := range replacements {
		if pair.from == vertex {
			return pair.to
		}
	}
	return vertex
}
