package figure

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/assets/model"
)

// spot is a point of the head, which expressions may move.
type spot struct {
	point
	flesh
	uv mgl32.Vec2
}

// patch is rows of spots. Unlike a [surface] it is worked out only once, so it can afford a morph for each shape of the face.
type patch struct {
	material materialID
	spots    [][]spot
	// isOpen, if not nil, leaves out the cell that lies between a row and a column and the next ones.
	isOpen func(row, column int) bool
}

// addPatch samples a function evenly, with u and v from 0 to 1.
func (b *builder) addPatch(mesh grid, shape func(u, v float32) spot) {
	spots := make([][]spot, mesh.rows+1)
	for row := range spots {
		for column := range mesh.columns + 1 {
			spots[row] = append(spots[row], shape(float32(column)/float32(mesh.columns), float32(row)/float32(mesh.rows)))
		}
	}
	b.addSpots(patch{material: mesh.material, spots: spots})
}

func (b *builder) addSpots(p patch) {
	part := &b.parts[p.material]
	first := uint32(len(part.Vertices))
	spots := slices.Concat(p.spots...)
	width := len(p.spots[0])
	positions := make([]vec, len(spots))
	for i := range spots {
		positions[i] = spots[i].position
	}
	for i := range spots {
		vertex := spots[i].vertex(normalInGrid(positions, width, i))
		vertex.UV = spots[i].uv
		part.Vertices = append(part.Vertices, vertex)
		row, column := i/width, i%width
		if row == 0 || column == 0 || p.isOpen != nil && p.isOpen(row-1, column-1) {
			continue
		}
		here := first + uint32(i)
		below := here - uint32(width)
		part.Indices = append(part.Indices, below-1, below, here, below-1, here, here-1)
	}

	// The looks come last among the shapes, and are left to the bones of the eyes.
	for shape := range face.LookLeft {
		for i := range spots {
			positions[i] = spots[i].position.Add(spots[i].movement(shape))
		}
		for i := range spots {
			addMove(part, shape, first+uint32(i), positions, width, i)
		}
	}
}

// addMove has a shape take a vertex to the position of an index in a grid, unless that is too near to see.
func addMove(part *model.Primitive, shape face.Shape, vertex uint32, positions []vec, width, index int) {
	const leastMetres = 0.00005
	rest := &part.Vertices[vertex]
	shift := positions[index].Sub(rest.Position)
	if shift.LenSqr() < leastMetres*leastMetres {
		return
	}
	name := shape.MorphName()
	at := slices.IndexFunc(part.Morphs, func(morph model.Morph) bool { return morph.Name == name })
	if at < 0 {
		at = len(part.Morphs)
		part.Morphs = append(part.Morphs, model.Morph{Name: name})
	}
	move := model.Move{Vertex: vertex, Position: shift, Normal: normalInGrid(positions, width, index).Sub(rest.Normal)}
	part.Morphs[at].Moves = append(part.Morphs[at].Moves, move)
}

// normalInGrid goes by the neighbours of a position, in rows of a width.
func normalInGrid(positions []vec, width, index int) vec {
	row, column := index/width, index%width
	lastRow := len(positions)/width - 1
	at := func(row, column int) vec {
		return positions[min(max(row, 0), lastRow)*width+min(max(column, 0), width-1)]
	}
	alongRow := at(row, column+1).Sub(at(row, column-1))
	alongColumn := at(row+1, column).Sub(at(row-1, column))
	return model.Unit(alongRow.Cross(alongColumn))
}

// stretch is some even steps that lead to a value.
type stretch struct {
	steps int
	to    float32
}

// stepThrough lists a first value and those of each stretch after it.
func stepThrough(first float32, stretches ...stretch) []float32 {
	values := []float32{first}
	for _, s := range stretches {
		from := values[len(values)-1]
		for step := 1; step < s.steps; step++ {
			values = append(values, from+(s.to-from)*float32(step)/float32(s.steps))
		}
		values = append(values, s.to)
	}
	return values
}
