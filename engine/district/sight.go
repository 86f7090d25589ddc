package district

import (
	"iter"
	"slices"
)

// Walled reports whether a building stands between two points of the play area.
func (d *District) Walled(a, b Point) bool { return d.walls.crosses(a, b) }

// Wooded reports whether any of the line between two points of the play area
// lies in a forest.
func (d *District) Wooded(a, b Point) bool {
	return d.fringes.crosses(a, b) || slices.ContainsFunc(d.forests, func(f Polygon) bool { return f.Contains(a) })
}

func (d *District) indexObstacles() {
	d.walls, d.fringes = newSideIndex(d.Area), newSideIndex(d.Area)
	for _, b := range d.Buildings {
		if b.Blocks() {
			d.walls.add(b.Outline)
		}
	}
	for _, g := range d.Grounds {
		if g.Cover == Forest && g.Outline.Bounds().Overlaps(d.Area) {
			d.fringes.add(g.Outline)
			d.forests = append(d.forests, g.Outline)
		}
	}
}

const cellSize = 32 * Metre

// sideIndex is a grid of the sides of polygons.
type sideIndex struct {
	area    Rect
	columns Length
	cells   [][]Segment
}

func newSideIndex(area Rect) sideIndex {
	columns, rows := area.Width()/cellSize+1, area.Height()/cellSize+1
	return sideIndex{area: area, columns: columns, cells: make([][]Segment, columns*rows)}
}

func (x *sideIndex) add(outline Polygon) {
	for side := range outline.Sides() {
		for cell := range x.under(Bounds(side.A, side.B)) {
			x.cells[cell] = append(x.cells[cell], side)
		}
	}
}

func (x *sideIndex) crosses(a, b Point) bool {
	// A line that grazes a corner must give one answer in both directions.
	if b.X < a.X || b.X == a.X && b.Y < a.Y {
		a, b = b, a
	}
	line := Segment{a, b}
	for cell := range x.under(Bounds(a, b)) {
		for _, side := range x.cells[cell] {
			if line.parts(side.A, side.B) && side.parts(a, b) {
				return true
			}
		}
	}
	return false
}

// under yields the cells that a rectangle touches.
func (x *sideIndex) under(r Rect) iter.Seq[Length] {
	return func(yield func(Length) bool) {
		if !r.Overlaps(x.area) {
			return
		}
		lo, hi := x.area.Min, x.area.Max
		for row := (max(r.Min.Y, lo.Y) - lo.Y) / cellSize; row <= (min(r.Max.Y, hi.Y)-lo.Y)/cellSize; row++ {
			for column := (max(r.Min.X, lo.X) - lo.X) / cellSize; column <= (min(r.Max.X, hi.X)-lo.X)/cellSize; column++ {
				if !yield(row*x.columns + column) {
					return
				}
			}
		}
	}
}
