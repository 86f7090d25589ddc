package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Simplify returns the primitive with about a count of triangles. It moves
// points onto their neighbours, cheapest first by the quadric error of Garland
// and Heckbert, so no new position or weight is invented. Open edges hold their
// shape, and each side of a seam keeps its own texture.
func (p Primitive) Simplify(triangles int) Primitive {
	s := newSimplifier(p)
	for s.alive > triangles && s.round(triangles) {
	}
	out := Welder{Primitive: Primitive{Material: p.Material}}
	for _, t := range s.triangles {
		for corner := 0; corner < 3 && !t.gone; corner++ {
			v, point := p.Vertices[t.vertices[corner]], p.Vertices[s.points[t.points[corner]].vertex]
			v.Position, v.Joints, v.Weights = point.Position, point.Joints, point.Weights
			out.Add(v)
		}
	}
	return out.Primitive
}

// quadric is a symmetric 4×4 matrix that sums squared distances to planes.
type quadric [10]float64

func (q *quadric) addPlane(normal, through mgl32.Vec3, weight float32) {
	a, b, c, d := float64(normal[0]), float64(normal[1]), float64(normal[2]), float64(-normal.Dot(through))
	for i, term := range [...]float64{a * a, a * b, a * c, a * d, b * b, b * c, b * d, c * c, c * d, d * d} {
		q[i] += term * float64(weight)
	}
}

func (q *quadric) at(p mgl32.Vec3) float64 {
	x, y, z := float64(p[0]), float64(p[1]), float64(p[2])
	return x*(q[0]*x+2*(q[1]*y+q[2]*z+q[3])) + y*(q[4]*y+2*(q[5]*z+q[6])) + z*(q[7]*z+2*q[8]) + q[9]
}

// point is a position, shared by the vertices on either side of a seam.
type point struct {
	at        mgl32.Vec3
	vertex    uint32
	error     quadric
	triangles []int32
}

type triangle struct {
	points   [3]int32
	vertices [3]uint32
	gone     bool
}

type simplifier struct {
	points    []point
	triangles []triangle
	alive     int
}

func newSimplifier(p Primitive) *simplifier {
	s, pointAt, pointOf := &simplifier{}, map[mgl32.Vec3]int32{}, make([]int32, len(p.Vertices))
	for i, v := range p.Vertices {
		if _, known := pointAt[v.Position]; !known {
			pointAt[v.Position], s.points = int32(len(s.points)), append(s.points, point{at: v.Position, vertex: uint32(i)})
		}
		pointOf[i] = pointAt[v.Position]
	}
	for corners := range slices.Chunk(p.Indices, 3) {
		t := triangle{vertices: [3]uint32(corners), points: [3]int32{pointOf[corners[0]], pointOf[corners[1]], pointOf[corners[2]]}}
		if t.points[0] == t.points[1] || t.points[1] == t.points[2] || t.points[0] == t.points[2] {
			continue
		}
		for _, i := range t.points {
			s.points[i].triangles = append(s.points[i].triangles, int32(len(s.triangles)))
		}
		s.triangles = append(s.triangles, t)
	}
	s.alive = len(s.triangles)
	for i, t := range s.triangles {
		normal := s.normal(t.points)
		for corner, a := range t.points {
			from, b := &s.points[a], t.points[(corner+1)%3]
			from.error.addPlane(Unit(normal), from.at, normal.Len())
			shared := func(other int32) bool { return int(other) != i && slices.Contains(s.triangles[other].points[:], b) }
			if side := s.points[b].at.Sub(from.at); !slices.ContainsFunc(from.triangles, shared) {
				from.error.addPlane(Unit(side.Cross(normal)), from.at, 4*side.LenSqr())
				s.points[b].error.addPlane(Unit(side.Cross(normal)), from.at, 4*side.LenSqr())
			}
		}
	}
	return s
}

func (s *simplifier) normal(points [3]int32) mgl32.Vec3 {
	a := s.points[points[0]].at
	return s.points[points[1]].at.Sub(a).Cross(s.points[points[2]].at.Sub(a))
}

// round makes the cheaper half of the moves that do not touch each other, and
// reports whether it made any.
func (s *simplifier) round(goal int) bool {
	type move struct {
		from, to int32
		cost     float64
	}
	var moves []move
	for i := range s.points {
		from, best := &s.points[i], move{from: None}
		for _, t := range from.triangles {
			for _, to := range s.triangles[t].points {
				if s.triangles[t].gone || int(to) == i {
					continue
				}
				// A little for length keeps flat regions from growing slivers.
				length := float64(from.at.Sub(s.points[to].at).LenSqr())
				cost := from.error.at(s.points[to].at) + s.points[to].error.at(s.points[to].at) + 1e-3*length*length
				if (best.from == None || cost < best.cost) && !s.folds(int32(i), to) {
					best = move{int32(i), to, cost}
				}
			}
		}
		if best.from != None {
			moves = append(moves, best)
		}
	}
	slices.SortFunc(moves, func(a, b move) int { return cmp.Compare(a.cost, b.cost) })
	before, touched := s.alive, make([]bool, len(s.points))
	for _, m := range moves[:(len(moves)+1)/2] {
		if s.alive > goal && !touched[m.from] && !touched[m.to] && !s.folds(m.from, m.to) {
			touched[m.from], touched[m.to] = true, true
			s.collapse(m.from, m.to)
		}
	}
	return s.alive < before
}

// folds reports whether a move would turn a triangle over.
func (s *simplifier) folds(from, to int32) bool {
	for _, i := range s.points[from].triangles {
		if t := &s.triangles[i]; !t.gone && !slices.Contains(t.points[:], to) {
			moved := t.points
			moved[slices.Index(moved[:], from)] = to
			if before, after := s.normal(t.points), s.normal(moved); before.Dot(after) < 0.25*before.Len()*after.Len() {
				return true
			}
		}
	}
	return false
}

func (s *simplifier) collapse(from, to int32) {
	var heirs [][2]uint32
	for _, i := range s.points[from].triangles {
		if t := &s.triangles[i]; !t.gone && slices.Contains(t.points[:], to) {
			heirs = append(heirs, [2]uint32{t.vertices[slices.Index(t.points[:], from)], t.vertices[slices.Index(t.points[:], to)]})
			t.gone = true
			s.alive--
		}
	}
	target := &s.points[to]
	target.triangles = slices.DeleteFunc(append(target.triangles, s.points[from].triangles...), func(i int32) bool { return s.triangles[i].gone })
	for _, i := range s.points[from].triangles {
		if t := &s.triangles[i]; !t.gone {
			corner := slices.Index(t.points[:], from)
			t.points[corner] = to
			if h := slices.IndexFunc(heirs, func(h [2]uint32) bool { return h[0] == t.vertices[corner] }); h >= 0 {
				t.vertices[corner] = heirs[h][1]
			}
		}
	}
	for i, term := range s.points[from].error {
		target.error[i] += term
	}
	s.points[from].triangles = nil
}
