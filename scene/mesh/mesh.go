// Package mesh builds triangles. Outlines, lines and profiles go in, in metres with X east, Y up and Z south; vertices and
// indices come out.
//
// A line is a list of points. A ring is a line whose last point is joined to its first.
package mesh

import (
	"github.com/go-gl/mathgl/mgl32"
)

// Vertex is a corner of a triangle, as the shaders read it.
type Vertex struct {
	Position mgl32.Vec3
	Normal   mgl32.Vec3
	UV       mgl32.Vec2
	Color    Color
	Detail   Detail
}

// Mesh is triangles whose front faces are anticlockwise.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32
}

// withRoom doubles a list that is too full. Append alone would grow a long one by a quarter, and so copy it five times over. It would
// also write to all the spare room, which takes no memory until then.
func withRoom[T Vertex | uint32](list []T, more int) []T {
	if len(list)+more <= cap(list) {
		return list
	}
	const least = 8
	grown := make([]T, len(list), len(list)+max(more, len(list), least))
	copy(grown, list)
	return grown
}

// MergeAll adds other meshes as they are, and is copied at most once to make room for them.
func (m *Mesh) MergeAll(others []*Mesh) {
	var vertices, indices int
	for _, other := range others {
		vertices += len(other.Vertices)
		indices += len(other.Indices)
	}
	m.Vertices = withRoom(m.Vertices, vertices)
	m.Indices = withRoom(m.Indices, indices)
	for _, other := range others {
		m.Merge(other)
	}
}

// Add appends a vertex and returns its index.
func (m *Mesh) Add(position, normal mgl32.Vec3, uv mgl32.Vec2, paint Paint) uint32 {
	vertex := Vertex{Position: position, Normal: normal, UV: uv, Color: paint.Color, Detail: paint.Detail}
	m.Vertices = append(withRoom(m.Vertices, 1), vertex)
	return uint32(len(m.Vertices) - 1)
}

// Join makes a convex face from vertices, anticlockwise.
func (m *Mesh) Join(corners ...uint32) {
	for i := 2; i < len(corners); i++ {
		m.Indices = append(withRoom(m.Indices, 3), corners[0], corners[i-1], corners[i])
	}
}

// Quad adds a face with four corners, anticlockwise. U runs along its first side and V along its second, so that the first
// corner has fromUV and the third has toUV.
func (m *Mesh) Quad(paint Paint, corners [4]mgl32.Vec3, normal mgl32.Vec3, fromUV, toUV mgl32.Vec2) {
	first := m.Add(corners[0], normal, fromUV, paint)
	second := m.Add(corners[1], normal, mgl32.Vec2{toUV.X(), fromUV.Y()}, paint)
	third := m.Add(corners[2], normal, toUV, paint)
	fourth := m.Add(corners[3], normal, mgl32.Vec2{fromUV.X(), toUV.Y()}, paint)
	m.Join(first, second, third, fourth)
}

// Merge adds another mesh as it is.
func (m *Mesh) Merge(other *Mesh) {
	first := uint32(len(m.Vertices))
	m.Vertices = append(withRoom(m.Vertices, len(other.Vertices)), other.Vertices...)
	m.Indices = withRoom(m.Indices, len(other.Indices))
	for _, index := range other.Indices {
		m.Indices = append(m.Indices, first+index)
	}
}

// Append adds another mesh, moved by a transform. Its normals are exact only if that scales evenly.
func (m *Mesh) Append(other *Mesh, transform mgl32.Mat4) {
	first := len(m.Vertices)
	m.Merge(other)
	for i := first; i < len(m.Vertices); i++ {
		v := &m.Vertices[i]
		v.Position = transform.Mul4x1(v.Position.Vec4(1)).Vec3()
		v.Normal = transform.Mul4x1(v.Normal.Vec4(0)).Vec3().Normalize()
	}
}

// Bounds returns the corners of the box around the mesh, which must not be empty.
func (m *Mesh) Bounds() (low, high mgl32.Vec3) {
	low, high = m.Vertices[0].Position, m.Vertices[0].Position
	for _, v := range m.Vertices {
		low, high = growBounds(low, high, v.Position)
	}
	return low, high
}

// Soften blends the normals of faces that meet at an angle whose cosine is above a limit.
func (m *Mesh) Soften(leastCosine float32) {
	normalsAt := map[mgl32.Vec3][]mgl32.Vec3{}
	for _, v := range m.Vertices {
		normalsAt[v.Position] = append(normalsAt[v.Position], v.Normal)
	}
	for i, v := range m.Vertices {
		var sum mgl32.Vec3
		for _, normal := range normalsAt[v.Position] {
			if normal.Dot(v.Normal) > leastCosine {
				sum = sum.Add(normal)
			}
		}
		m.Vertices[i].Normal = sum.Normalize()
	}
}

// Weld makes one vertex of those that differ only in their UV, and so is for paints that do not read it.
func (m *Mesh) Weld() {
	indexOf := map[Vertex]uint32{}
	var welded []Vertex
	for i, index := range m.Indices {
		v := m.Vertices[index]
		v.UV = mgl32.Vec2{}
		if _, known := indexOf[v]; !known {
			indexOf[v] = uint32(len(welded))
			welded = append(welded, v)
		}
		m.Indices[i] = indexOf[v]
	}
	m.Vertices = welded
}
