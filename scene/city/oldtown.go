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
	const mostRounds = 12
	// A hole of up to so many square metres is a square, unless the map covers it with something else.
	const largestSquare = 30_000
	area := d.Area.Grow(plantedMargin)
	town := newMask(area)
	walls := newMask(area)
	undecided := make([]*district.Building, len(d.Buildings))
	for i := range undecided {
		undecided[i] = &d.Buildings[i]
	}
	// Each round adds the houses at the edge of what has been found.
	for range mostRounds {
		count := len(undecided)
		undecided = s.traceTownHouses(undecided, town, walls)
		if len(undecided) == count {
			break
		}
		town = walls.spread(true, growth).spread(false, shrinkage)
	}
	if len(undecided) < len(d.Buildings) {
		town.fillHoles(largestSquare)
		addHarbours(town, d)
	}
	return town
}

// traceTownHouses adds to a mask the walls of those buildings that belong to a town, and returns the others.
func (s *site) traceTownHouses(buildings []*district.Building, town, walls *mask) (others []*district.Building) {
	for _, building := range buildings {
		standsAlone := building.Use == district.House || building.Use == district.Hall || building.Use == district.Garage
		if building.Part || standsAlone || !s.isTownHouse(building, town) {
			others = append(others, building)
		} else {
			walls.trace(ringsOf(building.Outline))
		}
	}
	return others
}

// cobbleOldLane lays setts in a side street that runs through the old town, unless the map says what it is laid with.
func (s *site) cobbleOldLane(r *road) {
	isSideStreet := r.Class == district.Street || r.Class == district.Service
	if isSideStreet && r.Surfacing == "" && s.oldTown.covers(r.line[0]) && s.oldTown.covers(r.line[len(r.line)-1]) {
		r.paint = roadSetts
	}
}

// addHarbours adds the quays between a town and the sea, and the moles that reach into that.
func addHarbours(town *mask, d *district.District) {
	const halfWidestQuay = 7
	sea := town.blank()
	for _, ground := range d.Grounds {
		if ground.Cover == district.Sea {
			sea.fill(ground.Outline)
		}
	}
	if !slices.Contains(sea.cells, true) {
		return
	}
	both := town.clone()
	both.setAll(sea, true)
	quays := both.spread(true, halfWidestQuay).spread(false, halfWidestQuay)
	quays.setAll(both, false)
	// The margin carries the paving up to the water's edge.
	town.setAll(quays.spread(true, 2), true)
}

// isTownHouse reports whether buildings cover much of the ground around one. Less is enough for a house that shares a wall, or that
// touches the old town, since it may face a river, a square or a park.
func (s *site) isTownHouse(building *district.Building, oldTown *mask) bool {
	const crowdedPercent, terracePercent, besideTownPercent = 45, 36, 25
	around := s.surroundingsOf(building)
	if slices.ContainsFunc(mesh.GroundLine(building.Outline[0]), oldTown.covers) {
		return around.sharesWall || around.builtPercent > besideTownPercent
	}
	return around.builtPercent > crowdedPercent || around.sharesWall && around.builtPercent > terracePercent
}

// surroundings is how close other buildings stand to one.
type surroundings struct {
	builtPercent int
	sharesWall   bool
}

// surroundingsOf probes the ground around a building once, and remembers the answer.
func (s *site) surroundingsOf(building *district.Building) surroundings {
	const probesEachWay, probeSpacing = 3, 12
	if around, known := s.surroundings[building]; known {
		return around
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
	around := surroundings{builtPercent: 100 * built / probes}
	for wall := range sidesOf(mesh.GroundLine(building.Outline[0])) {
		if wall.length() > narrowestBay && s.neighbourOf(building, wall) != nil {
			around.sharesWall = true
			break
		}
	}
	s.surroundings[building] = around
	return around
}

// neighbourOf returns the building that another's wall stands against, or nil.
func (s *site) neighbourOf(building *district.Building, wall segment) *district.Building {
	justOutside := wall.middle().Add(wall.right().Mul(0.6))
	neighbour := s.buildingAt(justOutside, 0)
	if neighbour == building {
		// A wall that was set back stands inside its own footprint.
		return nil
	}
	return neighbour
}
