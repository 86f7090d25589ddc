package builtin

import (
	"strconv"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// landmark is a building along an axis. Its lengths are in metres.
type landmark struct {
	Kind  kindName
	Axis  [2]metres
	Width district.Length
	// Height outranks that of its kind.
	Height int
	// Round cuts its corners off.
	Round bool
	// Turrets is how high up there is one on each corner.
	Turrets int
}

// rampart is the course of a wall.
type rampart []metres

func (d *townDrawing) buildLandmarks(town *rowBuilder) {
	for _, building := range d.Landmarks {
		halfWidth := building.Width * district.Metre / 2
		outline := strip(district.Segment{A: building.Axis[0].point(), B: building.Axis[1].point()}, -halfWidth, halfWidth)
		if building.Round {
			outline = octagonIn(outline)
		}
		tags := d.kind(building.Kind).Tags
		if building.Height > 0 {
			tags = withTags(tags, osm.Tags{"height": strconv.Itoa(building.Height)})
		}
		town.add(footprint{outline: outline, tags: tags})
		if building.Turrets > 0 {
			d.buildTurrets(town, outline, building.Turrets)
		}
	}
	for _, wall := range d.Ramparts {
		d.buildRampart(town, pointsOf(wall))
	}
}

// buildTurrets keeps no house away, since the turrets are above the ground.
func (d *townDrawing) buildTurrets(town *rowBuilder, corners district.Ring, base int) {
	const radius, height = 13 * district.Metre / 10, 11
	tags := withTags(d.kind("turret").Tags, osm.Tags{"min_height": strconv.Itoa(base), "height": strconv.Itoa(base + height)})
	for _, corner := range corners {
		town.built = append(town.built, footprint{outline: octagonAround(corner, radius), tags: tags})
	}
}

// buildRampart builds in short lengths, so that the top of the wall follows the land.
func (d *townDrawing) buildRampart(town *rowBuilder, course polyline) {
	const bastionRadius, halfThickness, longestPiece = 7 * district.Metre / 2, district.Metre, 16 * district.Metre
	for _, bend := range course[1 : len(course)-1] {
		town.add(footprint{outline: octagonAround(bend, bastionRadius), tags: d.kind("bastion").Tags})
	}
	for _, stretch := range course.segments() {
		pieces := stretch.A.Distance(stretch.B)/longestPiece + 1
		for i := range pieces {
			piece := district.Segment{A: stretch.A.Toward(stretch.B, i, pieces), B: stretch.A.Toward(stretch.B, i+1, pieces)}
			outline := town.trimmed(strip(piece, -halfThickness, halfThickness))
			town.add(footprint{outline: outline, tags: d.kind("wall").Tags})
		}
	}
}

func octagonAround(centre district.Point, radius district.Length) district.Ring {
	square := district.Bounds(centre).Grow(radius)
	return octagonIn(district.Ring{square.Min, {X: square.Max.X, Y: square.Min.Y}, square.Max, {X: square.Min.X, Y: square.Max.Y}})
}

// octagonIn cuts the corners off a square. At three tenths of each side, that leaves a nearly regular octagon.
func octagonIn(square district.Ring) district.Ring {
	var octagon district.Ring
	for side := range (district.Polygon{square}).Sides() {
		octagon = append(octagon, side.A.Toward(side.B, 3, 10), side.A.Toward(side.B, 7, 10))
	}
	return octagon
}
