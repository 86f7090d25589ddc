package mesh

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Plane has an inside and an outside. Its normal is a unit vector that points out.
type Plane struct {
	At, Normal mgl32.Vec3
}

// PlaneOf returns the plane of a face that is anticlockwise from outside.
func PlaneOf(a, b, c mgl32.Vec3) Plane {
	return Plane{At: a, Normal: b.Sub(a).Cross(c.Sub(a)).Normalize()}
}

// distance is negative inside.
func (p *Plane) distance(to mgl32.Vec3) float32 {
	return (to[0]-p.At[0])*p.Normal[0] + (to[1]-p.At[1])*p.Normal[1] + (to[2]-p.At[2])*p.Normal[2]
}

// Convex is the space inside all of some planes. What lies in one of the planes is outside.
type Convex []Plane

// planeThickness is how near to a plane, in metres, a point counts as lying in it.
const planeThickness = 0.002

// Contains reports whether a point is inside.
func (c Convex) Contains(point mgl32.Vec3) bool {
	for _, plane := range c {
		if plane.distance(point) > -planeThickness {
			return false
		}
	}
	return true
}

// Grown returns the space with each plane moved out by a margin.
func (c Convex) Grown(margin float32) Convex {
	grown := make(Convex, len(c))
	for i, plane := range c {
		grown[i] = Plane{At: plane.At.Add(plane.Normal.Mul(margin)), Normal: plane.Normal}
	}
	return grown
}

// Meets reports whether any of a convex face is inside.
func (c Convex) Meets(corners ...mgl32.Vec3) bool {
	whole := make(face, len(corners))
	for i, corner := range corners {
		whole[i].Position = corner
	}
	inside, _ := c.divide(whole)
	return inside != nil
}

// Inside returns what lies inside a space.
func (m *Mesh) Inside(space Convex) *Mesh {
	kept := &Mesh{}
	if space.excludes(m.Vertices) {
		return kept
	}
	for triangle := range m.faces() {
		inside, _ := space.divide(triangle)
		kept.addFace(inside)
	}
	return kept
}

// Outside returns what lies in none of some spaces. If none comes near it, that is the mesh itself.
func (m *Mesh) Outside(spaces []Convex) *Mesh {
	var near []Convex
	for _, space := range spaces {
		if !space.excludes(m.Vertices) {
			near = append(near, space)
		}
	}
	if len(near) == 0 {
		return m
	}
	kept := &Mesh{}
	for triangle := range m.faces() {
		kept.addOutside(triangle, near)
	}
	return kept
}

// excludes is true if one of its planes has all of some vertices on the outside.
func (c Convex) excludes(vertices []Vertex) bool {
	for i := range c {
		if face(vertices).isOutside(&c[i]) {
			return true
		}
	}
	return false
}

func (m *Mesh) addOutside(whole face, spaces []Convex) {
	for i, space := range spaces {
		inside, outside := space.divide(whole)
		if inside == nil {
			continue
		}
		for _, piece := range outside {
			m.addOutside(piece, spaces[i+1:])
		}
		return
	}
	m.addFace(whole)
}

// face is flat and convex, and has one paint.
type face []Vertex

// faces yields the triangles, each in the memory of the last.
func (m *Mesh) faces() iter.Seq[face] {
	return func(yield func(face) bool) {
		triangle := make(face, 3)
		for corners := range slices.Chunk(m.Indices, 3) {
			for i, corner := range corners {
				triangle[i] = m.Vertices[corner]
			}
			if !yield(triangle) {
				return
			}
		}
	}
}

func (m *Mesh) addFace(f face) {
	first := uint32(len(m.Vertices))
	m.Vertices = append(withRoom(m.Vertices, len(f)), f...)
	for i := 2; i < len(f); i++ {
		m.Join(first, first+uint32(i-1), first+uint32(i))
	}
}

// divide returns the piece of a face that is inside, and the pieces that are left. If none of it is inside, both are nil.
func (c Convex) divide(whole face) (inside face, outside []face) {
	if c.excludes(whole) {
		return nil, nil
	}
	inside = whole
	for _, plane := range c {
		if inside.isOutside(&plane) {
			return nil, nil
		}
		opposite := Plane{At: plane.At, Normal: plane.Normal.Mul(-1)}
		if inside.isOutside(&opposite) {
			continue
		}
		outside = append(outside, inside.clippedTo(opposite))
		inside = inside.clippedTo(plane)
	}
	return inside, outside
}

func (f face) isOutside(plane *Plane) bool {
	for i := range f {
		if plane.distance(f[i].Position) < -planeThickness {
			return false
		}
	}
	return true
}

// clippedTo returns the piece that is inside a plane.
func (f face) clippedTo(plane Plane) face {
	piece := make(face, 0, len(f)+1)
	for i, from := range f {
		to := f[(i+1)%len(f)]
		fromDistance := plane.distance(from.Position)
		toDistance := plane.distance(to.Position)
		if fromDistance <= 0 {
			piece = append(piece, from)
		}
		if fromDistance*toDistance < 0 {
			piece = append(piece, between(from, to, fromDistance/(fromDistance-toDistance)))
		}
	}
	return piece
}

func between(from, to Vertex, share float32) Vertex {
	v := from
	v.Position = from.Position.Add(to.Position.Sub(from.Position).Mul(share))
	v.Normal = from.Normal.Add(to.Normal.Sub(from.Normal).Mul(share))
	v.UV = from.UV.Add(to.UV.Sub(from.UV).Mul(share))
	return v
}
