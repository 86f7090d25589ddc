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
func (d *design) chooseStonework(southern bool) {
	const tallestNaveWindow = 18
	d.stonework = d.likelyStonework(southern)
	switch d.stonework {
	case noStonework:
		return
	case rampart:
		d.facade = render.BlindFacade
		d.top += d.roofRise
		d.flattenRoof()
		d.roof = render.SolidPaint{Material: material.Flagstones, Color: d.dice.tint(masonryColors)}
	case tower:
		d.facade = render.BlindFacade
		if d.Roof == "" && !d.Part {
			d.guessSpire()
		}
	case nave:
		d.facade = render.TownFacade
		d.storeys = 1 + int((d.top-d.base)/tallestNaveWindow)
	}
	if d.Brick {
		return
	}
	d.wall.Material = material.Ashlar
	if d.WallPaint == 0 {
		d.wall.Color = d.dice.tint(masonryColors)
	}
}

// guessSpire keeps the tower's whole height.
func (d *design) guessSpire() {
	const steepness, largestShare = 3.5, 0.4
	peak := d.top + d.roofRise
	d.roofShape = district.Pyramid
	d.roofRise = min(steepness*d.bounds.halfWidth, largestShare*(peak-d.base))
	d.top = peak - d.roofRise
	if d.RoofPaint == 0 {
		d.roof = pick(d.dice, slate, slate, greenCopper)
	}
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
	d.roofRise = rise
	d.top -= rise
	if d.RoofPaint == 0 {
		d.roof = paint
	}
}

var slate = render.SolidPaint{Material: material.Tiles, Color: mesh.RGB(0x3a3c42), Gloss: 90}

func (d *design) likelyStonework(southern bool) stonework {
	const thickestRampart, largestTower, lowestSpired, lowestSlender, slenderness = 3, 250, 12, 22, 1.8
	if d.Use != "" && d.Use != district.Church {
		return noStonework
	}
	length, width := 2*d.bounds.halfLength, 2*d.bounds.halfWidth
	height := d.top + d.roofRise
	_, hasSpire := spireProfiles[d.Roof]
	// In the south, what is slender and has a flat roof is more often flats.
	isSlender := height > max(lowestSlender, slenderness*length) && d.facade == render.TownFacade && (!southern || d.Roof != "")
	switch {
	case d.bounds.area() < largestTower && (isSlender || hasSpire && d.top > lowestSpired):
		return tower
	case d.Use == district.Church:
		return nave
	case width < thickestRampart && length > 3*thickestRampart && !d.Part && d.Base == 0:
		return rampart
	default:
		return noStonework
	}
}

// addSlits puts a narrow window in the middle of a tower's wall, at every other storey.
func (b *builder) addSlits(d *design, wall segment, bays []bay) {
	const width, height, projection = 0.6, 1.9, 0.04
	middle := bays[len(bays)/2]
	for storey := middle.lowestStorey + 1; d.heightOf(storey+1) < d.top; storey += 2 {
		at := mesh.AtHeight(wall.middle(), d.heightOf(storey))
		m := b.MeshAt(render.Solid, nearby, at)
		m.Box(dressedStone, mesh.Raised(at, -0.2), wall.direction(), vec{width + 0.4, height + 0.4, projection})
		m.Box(glass, at, wall.direction(), vec{width, height, 2 * projection})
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
