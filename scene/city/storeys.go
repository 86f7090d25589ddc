package city

import (
	"cmp"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

func (d *design) chooseRoofRise() {
	// Both are thrown for, whatever the shape.
	hippedPitch := d.dice.between(0.65, 0.95)
	gabledPitch := d.dice.between(0.8, 1.1)
	if d.isSouthern {
		hippedPitch, gabledPitch = 0.38, 0.4
	}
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
	d.top = float32(d.storeys) * d.usualStorey
	switch {
	case d.facade == render.GarageFacade:
		d.top = garageHeight
	case d.facade == render.VillaFacade && d.RoofHeight == 0 && !d.Part:
		d.top += villaPlinth
	case d.height > 0:
		d.shareHeight(d.height)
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
	usual := max(int(walls/d.usualStorey+0.3), 1)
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

// stretchStoreys divides the walls into storeys of about a height.
func (d *design) stretchStoreys(height float32) {
	d.storeys = max(int((d.top-d.base)/height+0.5), 1)
	d.spreadStoreys()
}
