package model

import (
	"maps"
	"slices"
)

// MorphNames lists the names of a node's morphs once each, in the order that they first appear.
func (n *Node) MorphNames() []string {
	var names []string
	for _, primitive := range n.Primitives {
		for _, morph := range primitive.Morphs {
			if !slices.Contains(names, morph.Name) {
				names = append(names, morph.Name)
			}
		}
	}
	return names
}

// Plus returns the morph with another added at a weight. Its moves are in the order of their vertices, one for each.
func (m Morph) Plus(other Morph, weight float32) Morph {
	sums := map[uint32]Move{}
	add := func(moves []Move, weight float32) {
		for _, move := range moves {
			sum := sums[move.Vertex]
			sum.Vertex = move.Vertex
			sum.Position = sum.Position.Add(move.Position.Mul(weight))
			sum.Normal = sum.Normal.Add(move.Normal.Mul(weight))
			sums[move.Vertex] = sum
		}
	}
	add(m.Moves, 1)
	add(other.Moves, weight)
	mixed := Morph{Name: m.Name}
	for _, vertex := range slices.Sorted(maps.Keys(sums)) {
		mixed.Moves = append(mixed.Moves, sums[vertex])
	}
	return mixed
}

// MorphsOfCopies returns the primitive's morphs for a new list of vertices, each of which moves as the old vertex that sources names.
func (p *Primitive) MorphsOfCopies(sources []uint32) []Morph {
	if len(p.Morphs) == 0 {
		return nil
	}
	copiesOf := make([][]uint32, len(p.Vertices))
	for i, source := range sources {
		copiesOf[source] = append(copiesOf[source], uint32(i))
	}
	var morphs []Morph
	for _, morph := range p.Morphs {
		carried := Morph{Name: morph.Name}
		for _, move := range morph.Moves {
			for _, vertex := range copiesOf[move.Vertex] {
				carried.Moves = append(carried.Moves, Move{Vertex: vertex, Position: move.Position, Normal: move.Normal})
			}
		}
		if len(carried.Moves) > 0 {
			morphs = append(morphs, carried)
		}
	}
	return morphs
}

// morphedVertices marks each vertex that any morph moves.
func (p *Primitive) morphedVertices() []bool {
	morphed := make([]bool, len(p.Vertices))
	for _, morph := range p.Morphs {
		for _, move := range morph.Moves {
			morphed[move.Vertex] = true
		}
	}
	return morphed
}

func (p *Primitive) hasValidMorphs() bool {
	for _, morph := range p.Morphs {
		for _, move := range morph.Moves {
			if int(move.Vertex) >= len(p.Vertices) || !Finite(move.Position[:]...) || !Finite(move.Normal[:]...) {
				return false
			}
		}
	}
	return true
}
