package district

import "iter"

const cellSize = 32 * Metre

// sideIndex is a grid over an area, in which each cell lists the sides of polygons that may pass through it.
type sideIndex struct {
	area    Rect
	columns Length
	cells   [][]Segment
}

func newSideIndex(area Rect) sideIndex {
	columns := area.Width()/cellSize + 1
	rows := area.Height()/cellSize + 1
	return sideIndex{area: area, columns: columns, cells: make([][]Segment, columns*rows)}
}

func (x *sideIndex) add(sides ...Segment) {
	for _, side := range sides {
		for cell := range x.cellsUnder(Bounds(side.A, side.B)) {
			x.cells[cell] = append(x.cells[cell], side)
		}
	}
}

// crosses reports whether the line between two points crosses any side.
func (x *sideIndex) crosses(a, b Point) bool {
	// A line that grazes a corner must give one answer in both directions.
	line := lineFromTheWest(a, b)
	for cell := range x.cellsUnder(Bounds(a, b)) {
		for _, side := range x.cells[cell] {
			if line.separates(side.A, side.B) && side.separates(line.A, line.B) {
				return true
			}
		}
	}
	return false
}

// lineFromTheWest joins two points in the same way whichever is named first.
func lineFromTheWest(a, b Point) Segment {
	if b.X < a.X || b.X == a.X && b.Y < a.Y {
		return Segment{A: b, B: a}
	}
	return Segment{A: a, B: b}
}

// cellsUnder yields the index of each cell that a rectangle touches.
func (x *sideIndex) cellsUnder(r Rect) iter.Seq[Length] {
	return func(yield func(Length) bool) {
		if !r.Overlaps(x.area) {
			return
		}
		firstColumn, firstRow := x.cellAt(r.Min)
		lastColumn, lastRow := x.cellAt(r.Max)
		for row := firstRow; row <= lastRow; row++ {
			for column := firstColumn; column <= lastColumn; column++ {
				if !yield(row*x.columns + column) {
					return
				}
			}
		}
	}
}

// cellAt returns the nearest cell for a point outside the area.
func (x *sideIndex) cellAt(p Point) (column, row Length) {
	east := min(max(p.X-x.area.Min.X, 0), x.area.Width())
	north := min(max(p.Y-x.area.Min.Y, 0), x.area.Height())
	return east / cellSize, north / cellSize
}
