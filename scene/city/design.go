package city

import (
	"cmp"
	"math"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	storeyHeight = 3
	lowestStorey = 2.2
	// usualTaggedStorey is what each storey adds to the heights on maps.
	usualTaggedStorey = 3.5
)

// isSouthernLatitude is true so near to the equator that towns are built in the southern way.
func isSouthernLatitude(degrees float64) bool {
	const lowestNorthern = 44
	return math.Abs(degrees) < lowestNorthern
}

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
	// height is that on the map, or 0 if there is none that can be believed.
	height float32
	// bayWidth and usualStorey are the house's own proportions, before they are fitted to its walls.
	bayWidth, usualStorey float32
	isSouthern            bool
	// seed chooses what the shader draws on the walls.
	seed uint8
	// spire is the outline of a pointed roof, and has turrets at its corners if hasTurrets says so.
	spire      mesh.Profile
	hasTurrets bool
	// isFloodlit is true of monuments.
	isFloodlit bool
	// isCathedral is true of a very tall church, and isPalace of a great building beside one.
	isCathedral, isPalace bool
	// needsSteeple is true of a church with no tower.
	needsSteeple bool
	// mappedShops are in it on the map, and shopWalls are those that have been given any shop.
	mappedShops []district.Shop
	shopWalls   []segment
	// front is the wall with the door, or zero.
	front    segment
	passages []passage
	// hasBareRoof is true under a bridge or another building.
	hasBareRoof bool
}

// designOf follows the map where it speaks, and guesses from the footprint and its neighbours where it does not. Its floor is at 0.
func (s *site) designOf(b *district.Building, latitude float64) design {
	rings := s.setBack(ringsOf(b.Outline))
	d := design{
		Building:   b,
		dice:       diceAt(mesh.Ground(b.Outline[0][0])),
		rings:      rings,
		bounds:     rectangleAround(rings[0]),
		base:       mesh.Metres(b.Base),
		storeys:    b.Levels,
		height:     mesh.Metres(b.Height),
		isSouthern: isSouthernLatitude(latitude),
	}
	if d.storeys == 0 && b.Height > 0 {
		wallHeight := mesh.Metres(b.Height) - mesh.Metres(b.RoofHeight)
		d.storeys = max(int(math.Round(float64(wallHeight/usualTaggedStorey))), 1)
	}
	d.chooseFacade(s.isTownHouse(b, s.oldTown))
	s.doubtSingleStorey(&d)
	d.chooseProportions()
	usualShape := d.usualRoofShape()
	d.roofShape = cmp.Or(b.Roof, usualShape)
	d.spire = spireProfiles[d.roofShape]
	d.chooseRoofRise()
	d.fitHeight()
	d.chooseWallPaint()
	d.chooseRoofPaint()
	d.chooseStonework()
	d.applyFabrics()
	d.spreadStoreys()
	d.seed = uint8(d.dice.Uint32())
	return d
}

// doubtSingleStorey raises a house that a map gives the height of one storey and nothing more. Such a height is mostly a default, and
// would leave a great roof just over the pavement.
func (s *site) doubtSingleStorey(d *design) {
	const highestSingleStorey, smallestVilla, smallestTownHouse = 4.2, 70, 45
	isBare := d.Levels == 0 && d.Roof == "" && d.Use == "" && d.Base == 0 && !d.Part
	if !isBare || d.height == 0 || d.height > highestSingleStorey {
		return
	}
	area := mesh.Area(d.outer())
	switch {
	case d.facade == render.VillaFacade && area > smallestVilla && d.dice.chance(0.8):
		d.storeys = 2
	case d.facade == render.TownFacade && area > smallestTownHouse && s.standsOnStreet(d):
		d.storeys = pick(d.dice, 2, 3, 3, 3, 4)
		d.height = 0
	}
}

func (d *design) chooseProportions() {
	d.bayWidth = usualBayWidth
	d.usualStorey = storeyHeight
	if d.facade != render.TownFacade {
		return
	}
	if d.Part {
		// The parts of one building must agree.
		d.usualStorey = usualTaggedStorey
		return
	}
	d.bayWidth = d.dice.between(2.45, 3.3)
	d.usualStorey = d.dice.between(3.4, 4.1)
	if d.isSouthern {
		d.usualStorey = d.dice.between(3.1, 3.5)
	}
}

// drawnFacade is what the shader draws. The facade itself only says what kind of building it is.
func (d *design) drawnFacade() render.Facade {
	const fewestTerraces = 7
	switch {
	case d.stonework == tower:
		return render.TowerFacade
	case d.stonework == nave:
		return render.NaveFacade
	case !d.isSouthern || !d.facade.HasWindows():
		return d.facade
	case d.storeys >= fewestTerraces || d.facade == render.SlabFacade && d.storeys > 3:
		return render.TerraceFacade
	default:
		return render.RivieraFacade
	}
}

func (d *design) outer() []vec { return d.rings[0] }

// peak is the height of the top of the roof.
func (d *design) peak() float32 { return d.top + d.roofRise }

func (d *design) hasCourtyard() bool { return len(d.rings) > 1 }

// isAloft reports whether the building begins above the ground, as a canopy does or the upper part of a tower.
func (d *design) isAloft() bool { return d.Base > 0 || d.Use == district.Canopy }

// chooseFacade also guesses the storeys, if the map gives none.
func (d *design) chooseFacade(crowded bool) {
	const largestShed, largestVilla, largestTallVilla = 42, 420, 300
	area := mesh.Area(d.outer())
	untagged := d.Use == ""
	likeShed := untagged && area < largestShed && d.storeys < 3 && !crowded
	if untagged && !crowded && d.Levels == 0 && d.storeys == 4 && area < largestTallVilla {
		// The last of that height is its roof.
		d.storeys = 3
	}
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
		if d.isSouthern && area > largestVilla && !d.hasCourtyard() {
			usualStoreys = pick(d.dice, 4, 5, 7, 9, 12)
		}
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

func (d *design) usualRoofShape() district.RoofShape {
	const tallestUnderTiles = 5
	pitched := d.facade == render.VillaFacade
	if d.facade == render.TownFacade {
		pitched = !d.isSouthern || d.Use == district.Church || d.storeys <= tallestUnderTiles && d.dice.chance(0.7)
	}
	switch {
	case d.Part || !pitched:
		return district.Flat
	case d.dice.chance(0.5) && !d.isSouthern:
		return district.Gabled
	default:
		return district.Hipped
	}
}
