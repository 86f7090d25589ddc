package builtin

import (
	"slices"

	"stiny/engine/district"
)

// shapeIndex finds the shapes that are near an area.
type shapeIndex struct {
	shapes []district.Ring
	bounds []district.Rect
	// cells lists the shapes that reach into each square of a grid.
	cells map[district.Point][]int
}

func newShapeIndex() *shapeIndex { return &shapeIndex{cells: map[district.Point][]int{}} }

// cellsOf returns the columns and rows of the squares that an area touches. They are about 82 m wide.
func cellsOf(area district.Rect) district.Rect {
	const cellBits = 13
	return district.Rect{
		Min: district.Point{X: area.Min.X >> cellBits, Y: area.Min.Y >> cellBits},
		Max: district.Point{X: area.Max.X >> cellBits, Y: area.Max.Y >> cellBits},
	}
}

func (s *shapeIndex) add(shape district.Ring) {
	bounds := district.Bounds(shape...)
	cells := cellsOf(bounds)
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		for x := cells.Min.X; x <= cells.Max.X; x++ {
			cell := district.Point{X: x, Y: y}
			s.cells[cell] = append(s.cells[cell], len(s.shapes))
		}
	}
	s.shapes = append(s.shapes, shape)
	s.bounds = append(s.bounds, bounds)
}

// near returns the shapes whose bounds overlap an area, in the order in which they were added.
func (s *shapeIndex) near(area district.Rect) []district.Ring {
	var found []int
	cells := cellsOf(area)
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		for x := cells.Min.X; x <= cells.Max.X; x++ {
			for _, index := range s.cells[district.Point{X: x, Y: y}] {
				if s.bounds[index].Overlaps(area) {
					found = append(found, index)
				}
			}
		}
	}
	slices.Sort(found)
	var shapes []district.Ring
	for _, index := range slices.Compact(found) {
		shapes = append(shapes, s.shapes[index])
	}
	return shapes
}
