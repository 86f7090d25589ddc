package gltf

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// addTargets writes a primitive's morphs in the order of its mesh's names, since every primitive of a mesh must have the same targets.
func (w *writer) addTargets(source model.Primitive, names []string) []attributes {
	var targets []attributes
	for _, name := range names {
		var whole model.Morph
		for _, morph := range source.Morphs {
			if morph.Name == name {
				whole = whole.Plus(morph, 1)
			}
		}
		targets = append(targets, w.addTarget(whole.Moves, len(source.Vertices)))
	}
	return targets
}

// addTarget takes moves in the order of their vertices.
func (w *writer) addTarget(moves []model.Move, vertexCount int) attributes {
	var added attributes
	vertices := column(moves, func(move model.Move) uint32 { return move.Vertex })
	positions := column(moves, func(move model.Move) mgl32.Vec3 { return move.Position })
	added.Position = w.addSparseAccessor(vertices, positions, vertexCount)
	if len(moves) < vertexCount {
		// The range also covers the vertices that stay.
		positions = append(positions, mgl32.Vec3{})
	}
	w.addRanges(*added.Position, positions)
	if slices.ContainsFunc(moves, func(move model.Move) bool { return move.Normal != mgl32.Vec3{} }) {
		normals := column(moves, func(move model.Move) mgl32.Vec3 { return move.Normal })
		added.Normal = w.addSparseAccessor(vertices, normals, vertexCount)
	}
	return added
}

// addSparseAccessor stores a count of rows that are zero, but for those that are listed.
func (w *writer) addSparseAccessor(listed []uint32, rows []mgl32.Vec3, count int) *int {
	added := accessor{Component: float, Count: count, Type: vec3}
	if len(listed) > 0 {
		added.Sparse = &sparse{
			Count:   len(listed),
			Indices: sparsePart{BufferView: w.addBufferView(packRows(listed), noTarget), Component: unsignedInt},
			Values:  sparsePart{BufferView: w.addBufferView(packRows(rows), noTarget)},
		}
	}
	w.Accessors = append(w.Accessors, added)
	return new(len(w.Accessors) - 1)
}
