package city

import (
	"cmp"
	"math"
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// highestDoor is how far over the ground a door may be, with steps up to it.
const highestDoor = 1.1

// settle stands each building on the land. One that stands within a larger one is a part of it, and shares its floor.
func (s *site) settle(designs []*design) {
	// What may carry another building comes before it.
	ordered := slices.Clone(designs)
	slices.SortStableFunc(ordered, func(p, q *design) int {
		if p.tier() != q.tier() {
			return cmp.Compare(p.tier(), q.tier())
		}
		return cmp.Compare(q.bounds.area(), p.bounds.area())
	})
	settled := grid[*design]{}
	for _, d := range ordered {
		lowest, highest := s.landUnder(d)
		hosts := hostsOf(d, settled)
		if len(hosts) == 0 {
			d.moveUp(s.chooseFloor(d, highest))
		} else {
			d.restOn(hosts)
		}
		d.bottom = d.base
		if !d.isAloft() {
			d.liftRoofOver(highest)
			d.bottom = min(lowest, d.floor) - footing
		}
		if !d.Part && d.Use != district.Canopy {
			settled.add(d, 0, d.outer()...)
		}
	}
}

// liftRoofOver keeps a pitched roof off the hill that the building is dug into.
func (d *design) liftRoofOver(highestLand float32) {
	if d.roofShape != district.Flat {
		d.growTo(highestLand + lowestStorey)
	}
}

// growTo raises the walls to a height, by whole storeys unless they lack very little.
func (d *design) growTo(top float32) {
	const littleLacking = 0.5
	switch {
	case top <= d.top:
	case d.facade.HasWindows() && top-d.top > littleLacking:
		d.storeys = d.storeyOver(top)
		d.top = d.heightOf(d.storeys)
	default:
		d.top = top
	}
}

// tier puts whole buildings in the order of their bases, and parts last.
func (d *design) tier() district.Length {
	if d.Part {
		return math.MaxInt32
	}
	return d.Base
}

// hostsOf returns the buildings that another stands within, or the legs that it stands on.
func hostsOf(d *design, settled grid[*design]) []*design {
	inside := d.pointInside()
	return slices.DeleteFunc(settled.around(d.outer()), func(other *design) bool {
		isLeg := d.Base > 0 && !d.Part && depthIn(d.rings, other.pointInside()) > 0
		return !isLeg && depthIn(other.rings, inside) <= 0
	})
}

func (d *design) pointInside() vec {
	if depthIn(d.rings, d.bounds.centre) > 0 {
		return d.bounds.centre
	}
	walls := slices.Collect(sidesOf(d.outer()))
	longest := slices.MaxFunc(walls, func(p, q segment) int { return cmp.Compare(p.length(), q.length()) })
	return longest.middle().Sub(longest.right().Mul(0.3))
}

// restOn takes the floor of the first host. A map may pile up buildings where it means parts of one. Those below then lose the roofs
// that were guessed for them, or the walls above reach down to those roofs' eaves.
func (d *design) restOn(hosts []*design) {
	const tolerance = district.Metre
	d.moveUp(hosts[0].floor)
	if d.Base == 0 || d.Use == district.Canopy {
		return
	}
	for _, host := range hosts {
		carries := !host.InParts && host.Height+tolerance >= d.Base && host.Base < d.Base
		switch {
		case !carries || host.top >= d.base:
		case host.bounds.area() < d.bounds.area():
			host.flattenRoof()
			host.stretch(host.base, d.base)
		default:
			d.stretch(host.top, d.top)
		}
	}
}

// stretch gives the walls a new foot and head, and as many storeys as fit between them.
func (d *design) stretch(base, top float32) {
	d.base, d.top = base, top
	d.stretchStoreys(d.floorToFloor)
}

// flattenRoof leaves a roof with nothing on it.
func (d *design) flattenRoof() {
	d.hasBareRoof = true
	d.roofShape = district.Flat
	d.roofRise = 0
	d.spire = nil
}

func (d *design) moveUp(rise float32) {
	d.floor += rise
	d.base += rise
	d.top += rise
}

// landUnder returns the lowest earth along a building's walls, and the highest earth or water.
func (s *site) landUnder(d *design) (lowest, highest float32) {
	lowest, highest = math.MaxFloat32, -math.MaxFloat32
	for wall := range sidesOf(d.rings...) {
		for _, at := range subdivide(wall.line(), usualBayWidth) {
			lowest = min(lowest, s.land.Height(at))
			highest = max(highest, s.land.Surface(at))
		}
	}
	return lowest, highest
}

// chooseFloor puts a storey at the street door, and the ground floor as many storeys above that as it takes to keep most of the
// building out of the hill.
func (s *site) chooseFloor(d *design, highestLand float32) float32 {
	if d.isAloft() {
		return highestLand
	}
	buriedStoreys := (d.storeys - 1) / 2
	lowestFloor := highestLand - d.sillHeight() - float32(buriedStoreys)*d.floorToFloor
	if d.front == (segment{}) {
		return max(lowestFloor, s.land.Surface(d.bounds.centre))
	}
	door := d.footOfBay(d.front, d.doorBayOf(d.front))
	street := s.land.Surface(door)
	lacking := lowestFloor - street
	if lacking <= 0 {
		return street
	}
	if !d.facade.HasWindows() && lacking < highestDoor {
		// A garage is dug into the slope.
		return street
	}
	storeys := float32(math.Floor(float64(lacking / d.floorToFloor)))
	doorHeight := lacking - storeys*d.floorToFloor
	if doorHeight < highestDoor {
		if _, fit := s.stepsUpTo(mesh.AtHeight(door, street+doorHeight), d.front.right()); fit {
			return lowestFloor
		}
	}
	// A storey more is too much for a little burial.
	if doorHeight > d.floorToFloor/2 || d.storeys == 1 && d.facade != render.GarageFacade {
		storeys++
	}
	return street + storeys*d.floorToFloor
}

// sillHeight is how high over a floor the land may stand before it buries a window.
func (d *design) sillHeight() float32 { return d.floorToFloor / 5 }

// heightOf returns the height of a storey's floor. Those under the building's own are negative.
func (d *design) heightOf(storey int) float32 { return d.base + float32(storey)*d.floorToFloor }

// storeyOver returns the lowest storey whose floor is not under a height.
func (d *design) storeyOver(height float32) int {
	const tolerance = 0.01
	return int(math.Ceil(float64((height - tolerance - d.base) / d.floorToFloor)))
}

// fitAround makes room for a way over the building's footprint, or close by it. The roof has to be either well over it or under it.
func (d *design) fitAround(w *way) {
	const deckThickness, roofThickness, liftHouseHeight = 1, 0.5, 2.4
	lowest, highest := w.floorRange()
	neededTop := highest + leastHeadroom + roofThickness
	passesOver := lowest-deckThickness > d.top+max(d.roofRise, liftHouseHeight)
	if passesOver || d.top >= neededTop {
		return
	}
	switch {
	case w.level.IsBridge() && lowest-deckThickness > d.floor+lowestStorey:
		d.squeezeUnder(lowest - deckThickness)
	case d.Use == district.Canopy:
		d.moveUp(neededTop - d.top)
		d.bottom = d.base
	default:
		d.growTo(neededTop)
	}
}

// squeezeUnder leaves a bare flat roof, no higher than a height.
func (d *design) squeezeUnder(height float32) {
	d.flattenRoof()
	if d.top > height {
		d.storeys = max(d.storeyOver(height)-1, 1)
		d.top = min(d.heightOf(d.storeys), height)
		d.base = min(d.base, d.top)
	}
}
