package city

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// findOldTown returns where houses stand close, and the ground between them is paved.
func (s *site) findOldTown(d *district.District) *mask {
	// Growing and then shrinking closes yards and small squares, and leaves a margin around the rest.
	const growth, shrinkage = 6, 4
	area := d.Area.Grow(plantedMargin)
	town := newMask(area)
	// The second round adds the houses at the edge of what the first has found.
	for range 2 {
		walls := newMask(area)
		for i := range d.Buildings {
			building := &d.Buildings[i]
			standsAlone := building.Use == district.House || building.Use == district.Hall || building.Use == district.Garage
			if building.Part || standsAlone || !s.isTownHouse(building, town) {
				continue
			}
			for wall := range sidesOf(ringsOf(building.Outline)...) {
				for _, at := range subdivide(wall.line(), maskCellSide) {
					walls.set(cellOf(at, maskCellSide), true)
				}
			}
		}
		town = walls.spread(true, growth).spread(false, shrinkage)
	}
	return town
}

// isTownHouse reports whether buildings cover much of the ground around one. Less is enough if it touches the old town, since it may
// face a river, a square or a park.
func (s *site) isTownHouse(building *district.Building, oldTown *mask) bool {
	const crowdedPercent, besideTownPercent = 45, 20
	percent := s.builtPercentAround(building)
	touchesTown := slices.ContainsFunc(mesh.GroundLine(building.Outline[0]), oldTown.covers)
	return percent > crowdedPercent || touchesTown && percent > besideTownPercent
}

// builtPercentAround probes the ground around a building once, and remembers the answer.
func (s *site) builtPercentAround(building *district.Building) int {
	const probesEachWay, probeSpacing = 3, 12
	if percent, known := s.builtPercents[building]; known {
		return percent
	}
	centre := mesh.Ground(building.Outline.Bounds().Centre())
	var probes, built int
	for z := -probesEachWay; z <= probesEachWay; z++ {
		for x := -probesEachWay; x <= probesEachWay; x++ {
			probes++
			offset := vec{float32(x), 0, float32(z)}.Mul(probeSpacing)
			if s.buildingAt(centre.Add(offset), 0) != nil {
				built++
			}
		}
	}
	s.builtPercents[building] = 100 * built / probes
	return s.builtPercents[building]
}
