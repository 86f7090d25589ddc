package district

import "slices"

// Waterfront is where boats lie. Like [Plan.Shops], it may be missing from a plan of any format.
type Waterfront struct {
	Marinas []Polygon `json:"marinas,omitempty"`
	// Pontoons are the piers that the map has only as lines, and that are no roads.
	Pontoons [][]Point `json:"pontoons,omitempty"`
	// Moorings are the quays and piers that the map says boats tie up at.
	Moorings [][]Point `json:"moorings,omitempty"`
}

// IsZero is true of a map that has none of them.
func (w Waterfront) IsZero() bool { return len(w.Marinas)+len(w.Pontoons)+len(w.Moorings) == 0 }

func (w Waterfront) isDrawable(world Rect) bool {
	isBadArea := func(outline Polygon) bool { return !isDrawable(outline, world) }
	isBadLine := func(line []Point) bool { return len(line) < 2 || !allInside(world, line) }
	return !slices.ContainsFunc(w.Marinas, isBadArea) && !slices.ContainsFunc(slices.Concat(w.Pontoons, w.Moorings), isBadLine)
}
