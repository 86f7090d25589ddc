package survey

import "stiny/engine/district"

// footprints has the outlines of the buildings whose walls stand on the ground.
type footprints struct {
	index[district.Polygon]
}

func newFootprints(buildings []district.Building) footprints {
	var outlines []district.Polygon
	for _, building := range buildings {
		// A part stops no sight, but its walls are drawn.
		building.Part = false
		if building.Blocks() {
			outlines = append(outlines, building.Outline)
		}
	}
	return footprints{index: newIndex(outlines, district.Polygon.Bounds)}
}

func (f footprints) contain(point district.Point) bool {
	return f.anyNear(district.Bounds(point), func(outline district.Polygon) bool { return outline.Contains(point) })
}

// lengthInside is how much of a line runs through buildings.
func (f footprints) lengthInside(line ...district.Point) district.Length {
	var inside district.Length
	for stretch := range stretchesOf(line) {
		for piece := range stretchesOf(f.cutAtWalls(stretch)) {
			if f.contain(middleOf(piece)) {
				inside += piece.A.Distance(piece.B)
			}
		}
	}
	return inside
}

// cutAtWalls returns the ends of a stretch, and between them the points at which it meets walls.
func (f footprints) cutAtWalls(stretch district.Segment) []district.Point {
	cuts := []district.Point{stretch.A, stretch.B}
	for _, outline := range f.near(boundsOf(stretch)) {
		for wall := range outline.Sides() {
			if point, crosses := stretch.Crossing(wall); crosses {
				cuts = append(cuts, point)
			}
		}
	}
	sortAlong(stretch, cuts)
	return cuts
}

// areEnteredBy is false of a line that only ends at a wall, give or take the rounding of its points.
func (f footprints) areEnteredBy(line ...district.Point) bool {
	const rounding district.Length = 3
	return f.lengthInside(line...) > rounding
}
