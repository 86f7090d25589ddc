package city

import (
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// furnishStreets sets what the map has, and then what a street would have.
func (b *builder) furnishStreets() {
	b.reserveLandmarks()
	for _, at := range b.fixtureSpots(district.Lamp) {
		b.addStreetLamp(at)
	}
	for _, at := range b.fixtureSpots(district.Bench) {
		b.addBench(at)
	}
	mappedStops := b.fixtureSpots(district.BusStop)
	for _, at := range mappedStops {
		b.addBusStop(at)
	}
	b.addSights()
	b.signJunctions()
	for _, r := range b.site.roads {
		if r.Class == district.Highway || !r.carriesPeople() {
			continue
		}
		b.guessLamps(r)
		b.guessBenches(r)
		if len(mappedStops) == 0 {
			b.guessBusStops(r)
		}
		b.guessSigns(r)
		b.guessBins(r)
		b.guessBollards(r)
		b.parkCars(r)
	}
	for _, mapped := range b.district.Roads {
		if r := roadOf(mapped); r.carriesPeople() && r.Level == district.OnGround && !r.Bridge {
			b.lightLane(r)
		}
	}
}

// furnitureLine runs just beyond a road's right edge.
func (r *road) furnitureLine() []vec {
	return beside(r.line, r.HalfWidth+0.55+min(r.Section.Pavements.Right, 0.1))
}

func (b *builder) guessLamps(r *road) {
	for at := range along(r.furnitureLine(), spacing{first: 6, step: 31}) {
		use := b.landUse.at(at)
		trailOutsidePark := r.Class == district.Trail && use != parkland
		pathInWoods := !r.Driven && use == woodland
		if !trailOutsidePark && !pathInWoods {
			b.addStreetLamp(at)
		}
	}
}

func (b *builder) guessBenches(r *road) {
	if r.Driven {
		return
	}
	leftEdge := beside(r.line, -r.HalfWidth-1.1)
	for at := range along(leftEdge, spacing{first: 24, step: 55}) {
		if b.landUse.at(at) == parkland || diceAt(at).chance(0.2) {
			b.addBench(at)
		}
	}
}

func (b *builder) guessBusStops(r *road) {
	if r.Class != district.Main {
		return
	}
	for at := range along(r.furnitureLine(), spacing{first: 70, step: 420}) {
		b.addBusStop(at)
	}
}

// claimBesideRoad takes the room for a piece of street furniture, and reports whether it could.
func (b *builder) claimBesideRoad(at vec, radius float32) bool {
	if !b.isFurnished(at) || b.site.distanceToCarriageway(at) <= 0.2 {
		return false
	}
	return b.claim(FurnitureProp, radius, at)
}

// isLevel reports whether the earth around a spot stays within a footing of its height.
func (b *builder) isLevel(at vec, radius float32) bool {
	return b.Land.Slope(b.Land.OnEarth(at)).Len()*radius <= footing
}

func (b *builder) addBench(at vec) {
	if !b.isLevel(at, 0.8) || !b.claimBesideRoad(at, 0.6) {
		return
	}
	facing, _ := b.site.towardRoad(at)
	b.stand(bench, at, facing, mesh.Color{})
	b.World.LightMap.Disc(shelter(0.5), at, 1.5, 6)
	b.standBesideRoad(litterBin, at.Add(rightOf(facing).Mul(1.4)), facing, 0.25)
}

// standBesideRoad adds a fitting that is not tinted, if there is room.
func (b *builder) standBesideRoad(f fitting, at, facing vec, radius float32) {
	if b.claimBesideRoad(at, radius) {
		b.stand(f, at, facing, mesh.Color{})
	}
}

// guessSigns has a street give way where it ends at another, and says who may park in it.
func (b *builder) guessSigns(r *road) {
	const beforeJunction, shortest = 8, 25
	if r.Class != district.Street {
		return
	}
	line := r.furnitureLine()
	last := segment{from: line[len(line)-2], to: line[len(line)-1]}
	if last.length() > shortest && b.site.distanceToOtherCarriageway(r.line[len(r.line)-1], r) < 0 {
		b.standBesideRoad(giveWaySign, last.to.Sub(last.direction().Mul(beforeJunction)), last.direction().Mul(-1), 0.1)
	}
	for at, ahead := range along(line, spacing{first: 18, step: 155}) {
		b.standBesideRoad(parkingSign, at, ahead.Mul(-1), 0.1)
	}
}

// recyclingColors are those of paper, plastic and glass.
var recyclingColors = palette{0x24508c, 0xc0a020, 0x2c6438}

// guessBins adds rows of bells for recycling in the suburbs, and bins and poster columns in town.
func (b *builder) guessBins(r *road) {
	for at, ahead := range along(beside(r.line, -r.HalfWidth-0.95), spacing{first: 14, step: 70}) {
		if !b.isFurnished(at) || !b.isLevel(at, 2) {
			continue
		}
		dice := diceAt(at)
		facing := rightOf(ahead)
		inTown := b.landUse.at(at) == townLand
		switch {
		case inTown && dice.chance(0.15):
			b.standBesideRoad(posterColumn, at, facing, 0.65)
		case inTown || r.Class == district.Main:
			b.standBesideRoad(litterBin, at, facing, 0.25)
		case r.Class == district.Street && dice.chance(0.2):
			b.addRecyclingBells(at, ahead)
		}
	}
}

// addRecyclingBells stands three in a row along a road, if there is room.
func (b *builder) addRecyclingBells(middle, ahead vec) {
	const radius = 0.62
	toNext := ahead.Mul(2.1 * radius)
	row := []vec{middle.Sub(toNext), middle, middle.Add(toNext)}
	isOffRoad := b.site.distanceToCarriageway(row[0]) > radius && b.site.distanceToCarriageway(row[2]) > radius
	if !isOffRoad || !b.claim(FurnitureProp, radius, row...) {
		return
	}
	for i, spot := range row {
		b.stand(recyclingBell, spot, rightOf(ahead), mesh.RGB(recyclingColors[i]))
		b.World.LightMap.Disc(shelter(0.7), spot, 1.3, 6)
	}
}

// guessBollards keeps cars off the left pavement of some streets of an old town.
func (b *builder) guessBollards(r *road) {
	if !r.Driven || r.Section.Pavements.Left == 0 || !diceAt(r.line[0]).chance(0.35) {
		return
	}
	for at, ahead := range along(beside(r.line, -r.HalfWidth-0.35), spacing{first: 2, step: 3.2}) {
		if b.landUse.at(at) == townLand && b.isInPlay(at) && b.site.distanceToCarriageway(at) > 0.2 && b.claim(LowProp, 0.08, at) {
			b.stand(bollard, at, ahead, mesh.Color{})
		}
	}
}

// putOutBin leaves one beside some gates.
func (b *builder) putOutBin(at, facing vec) {
	dice := diceAt(at)
	if dice.chance(0.4) && b.site.distanceToCarriageway(at) > 0.3 && b.isInPlay(at) && b.claim(LowProp, 0.35, at) {
		b.stand(wheelieBin, at, facing, dice.tint(palette{0x2c2e30, 0x2c2e30, 0x4c3424}))
	}
}

// addBusStop moves to the kerb, since a map may have it on the road.
func (b *builder) addBusStop(at vec) {
	street, found := b.site.nearestStreet(at)
	if !found {
		return
	}
	outward := street.right()
	if at.Sub(street.from).Dot(outward) < 0 {
		outward = outward.Mul(-1)
	}
	kerb := street.nearest(at).Add(outward.Mul(street.road.HalfWidth + 0.5))
	b.standBesideRoad(stopPost, kerb.Add(street.direction().Mul(3)), street.direction(), 0.3)
	b.addShelter(kerb.Add(outward.Mul(1.5)), outward.Mul(-1))
}

// addShelter adds that of a stop, if there is room.
func (b *builder) addShelter(at, facing vec) {
	if b.isLevel(at, 1.5) && b.claimBesideRoad(at, 1.5) {
		b.stand(stopShelter, at, facing, mesh.Color{})
		b.AddLamp(smallLamp.at(mesh.Raised(b.Land.OnEarth(at), 2.1)))
	}
}
