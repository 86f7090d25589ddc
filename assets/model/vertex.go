package model

import "slices"

// NormalizeWeights makes a vertex's weights sum to one, and zeroes the unused joints.
func (v *Vertex) NormalizeWeights() {
	var sum float32
	for i, weight := range v.Weights {
		if weight > 0 {
			sum += weight
			continue
		}
		v.Weights[i] = 0
		v.Joints[i] = 0
	}
	if sum == 0 {
		v.Weights[0] = 1
		return
	}
	v.Weights = v.Weights.Mul(1 / sum)
}

// AddJoint lets a joint move the vertex. A vertex keeps only its four strongest joints.
func (v *Vertex) AddJoint(joint int, weight float32) {
	weakest := slices.Index(v.Weights[:], slices.Min(v.Weights[:]))
	if weakest >= 0 && weight > v.Weights[weakest] {
		v.Joints[weakest] = uint16(joint)
		v.Weights[weakest] = weight
	}
}

// UseFlatNormals gives every triangle vertices of its own, with the triangle's normal.
func (p *Primitive) UseFlatNormals() {
	p.Morphs = p.MorphsOfCopies(p.Indices)
	vertices := make([]Vertex, len(p.Indices))
	for i, index := range p.Indices {
		vertices[i] = p.Vertices[index]
		p.Indices[i] = uint32(i)
	}
	for corners := range slices.Chunk(vertices, 3) {
		normal := Unit(triangleNormal(corners[0].Position, corners[1].Position, corners[2].Position))
		for i := range corners {
			corners[i].Normal = normal
		}
	}
	p.Vertices = vertices
}

// DropUnusedVertices keeps only the vertices of the primitive's triangles, in their order.
// Some exporters give every primitive of a mesh the vertices of them all.
func (p *Primitive) DropUnusedVertices() {
	used := make([]bool, len(p.Vertices))
	for _, index := range p.Indices {
		used[index] = true
	}
	if !slices.Contains(used, false) {
		return
	}
	var sources []uint32
	var kept []Vertex
	newIndex := make([]uint32, len(p.Vertices))
	for i, vertex := range p.Vertices {
		if used[i] {
			newIndex[i] = uint32(len(kept))
			sources = append(sources, uint32(i))
			kept = append(kept, vertex)
		}
	}
	for i, index := range p.Indices {
		p.Indices[i] = newIndex[index]
	}
	p.Morphs = p.MorphsOfCopies(sources)
	p.Vertices = kept
}

// Welder builds a primitive in which equal vertices are shared. Its zero value is ready to use.
type Welder struct {
	Primitive
	indexOf map[weldKey]uint32
}

// weldKey keeps equal vertices apart if their groups differ, as those of two closed lips must stay.
type weldKey struct {
	Vertex
	group int32
}

// Add appends a corner of a triangle.
func (w *Welder) Add(vertex Vertex) { w.addToGroup(vertex, None) }

// addToGroup shares a vertex only within its group, and reports whether it is new.
func (w *Welder) addToGroup(vertex Vertex, group int32) (isNew bool) {
	if w.indexOf == nil {
		w.indexOf = map[weldKey]uint32{}
	}
	key := weldKey{Vertex: vertex, group: group}
	index, known := w.indexOf[key]
	if !known {
		index = uint32(len(w.Vertices))
		w.indexOf[key] = index
		w.Vertices = append(w.Vertices, vertex)
	}
	w.Indices = append(w.Indices, index)
	return !known
}
