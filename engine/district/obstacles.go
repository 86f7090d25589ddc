package district

import "slices"

// Walled reports whether a building stands between two points of the play area. Walls are open where a passage meets them.
func (d *District) Walled(a, b Point) bool { return d.walls.crosses(a, b) }

// Wooded reports whether any of the line between two points of the play area
// lies in a forest.
func (d *District) Wooded(a, b Point) bool {
	if d.forestEdges.crosses(a, b) {
		return true
	}
	return slices.ContainsFunc(d.forests, func(forest Polygon) bool { return forest.Contains(a) })
}

func (d *District) indexObstacles() {
	d.walls = newSideIndex(d.Area)
	d.forestEdges = newSideIndex(d.Area)
	d.passages = newPassageIndex(d.Plan)
	for _, building := range d.Buildings {
		if !building.Blocks() {
			continue
		}
		for wall := range building.Outline.Sides() {
			d.walls.add(d.passages.standingParts(wall)...)
		}
	}
	for _, ground := range d.Grounds {
		if ground.Cover == Forest && ground.Outline.Bounds().Overlaps(d.Area) {
			d.forestEdges.add(slices.Collect(ground.Outline.Sides())...)
			d.forests = append(d.forests, ground.Outline)
		}
	}
}
