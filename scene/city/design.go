package city

import (
	"cmp"
	"math"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	storeyHeight = 3
	lowestStorey = 2.2
)

// design is a building with everything decided.
type design struct {
	*district.Building
	// chimneyTop is zero unless a chimney has been added.
	chimneyTop vec
	dice       dice
	// rings are the outer wall, and then any courtyards.
	rings [][]vec
	// bounds is the rectangle around the outline.
	bounds    rectangle
	facade    render.Facade
	stonework stonework
	// floor is the height of the ground floor. The land may bury it on one side, and bare lower storeys on another.
	floor float32
	// base and top are the heights of the foot of the building's own storeys, and of the walls' head. The roof rises above that.
	base, top, roofRise float32
	// bottom is as low as the walls go.
	bottom       float32
	floorToFloor float32
	storeys      int
	roofShape    district.RoofShape
	wall, roof   render.SolidPaint
	// hasBalconies is for a town house.
	hasBalconies bool
	// front is the wall with the door, or zero.
	front    segment
	passages []passage
	// hasBareRoof is true under a bridge or another building.
	hasBareRoof bool
}

// designOf follows the map where it speaks, and guesses from the footprint and its neighbours where it does not. Its floor is at 0.
func (s *site) designOf(b *district.Building, latitude float64) design {
	const usualTaggedStorey, lowestNorthernLatitude, northernBalconyChance = 3.5, 44, 0.2
	rings := s.setBack(ringsOf(b.Outline))
	d := design{
		Building: b,
		dice:     diceAt(mesh.Ground(b.Outline[0][0])),
		rings:    rings,
		bounds:   rectangleAround(rings[0]),
		base:     mesh.Metres(b.Base),
		storeys:  b.Levels,
	}
	if d.storeys == 0 && b.Height > 0 {
		wallHeight := mesh.Metres(b.Height) - mesh.Metres(b.RoofHeight)
		d.storeys = max(int(math.Round(float64(wallHeight/usualTaggedStorey))), 1)
	}
	d.chooseFacade(s.isTownHouse(b, s.oldTown))
	southern := math.Abs(latitude) < lowestNorthernLatitude
	usualShape := d.usualRoofShape(southern)
	d.roofShape = cmp.Or(b.Roof, usualShape)
	d.chooseRoofRise()
	d.fitHeight()
	d.chooseWallPaint()
	d.chooseRoofPaint(southern)
	d.chooseStonework(southern)
	d.spreadStoreys()
	d.hasBalconies = southern || diceAt(d.bounds.centre).chance(northernBalconyChance)
	return d
}

func (d *design) outer() []vec { return d.rings[0] }

func (d *design) hasCourtyard() bool { return len(d.rings) > 1 }

// isAloft reports whether the building begins above the ground, as a canopy does or the upper part of a tower.
func (d *design) isAloft() bool { return d.Base > 0 || d.Use == district.Canopy }

// chooseFacade also guesses the storeys, if the map gives none.
func (d *design) chooseFacade(crowded bool) {
	const largestShed, largestVilla = 42, 420
	area := mesh.Area(d.outer())
	untagged := d.Use == ""
	likeShed := untagged && area < largestShed && d.storeys < 3 && !crowded
	likeVilla := (untagged || d.storeys > 0) && area < largestVilla && d.storeys < 4 && !d.hasCourtyard()

	var usualStoreys int
	switch {
	case d.Use == district.Canopy, d.Part && area < largestShed:
		d.facade = render.BlindFacade
		usualStoreys = 1
	case d.Use == district.Garage, likeShed:
		d.facade = render.GarageFacade
		d.storeys = 1
	case d.Use == district.Church, d.Part:
		d.facade = render.TownFacade
		usualStoreys = 3
	case crowded && d.Use != district.House && d.Use != district.Hall:
		d.facade = render.TownFacade
		usualStoreys = pick(d.dice, 4, 5, 6)
	case d.Use == district.House, likeVilla:
		d.facade = render.VillaFacade
		usualStoreys = pick(d.dice, 2, 2, 2, 1)
	case untagged && d.Roof != "" && d.Roof != district.Flat:
		// Concrete panels do not go with such a roof.
		d.facade = render.TownFacade
		usualStoreys = 3
	default:
		d.facade = render.SlabFacade
		usualStoreys = usualSlabStoreys(d.Use)
	}
	d.storeys = cmp.Or(d.storeys, usualStoreys)
}

func usualSlabStoreys(use district.Use) int {
	switch use {
	case district.Flats:
		return 5
	case district.Hall:
		return 1
	default:
		return 2
	}
}

func (d *design) usualRoofShape(southern bool) district.RoofShape {
	pitched := d.facade == render.VillaFacade
	if d.facade == render.TownFacade {
		pitched = !southern || d.Use == district.Church
	}
	switch {
	case d.Part || !pitched:
		return district.Flat
	case d.dice.chance(0.5):
		return district.Gabled
	default:
		return district.Hipped
	}
}

func (d *design) chooseRoofRise() {
	// Both are thrown for, whatever the shape.
	hippedPitch := d.dice.between(0.6, 0.8)
	gabledPitch := d.dice.between(0.75, 1)
	var pitch float32
	switch d.roofShape {
	case district.Flat:
		return
	case district.Hipped:
		pitch = hippedPitch
	case district.Gabled:
		pitch = gabledPitch
	case district.Pyramid:
		pitch = 1.1
	case district.Dome:
		pitch = 1
	case district.Onion:
		pitch = 2.4
	}
	usualRise := pitch * min(d.bounds.halfWidth, deepestSlope)
	d.roofRise = cmp.Or(mesh.Metres(d.RoofHeight), usualRise)
}

// fitHeight sets the top of the walls. A garage and a plain villa keep their usual height, whatever the map says.
func (d *design) fitHeight() {
	const garageHeight, villaPlinth, canopyThickness = 2.8, 0.4, 0.3
	tagged := mesh.Metres(d.Height)
	d.top = float32(d.storeys) * storeyHeight
	switch {
	case d.facade == render.GarageFacade:
		d.top = garageHeight
	case d.facade == render.VillaFacade && d.RoofHeight == 0 && !d.Part:
		d.top += villaPlinth
	case tagged > 0:
		d.shareHeight(tagged)
		if d.Levels == 0 {
			d.storeys = d.storeysThatFit()
		}
	}
	if d.Use == district.Canopy {
		d.top = max(d.top, storeyHeight)
		d.base = d.top - canopyThickness
	}
	d.top = max(d.top, d.base)
}

// storeysThatFit gives a tall house of an old town the high rooms of a palace, or it would look like a block of flats.
func (d *design) storeysThatFit() int {
	const mostTownStoreys, highestRoom = 5, 6
	walls := d.top - d.base
	usual := max(int(walls/storeyHeight), 1)
	if d.facade != render.TownFacade || d.roofShape == district.Flat {
		return usual
	}
	return min(usual, max(mostTownStoreys, int(walls/highestRoom)))
}

func (d *design) spreadStoreys() {
	d.floorToFloor = max((d.top-d.base)/float32(d.storeys), lowestStorey)
}

// shareHeight divides a tagged height between walls and roof. Walls that stand on the ground keep a storey, even if the whole is then
// taller than the map says.
func (d *design) shareHeight(height float32) {
	const largestGuessedShare, lowestRoof = 0.35, 1.5
	room := max(height-d.base, 0)
	if d.RoofHeight == 0 && d.Roof == "" {
		d.roofRise = min(d.roofRise, max(room*largestGuessedShare, lowestRoof))
	}
	d.roofRise = min(d.roofRise, room)
	d.top = height - d.roofRise
	if d.base == 0 && (d.roofRise > 0 || !d.Part) {
		d.top = max(d.top, storeyHeight)
	}
}

func (d *design) chooseWallPaint() {
	unpaintedVilla := d.facade == render.VillaFacade && d.WallPaint == 0
	switch {
	case d.Brick, unpaintedVilla && d.dice.chance(0.08):
		d.wall = render.SolidPaint{Material: material.Brick, Color: d.dice.tint(brickColors)}
	case d.facade == render.SlabFacade, d.facade == render.GarageFacade:
		d.wall = render.SolidPaint{Material: material.Concrete, Color: d.dice.tint(panelColors)}
	case d.facade == render.TownFacade:
		d.wall = render.SolidPaint{Material: material.Limewash, Color: d.dice.tint(stoneColors)}
	default:
		coat := pick(d.dice, material.Plaster, material.Stucco)
		d.wall = render.SolidPaint{Material: coat, Color: d.dice.tint(plasterColors)}
	}
	if d.WallPaint != 0 {
		d.wall.Color = weathered(d.WallPaint)
	}
}

var greenCopper = render.SolidPaint{Color: mesh.RGB(0x4c7868), Gloss: 140, Metal: 110}

func (d *design) chooseRoofPaint(southern bool) {
	switch {
	case d.roofShape == district.Flat && southern:
		d.roof = render.SolidPaint{Material: material.Concrete, Color: d.dice.tint(terraceColors)}
	case d.roofShape == district.Flat:
		d.roof = render.SolidPaint{Material: material.Asphalt, Color: d.dice.tint(roofFeltColors)}
	case d.roofShape == district.Dome, d.roofShape == district.Onion:
		d.roof = greenCopper
	default:
		d.roof = render.SolidPaint{Material: material.Tiles, Color: d.dice.tint(roofTileColors), Gloss: 60}
	}
	if d.RoofPaint != 0 {
		d.roof.Color = weathered(d.RoofPaint)
	}
}

// weathered mutes a tagged colour, since "red" on a map is not pure red.
func weathered(tagged district.Paint) mesh.Color {
	color := mesh.RGB(uint32(tagged))
	grey := (float32(color[0]) + float32(color[1]) + float32(color[2])) / 3
	for channel := range 3 {
		color[channel] = uint8(26 + 0.46*float32(color[channel]) + 0.2*grey)
	}
	return color
}
