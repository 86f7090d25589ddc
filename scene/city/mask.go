package city

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// maskCellSide is how fine a mask is.
const maskCellSide = 6

// mask is a coarse picture of a part of the plan.
type mask struct {
	first         cell
	columns, rows int
	cells         []bool
}

// newMask returns an empty one that has room for an area.
func newMask(area district.Rect) *mask {
	northWest := cellOf(mesh.Ground(district.Point{X: area.Min.X, Y: area.Max.Y}), maskCellSide)
	southEast := cellOf(mesh.Ground(district.Point{X: area.Max.X, Y: area.Min.Y}), maskCellSide)
	columns := southEast.x - northWest.x + 1
	rows := southEast.z - northWest.z + 1
	return &mask{first: northWest, columns: columns, rows: rows, cells: make([]bool, columns*rows)}
}

func (m *mask) indexOf(c cell) (index int, within bool) {
	column := c.x - m.first.x
	row := c.z - m.first.z
	return row*m.columns + column, column >= 0 && column < m.columns && row >= 0 && row < m.rows
}

func (m *mask) cellAt(index int) cell { return m.first.moved(index%m.columns, index/m.columns) }

func (m *mask) has(c cell) bool {
	index, within := m.indexOf(c)
	return within && m.cells[index]
}

func (m *mask) set(c cell, value bool) {
	if index, within := m.indexOf(c); within {
		m.cells[index] = value
	}
}

// trace sets the cells that some rings run through.
func (m *mask) trace(rings [][]vec) {
	for side := range sidesOf(rings...) {
		for _, at := range subdivide(side.line(), maskCellSide) {
			m.set(cellOf(at, maskCellSide), true)
		}
	}
}

func (m *mask) covers(at vec) bool { return m.has(cellOf(at, maskCellSide)) }

// blank returns an empty mask of the same area.
func (m *mask) blank() *mask {
	return &mask{first: m.first, columns: m.columns, rows: m.rows, cells: make([]bool, len(m.cells))}
}

func (m *mask) clone() *mask {
	copied := m.blank()
	copy(copied.cells, m.cells)
	return copied
}

// setAll gives a value to the cells of another mask of the same area.
func (m *mask) setAll(other *mask, value bool) {
	for index, isSet := range other.cells {
		if isSet {
			m.cells[index] = value
		}
	}
}

// fill sets the cells whose middles are within an outline.
func (m *mask) fill(outline district.Polygon) {
	for row := range m.rows {
		west := m.first.moved(0, row)
		crossings := crossingsAt(outline, mesh.PointOf(middleOf(west)).Y)
		for column := range m.columns {
			c := west.moved(column, 0)
			if passed, _ := slices.BinarySearch(crossings, mesh.PointOf(middleOf(c)).X); passed%2 == 1 {
				m.set(c, true)
			}
		}
	}
}

// fillHoles sets each gap of up to an area, in square metres.
func (m *mask) fillHoles(largest int) {
	seen := m.clone()
	for index := range m.cells {
		if seen.cells[index] {
			continue
		}
		if hole := seen.flood(m.cellAt(index)); len(hole)*maskCellSide*maskCellSide <= largest {
			for _, c := range hole {
				m.set(c, true)
			}
		}
	}
}

// flood sets the gap around a cell, and returns its cells.
func (m *mask) flood(start cell) []cell {
	m.set(start, true)
	gap := []cell{start}
	for i := 0; i < len(gap); i++ {
		for _, next := range gap[i].neighbours() {
			if index, within := m.indexOf(next); within && !m.cells[index] {
				m.cells[index] = true
				gap = append(gap, next)
			}
		}
	}
	return gap
}

// spread returns a copy in which a value has spread by a number of cells: true grows the shape, and false shrinks it.
func (m *mask) spread(value bool, reach int) *mask {
	result := m.clone()
	differs := func(c cell) bool { return m.has(c) != value }
	for index := range m.cells {
		c := m.cellAt(index)
		if differs(c) {
			continue
		}
		if neighbours := c.neighbours(); slices.ContainsFunc(neighbours[:], differs) {
			result.setDisc(c, reach, value)
		}
	}
	return result
}

func (m *mask) setDisc(centre cell, radius int, value bool) {
	for z := -radius; z <= radius; z++ {
		for x := -radius; x <= radius; x++ {
			if x*x+z*z <= radius*(radius+1) {
				m.set(centre.moved(x, z), value)
			}
		}
	}
}

// faces covers the middles of the mask's cells with convex faces that do not overlap: rectangles that are as large as can be, and
// triangles in the steps of their outline.
func (m *mask) faces() [][]vec {
	var faces [][]vec
	squares := m.blank()
	for index := range m.cells {
		corners := cornersOf(m.cellAt(index), 1, 1)
		covered := slices.DeleteFunc(corners, func(corner vec) bool { return !m.covers(corner) })
		switch len(covered) {
		case 3:
			faces = append(faces, covered)
		case 4:
			squares.cells[index] = true
		}
	}
	for index := range squares.cells {
		if squares.cells[index] {
			faces = append(faces, squares.takeRectangle(m.cellAt(index)))
		}
	}
	return faces
}

// takeRectangle clears the cells that reach east and then south from one, and returns their corners.
func (m *mask) takeRectangle(northWest cell) []vec {
	columns := m.runFrom(northWest)
	rows := 0
	for m.runFrom(northWest.moved(0, rows)) >= columns {
		for column := range columns {
			m.set(northWest.moved(column, rows), false)
		}
		rows++
	}
	return cornersOf(northWest, columns, rows)
}

// runFrom counts the cells that are set, from one to the east.
func (m *mask) runFrom(c cell) int {
	count := 0
	for m.has(c.moved(count, 0)) {
		count++
	}
	return count
}

// cornersOf returns a rectangle between the middles of cells, anticlockwise.
func cornersOf(northWest cell, columns, rows int) []vec {
	return []vec{
		middleOf(northWest),
		middleOf(northWest.moved(0, rows)),
		middleOf(northWest.moved(columns, rows)),
		middleOf(northWest.moved(columns, 0)),
	}
}

func middleOf(c cell) vec { return vec{float32(c.x) + 0.5, 0, float32(c.z) + 0.5}.Mul(maskCellSide) }
