package city

import (
	"slices"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// stonework is a kind of building that nobody lives in.
type stonework uint8

const (
	noStonework stonework = iota
	rampart
	tower
	nave
)

// chooseStonework goes by the shape, since few maps say what is a tower or a wall. It takes the design of a house, and changes it.
func (d *design) chooseStonework() {
	switch d.likelyStonework() {
	case rampart:
		d.turnToStone(rampart, render.BlindFacade)
		d.top += d.roofRise
		d.flattenRoof()
		d.roof = render.SolidPaint{Material: material.Flagstones, Color: d.dice.tint(masonryColors)}
	case tower:
		if d.Roof == "" && !d.Part {
			d.guessSpire()
		}
		d.turnToTower()
	case nave:
		d.turnToNave()
	case noStonework:
	}
}

func (d *design) turnToStone(kind stonework, facade render.Facade) {
	d.stonework = kind
	d.facade = facade
	d.isFloodlit = kind != rampart
	if d.Brick {
		return
	}
	d.wall.Material = material.Ashlar
	if d.WallPaint == 0 {
		d.wall.Color = d.dice.tint(masonryColors).Shade(0.88)
	}
}

func (d *design) turnToTower() {
	const stageHeight, bayWidth = 7, 5
	d.turnToStone(tower, render.BlindFacade)
	d.bayWidth = bayWidth
	if d.Levels == 0 {
		d.stretchStoreys(stageHeight)
	}
}

func (d *design) turnToNave() {
	const stageHeight, bayWidth, steepness, largestShare = 15, 5.5, 1.3, 0.36
	d.turnToStone(nave, render.TownFacade)
	d.bayWidth = bayWidth
	if d.Roof == "" && d.spire == nil && !d.Part && !d.isSouthern {
		peak := d.peak()
		d.roofShape = district.Gabled
		d.roofRise = max(d.roofRise, min(steepness*d.bounds.halfWidth, largestShare*(peak-d.base)))
		d.top = max(peak-d.roofRise, min(d.top, d.base+storeyHeight))
	}
	d.stretchStoreys(stageHeight)
}

// guessSpire keeps the tower's whole height.
func (d *design) guessSpire() {
	const steepness, largestShare = 3.5, 0.4
	d.top += d.roofRise
	d.crown(district.Pyramid, min(steepness*d.bounds.halfWidth, largestShare*(d.top-d.base)), slate)
}

// crownParts guesses the roofs of parts that stand high on a building, where the map gives none. A slender one with nothing on top of
// it is a spire, and a wide round one ends in a dome.
func crownParts(designs []*design) {
	const lowestBase, longestShare, slenderness, smallestDome, roundCorners = 12, 1.7, 0.9, 120, 12
	var high []*design
	for _, d := range designs {
		if d.Part && d.base >= lowestBase {
			high = append(high, d)
		}
	}
	for _, d := range high {
		if d.Roof != "" || d.roofRise > 0 || d.bounds.halfLength > longestShare*d.bounds.halfWidth {
			continue
		}
		standsOnTop := func(other *design) bool {
			return other.Base > d.Base && other.Height > d.Height && d.Outline.Contains(mesh.PointOf(other.bounds.centre))
		}
		height := d.top - d.base
		switch {
		case len(d.outer()) >= roundCorners && d.bounds.area() > smallestDome && height > d.bounds.halfWidth:
			d.crown(district.Dome, d.bounds.halfWidth, greenCopper)
		case height > slenderness*2*d.bounds.halfWidth && !slices.ContainsFunc(high, standsOnTop):
			d.crown(district.Pyramid, min(height, 7*d.bounds.halfWidth), slate)
		}
	}
}

// crown turns the top of the walls into a roof.
func (d *design) crown(shape district.RoofShape, rise float32, paint render.SolidPaint) {
	d.roofShape = shape
	d.spire = spireProfiles[shape]
	d.roofRise = rise
	d.top -= rise
	if d.RoofPaint == 0 {
		d.roof = paint
	}
}

func (d *design) likelyStonework() stonework {
	const thickestRampart, largestTower, lowestSpired, lowestSlender, slenderness = 3, 250, 12, 22, 1.8
	if d.Use != "" && d.Use != district.Church {
		return noStonework
	}
	length, width := 2*d.bounds.halfLength, 2*d.bounds.halfWidth
	height := d.peak()
	_, hasSpire := spireProfiles[d.Roof]
	// In the south, what is slender and has a flat roof is more often flats.
	isSlender := height > max(lowestSlender, slenderness*length) && d.facade == render.TownFacade && (!d.isSouthern || d.Roof != "")
	switch {
	case d.Looks.Monument == district.Tower, d.bounds.area() < largestTower && (isSlender || hasSpire && d.top > lowestSpired):
		return tower
	case d.Use == district.Church, d.Looks.Monument == district.PlaceOfWorship && !d.hasCourtyard():
		return nave
	case width < thickestRampart && length > 3*thickestRampart && !d.Part && d.Base == 0:
		return rampart
	default:
		return noStonework
	}
}

// addChurchDoor stands out from the wall, so as to cover the foot of a window.
func (b *builder) addChurchDoor(at bay) {
	const width, height, depth = 2, 3.4, 0.3
	foot := mesh.Raised(b.Land.OnEarth(at.middle()), -footing)
	if b.site.isInTheWay(foot, width, height) {
		return
	}
	m := b.MeshAt(render.Solid, nearby, foot)
	m.Box(dressedStone, foot, at.direction(), vec{width + 0.8, footing + height + 0.5, depth})
	m.Box(passageDoor, foot, at.direction(), vec{width, footing + height, depth + 0.06})
}
