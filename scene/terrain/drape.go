package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"stiny/assets/model"
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// exactPoint is a point of the district, in centimetres that need not be whole.
type exactPoint = mgl64.Vec2

func exactPointOf(at vec) exactPoint {
	return exactPoint{float64(at.X()), float64(-at.Z())}.Mul(float64(district.Metre))
}

func exact(p district.Point) exactPoint { return exactPoint{float64(p.X), float64(p.Y)} }

func exactTurn(a, b, c exactPoint) float64 { return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0]) }

// drape cuts a convex face along the triangles under it, and lays each piece on its triangle.
func (s *surface) drape(onto *mesh.Mesh, paint mesh.Paint, corners []vec) {
	face := make([]exactPoint, len(corners))
	for i, corner := range corners {
		face[i] = exactPointOf(corner)
	}
	s.cut(face, func(triangle triangleID, piece []exactPoint) {
		if s.isFloor(triangle) && hasArea(piece) {
			s.layPiece(onto, paint, triangle, piece)
		}
	})
}

// cut visits each triangle that a convex face or a line touches, with the part that lies in it. The part is only lent.
func (s *surface) cut(face []exactPoint, visit func(triangleID, []exactPoint)) {
	if len(face) == 0 {
		return
	}
	var middle exactPoint
	for _, corner := range face {
		middle = middle.Add(corner.Mul(1 / float64(len(face))))
	}
	first := s.triangleAt(pointOf(vec{float32(middle[0]), 0, float32(-middle[1])}.Mul(1 / float32(district.Metre))))
	const usualTriangles, usualCorners = 32, 12
	queue := append(make([]triangleID, 0, usualTriangles), first)
	queued := triangleSet{}
	queued.add(first)
	piece := make([]exactPoint, 0, usualCorners)
	spare := make([]exactPoint, 0, usualCorners)
	touched := false
	for i := 0; i < len(queue); i++ {
		piece = append(piece[:0], face...)
		for _, side := range queue[i].sides() {
			piece, spare = keepLeft(spare[:0], piece, exact(s.start(side)), exact(s.end(side))), piece
		}
		// The first triangle was found for a rounded point, so a thin face may only touch one near it.
		const mostMisses = 16
		if len(piece) > 0 {
			touched = true
			visit(queue[i], piece)
		} else if touched || i > mostMisses {
			continue
		}
		for _, side := range queue[i].sides() {
			twin := s.sides[side].twin
			if twin != noSide && queued.add(twin.triangle()) {
				queue = append(queue, twin.triangle())
			}
		}
	}
}

// triangleSet keeps its first few in an array, since most faces touch no more.
type triangleSet struct {
	first [24]triangleID
	count int
	rest  map[triangleID]bool
}

// add reports whether the triangle is new.
func (s *triangleSet) add(triangle triangleID) bool {
	if slices.Contains(s.first[:s.count], triangle) || s.rest[triangle] {
		return false
	}
	if s.count < len(s.first) {
		s.first[s.count] = triangle
		s.count++
		return true
	}
	if s.rest == nil {
		s.rest = map[triangleID]bool{}
	}
	s.rest[triangle] = true
	return true
}

// keepLeft appends the part of a convex face that is on a line or to its left.
func keepLeft(kept, face []exactPoint, from, to exactPoint) []exactPoint {
	for i, corner := range face {
		next := face[(i+1)%len(face)]
		here := exactTurn(from, to, corner)
		there := exactTurn(from, to, next)
		if here >= 0 {
			kept = append(kept, corner)
		}
		if here > 0 && there < 0 || here < 0 && there > 0 {
			kept = append(kept, corner.Add(next.Sub(corner).Mul(here/(here-there))))
		}
	}
	return kept
}

func hasArea(piece []exactPoint) bool {
	const leastSquareCentimetres = 1
	var twiceArea float64
	for i := 2; i < len(piece); i++ {
		twiceArea += exactTurn(piece[0], piece[i-1], piece[i])
	}
	return twiceArea > 2*leastSquareCentimetres
}

func (s *surface) layPiece(onto *mesh.Mesh, paint mesh.Paint, triangle triangleID, piece []exactPoint) {
	first := uint32(len(onto.Vertices))
	for i, p := range piece {
		corner := s.cornerIn(triangle, p)
		last := onto.Add(corner.Position, corner.Normal, mgl32.Vec2{}, paint)
		if i >= 2 {
			onto.Join(first, last-1, last)
		}
	}
}

// cornerIn blends a triangle's corners at a point of it.
func (s *surface) cornerIn(triangle triangleID, p exactPoint) Corner {
	corners := s.cornersOf(triangle)
	a := exact(s.points[corners[0]])
	b := exact(s.points[corners[1]])
	c := exact(s.points[corners[2]])
	whole := exactTurn(a, b, c)
	var height float64
	var normal vec
	for i, part := range [3]float64{exactTurn(p, b, c), exactTurn(a, p, c), exactTurn(a, b, p)} {
		height += float64(s.heights[corners[i]]) * part / whole
		normal = normal.Add(s.normals[corners[i]].Mul(float32(part / whole)))
	}
	inMetres := p.Mul(1 / float64(district.Metre))
	return Corner{Position: vec{float32(inMetres[0]), float32(height), float32(-inMetres[1])}, Normal: normal.Normalize()}
}

// bends returns where the surface bends under a line, in order, with its last point and without its first.
func (s *surface) bends(from, to vec) []vec {
	const negligible = 0.05
	length := mesh.LevelDistance(from, to)
	var distances []float32
	s.cut([]exactPoint{exactPointOf(from), exactPointOf(to)}, func(triangle triangleID, piece []exactPoint) {
		for _, p := range piece {
			distances = append(distances, mesh.LevelDistance(from, s.cornerIn(triangle, p).Position))
		}
	})
	slices.Sort(distances)
	var points []vec
	var last float32
	for _, distance := range distances {
		if distance-last > negligible && length-distance > negligible {
			points = append(points, model.Lerp(from, to, distance/length))
			last = distance
		}
	}
	return append(points, to)
}
