package city

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// composeMonuments looks at tall buildings together. A map may give a church as a heap of plain boxes: a nave, a tower, a spire
// within that, and turrets.
func composeMonuments(designs []*design) {
	const reach = 10
	tall := grid[*design]{}
	var towers []*design
	for _, d := range designs {
		if d.Part && d.spire != nil && d.stonework == noStonework {
			d.turnToTower()
		}
		if d.stonework == tower {
			tall.add(d, reach, d.outer()...)
			towers = append(towers, d)
		}
	}
	for _, d := range towers {
		d.styleTower(slices.DeleteFunc(tall.around(d.outer()), func(other *design) bool { return other == d }))
	}
	for _, d := range designs {
		if d.stonework == nave || d.isLikeNave() {
			d.joinToTowers(tall.around(d.outer()))
		}
	}
	stylePalaces(designs)
}

// isLikeNave is true of a tall hall that the map says nothing else about.
func (d *design) isLikeNave() bool {
	const lowest, largest = 27, 3000
	isPlain := d.Use == "" && d.Levels == 0 && d.stonework == noStonework && d.facade == render.TownFacade && !d.isSouthern
	return isPlain && d.height >= lowest && !d.hasCourtyard() && mesh.Area(d.outer()) < largest
}

// joinToTowers makes a church of a hall that touches a taller tower. A church with none gets a steeple.
func (d *design) joinToTowers(near []*design) {
	const gap = 3
	touches := func(other *design) bool {
		return other.peak() > d.peak() && depthIn(d.rings, other.bounds.centre) > -other.bounds.halfLength-gap
	}
	hasTower := slices.ContainsFunc(near, touches)
	if d.stonework == nave {
		d.needsSteeple = !hasTower && !d.Part && d.spire == nil && len(near) == 0
	} else if hasTower {
		d.turnToNave()
	}
}

// styleTower chooses between the gothic and the baroque, by the towers, domes and turrets near by.
func (d *design) styleTower(near []*design) {
	const largestTurret, narrowestTurreted = 1.5, 2.4
	hasMappedTurrets := false
	isByDome := false
	for _, other := range near {
		isWithin := depthIn(d.rings, other.bounds.centre) > -1
		switch {
		case other.bounds.halfLength < largestTurret:
			hasMappedTurrets = hasMappedTurrets || depthIn(d.rings, other.bounds.centre) > -4
		case other.roofShape == district.Dome:
			isByDome = true
		case isWithin && d.Roof == "" && other.peak() > d.peak() && other.bounds.area() > d.bounds.area()/4:
			d.carry(other)
		}
	}
	if d.roofShape != district.Pyramid || d.roofRise < 1.5*d.bounds.halfWidth {
		return
	}
	mayBeBaroque := d.Roof == "" && d.RoofPaint == 0 && d.Looks.Roofing == "" && !hasMappedTurrets && d.bounds.halfWidth > largestTurret
	if mayBeBaroque && (isByDome || d.isSouthern || !d.Part && d.bounds.halfWidth < 4.5 && d.dice.chance(0.7)) {
		d.spire = baroqueHelm
		d.roof = greenCopper
		return
	}
	d.spire = gothicSpire
	d.hasTurrets = !hasMappedTurrets && d.bounds.halfWidth > narrowestTurreted && len(withoutSlivers(d.outer(), 0.5)) == 4
}

// carry gives up a guessed spire for the tower that stands in or on this one. That one's spire then begins at these walls' top.
func (d *design) carry(upper *design) {
	const slenderest = 8
	d.top = d.peak()
	d.flattenRoof()
	d.stretchStoreys(d.floorToFloor)
	rise := upper.peak() - d.top
	if upper.Roof == "" && upper.spire != nil && rise > upper.roofRise && rise < slenderest*upper.bounds.halfWidth && d.top >= upper.base {
		upper.top, upper.roofRise = d.top, rise
		upper.stretchStoreys(upper.floorToFloor)
	}
}
