package render

import (
	"slices"

	"stiny/assets/model"
	"stiny/engine/fault"
)

// mostMorphMoves keeps the table of one part within what any GPU can hold.
const mostMorphMoves = 1_500_000

// morphTable lays out the named morph targets of a primitive as figure.vert.glsl reads them. It is nil if they move nothing.
//
// It starts with an entry for each vertex: where its moves begin, and how many they are. Each move takes two entries: the change of
// position with the index of its name, and the change of normal.
func morphTable(primitive *model.Primitive, names []string) ([][4]float32, error) {
	counts := make([]int, len(primitive.Vertices))
	total := 0
	for _, morph := range primitive.Morphs {
		if !slices.Contains(names, morph.Name) {
			continue
		}
		total += len(morph.Moves)
		for _, move := range morph.Moves {
			counts[move.Vertex]++
		}
	}
	if total == 0 {
		return nil, nil
	}
	if total > mostMorphMoves {
		return nil, fault.New("the morph targets of its face move %d vertices in all, and the limit is %d", total, mostMorphMoves)
	}

	table := make([][4]float32, len(counts)+2*total)
	next := make([]int, len(counts))
	first := len(counts)
	for vertex, count := range counts {
		table[vertex] = [4]float32{float32(first), float32(count)}
		next[vertex] = first
		first += 2 * count
	}
	for _, morph := range primitive.Morphs {
		index := slices.Index(names, morph.Name)
		if index < 0 {
			continue
		}
		for _, move := range morph.Moves {
			entry := next[move.Vertex]
			table[entry] = move.Position.Vec4(float32(index))
			table[entry+1] = move.Normal.Vec4(0)
			next[move.Vertex] += 2
		}
	}
	return table, nil
}
