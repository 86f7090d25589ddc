// Package mesh builds triangles. Outlines, lines and profiles go in, in metres
// with X east, Y up and Z south; vertices and indices come out.
package mesh

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
)

// Color is sRGB with straight alpha.
type Color [4]uint8

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// Fade returns the colour with an opacity from 0 to 1.
func (c Color) Fade(opacity float32) Color {
	c[3] = uint8(255 * mgl32.Clamp(opacity, 0, 1))
	return c
}

// Shade returns the colour darker or lighter by a factor.
func (c Color) Shade(factor float32) Color {
	for i := range 3 {
		c[i] = uint8(min(float32(c[i])*factor, 255))
	}
	return c
}

// Paint is how a surface looks. What Detail means is up to the surface's shader.
type Paint struct {
	Color  Color
	Detail [4]uint8
}

// Vertex is a corner of a triangle, as the shaders read it.
type Vertex struct {
	Position mgl32.Vec3
	Normal   mgl32.Vec3
	UV       mgl32.Vec2
	Color    Color
	Detail   [4]uint8
}

// Mesh is triangles whose front faces are anticlockwise.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32
}

// Up is the direction of the sky.
var Up = mgl32.Vec3{0, 1, 0}

// Ground returns where a point of a district lies in the scene.
func Ground(p district.Point) mgl32.Vec3 {
	return mgl32.Vec3{float32(p.X) / float32(district.Metre), 0, -float32(p.Y) / float32(district.Metre)}
}

// GroundLine is [Ground] for each point.
func GroundLine(points []district.Point) []mgl32.Vec3 {
	line := make([]mgl32.Vec3, len(points))
	for i, p := range points {
		line[i] = Ground(p)
	}
	return line
}

// PointOf is the inverse of [Ground].
func PointOf(v mgl32.Vec3) district.Point {
	return district.Point{X: district.Length(v[0] * float32(district.Metre)), Y: district.Length(-v[2] * float32(district.Metre))}
}

// Add appends a vertex and returns its index.
func (m *Mesh) Add(position, normal mgl32.Vec3, uv mgl32.Vec2, paint Paint) uint32 {
	m.Vertices = append(m.Vertices, Vertex{position, normal, uv, paint.Color, paint.Detail})
	return uint32(len(m.Vertices) - 1)
}

// Join makes a convex face from vertices, anticlockwise.
func (m *Mesh) Join(corners ...uint32) {
	for i := 2; i < len(corners); i++ {
		m.Indices = append(m.Indices, corners[0], corners[i-1], corners[i])
	}
}

// Merge adds another mesh as it is.
func (m *Mesh) Merge(other *Mesh) {
	first := uint32(len(m.Vertices))
	m.Vertices = append(m.Vertices, other.Vertices...)
	for _, index := range other.Indices {
		m.Indices = append(m.Indices, first+index)
	}
}

// Append adds another mesh, moved by a transform that scales evenly.
func (m *Mesh) Append(other *Mesh, transform mgl32.Mat4) {
	m.Merge(other)
	for i := len(m.Vertices) - len(other.Vertices); i < len(m.Vertices); i++ {
		v := &m.Vertices[i]
		v.Position = transform.Mul4x1(v.Position.Vec4(1)).Vec3()
		v.Normal = transform.Mul4x1(v.Normal.Vec4(0)).Vec3().Normalize()
	}
}

// Bounds returns the corners of the box around the mesh, which must not be empty.
func (m *Mesh) Bounds() (low, high mgl32.Vec3) {
	low, high = m.Vertices[0].Position, m.Vertices[0].Position
	for _, v := range m.Vertices {
		low, high = grown(low, high, v.Position)
	}
	return low, high
}

// Bounds returns the corners of the box around some points.
func Bounds(points []mgl32.Vec3) (low, high mgl32.Vec3) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = grown(low, high, p)
	}
	return low, high
}

func grown(low, high, p mgl32.Vec3) (mgl32.Vec3, mgl32.Vec3) {
	return mgl32.Vec3{min(low[0], p[0]), min(low[1], p[1]), min(low[2], p[2])}, mgl32.Vec3{max(high[0], p[0]), max(high[1], p[1]), max(high[2], p[2])}
}

// Soften blends the normals of faces that meet at an angle whose cosine is above
// a limit.
func (m *Mesh) Soften(limit float32) {
	meeting := map[mgl32.Vec3][]mgl32.Vec3{}
	for _, v := range m.Vertices {
		meeting[v.Position] = append(meeting[v.Position], v.Normal)
	}
	for i, v := range m.Vertices {
		var sum mgl32.Vec3
		for _, normal := range meeting[v.Position] {
			if normal.Dot(v.Normal) > limit {
				sum = sum.Add(normal)
			}
		}
		m.Vertices[i].Normal = sum.Normalize()
	}
}
