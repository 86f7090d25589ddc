package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Balance makes a vertex's weights sum to one, and zeroes the unused joints.
func (v *Vertex) Balance() {
	var sum float32
	for i, weight := range v.Weights {
		if !(weight > 0) {
			v.Weights[i], v.Joints[i] = 0, 0
		}
		sum += v.Weights[i]
	}
	if sum == 0 {
		v.Weights[0], sum = 1, 1
	}
	v.Weights = v.Weights.Mul(1 / sum)
}

// Influence adds a joint to a vertex, which keeps its four strongest.
func (v *Vertex) Influence(joint int, weight float32) {
	if weakest := slices.Index(v.Weights[:], slices.Min(v.Weights[:])); weakest >= 0 && weight > v.Weights[weakest] {
		v.Joints[weakest], v.Weights[weakest] = uint16(joint), weight
	}
}

// Unit returns v at length one, or straight up if it has no direction.
func Unit(v mgl32.Vec3) mgl32.Vec3 {
	if length := v.Len(); length > 1e-18 && length < 1e18 {
		return v.Mul(1 / length)
	}
	return mgl32.Vec3{0, 1, 0}
}

// Facet gives every triangle vertices of its own, with its flat normal.
func (p *Primitive) Facet() {
	vertices := make([]Vertex, len(p.Indices))
	for i, index := range p.Indices {
		vertices[i], p.Indices[i] = p.Vertices[index], uint32(i)
	}
	for t := range slices.Chunk(vertices, 3) {
		normal := Unit(t[1].Position.Sub(t[0].Position).Cross(t[2].Position.Sub(t[0].Position)))
		t[0].Normal, t[1].Normal, t[2].Normal = normal, normal, normal
	}
	p.Vertices = vertices
}

// Welder builds a primitive in which equal vertices are shared.
type Welder struct {
	Primitive
	known map[Vertex]uint32
}

// Add appends a corner of a triangle.
func (w *Welder) Add(v Vertex) {
	index, known := w.known[v]
	if !known {
		if w.known == nil {
			w.known = map[Vertex]uint32{}
		}
		index = uint32(len(w.Vertices))
		w.known[v], w.Vertices = index, append(w.Vertices, v)
	}
	w.Indices = append(w.Indices, index)
}
