package city

import (
	"slices"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/boats"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	pontoonWidth = 2.2
	// A shorter pontoon is a finger between two berths, and is half as wide.
	shortestPontoon = 16
)

var (
	pontoonPlanks = render.SolidPaint{Color: mesh.RGB(0x8c7c64), Material: material.Planks, Gloss: 70}.Pack()
	// Most hulls are white.
	hullColors = palette{0xdcd8d0, 0xdcd8d0, 0xdcd8d0, 0xdcd8d0, 0xd0ccc0, 0xd0ccc0, 0x1c2c50, 0x1c2c50, 0x484c54}
	// calmWater fades from the middle of a disc.
	calmWater = render.LightMapPaint{WetRoad: 1}.Pack()
	deckLamp  = lampKind{strength: 0.8, reach: 12, core: 4}
)

// harbour is the water that boats are being moored in.
type harbour struct {
	*builder
	marinas  [][][]vec
	moorings grid[segment]
	pontoons grid[segment]
	berths   grid[rectangle]
}

// fillHarbours floats the map's pontoons, and moors boats along them, along its moorings, and along every quay and jetty of a marina.
func (b *builder) fillHarbours() {
	front := b.district.Waterfront
	if front.IsZero() {
		return
	}
	h := harbour{builder: b, moorings: grid[segment]{}, pontoons: grid[segment]{}, berths: grid[rectangle]{}}
	for _, marina := range front.Marinas {
		h.marinas = append(h.marinas, ringsOf(marina))
		h.calm(marina)
	}
	for _, line := range front.Moorings {
		for piece := range segmentsOf(subdivide(mesh.GroundLine(line), gridCellSide)) {
			h.moorings.add(piece, searchReach, piece.from, piece.to)
		}
	}
	for _, line := range front.Pontoons {
		h.addPontoon(mesh.GroundLine(line))
	}
	for _, line := range front.Pontoons {
		h.moorAtPontoon(mesh.GroundLine(line))
	}
	for _, deck := range b.Land.Decks() {
		for rim := range deck.OpenRim() {
			h.moorAtQuay(segment{from: onPlan(rim.From), to: onPlan(rim.To)})
		}
	}
	for shore := range b.Land.Shores() {
		h.moorAtQuay(segment{from: onPlan(shore.From), to: onPlan(shore.To)})
	}
}

// calm takes the swell out of a marina.
func (h harbour) calm(marina district.Polygon) {
	const step = 15 * district.Metre
	bounds := marina.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y += step {
		for x := bounds.Min.X; x < bounds.Max.X; x += step {
			if point := (district.Point{X: x, Y: y}); marina.Contains(point) && h.isLit(mesh.Ground(point)) {
				h.World.LightMap.Disc(calmWater, mesh.Ground(point), 6*mesh.Metres(step), 6)
			}
		}
	}
}

// addPontoon leaves out what would lie on land or under a jetty.
func (h harbour) addPontoon(line []vec) {
	const longestFloat, freeboard, lampStep = 6, 0.5, 24
	width := float32(pontoonWidth)
	if lengthOf(line) < shortestPontoon {
		width /= 2
	}
	for float := range segmentsOf(subdivide(line, longestFloat)) {
		if !h.isOpenWater(float.middle()) {
			continue
		}
		h.pontoons.add(float, pontoonWidth, float.from, float.to)
		level := h.Land.Surface(float.middle())
		addBar(h.MeshAt(render.Solid, render.Always, float.from), pontoonPlanks, float, width, level-footing, level+freeboard)
	}
	for at := range along(line, spacing{first: shortestPontoon, step: lampStep}) {
		if h.isOpenWater(at) && h.isFurnished(at) {
			foot := mesh.AtHeight(at, h.Land.Surface(at)+freeboard)
			h.addPontoonLamp(foot)
		}
	}
}

// addPontoonLamp stands a low one on a point in space.
func (h harbour) addPontoonLamp(foot vec) {
	globe := mesh.Raised(foot, 1.2)
	h.MeshAt(render.Solid, render.Near, foot).Rod(galvanised, foot, globe, 4, 0.07, 0.07)
	h.addGlobe(globe, smallGlobeRadius, render.Always)
	h.AddLamp(terraceLamp.at(mesh.Raised(globe, 1)))
}

func (h harbour) isOpenWater(at vec) bool {
	return h.Land.IsWater(at) && h.Land.Top(at) <= h.Land.Surface(at) && h.site.buildingAt(at, 0) == nil
}

// isNavigable also keeps off the pontoons.
func (h harbour) isNavigable(at vec) bool {
	isInTheWay := func(float segment) bool { return float.distance(at) < pontoonWidth/3 }
	return h.isOpenWater(at) && !slices.ContainsFunc(h.pontoons.near(at), isInTheWay)
}

func (h harbour) isInMarina(at vec) bool {
	const margin = 8
	return slices.ContainsFunc(h.marinas, func(rings [][]vec) bool { return depthIn(rings, at) > -margin })
}

func (h harbour) isAtMooring(at vec) bool {
	return slices.ContainsFunc(h.moorings.near(at), func(piece segment) bool { return piece.distance(at) < searchReach })
}

// smallBoat is the longest outside a marina, where nothing says that the water is deep.
const smallBoat = 9

// moorAtPontoon gives a longer pontoon longer boats.
func (h harbour) moorAtPontoon(line []vec) {
	const shareOfPontoon, largest = 0.2, 24
	length := lengthOf(line)
	if length < shortestPontoon {
		return
	}
	longest := float32(smallBoat)
	if h.isInMarina(line[0]) {
		longest = min(max(shareOfPontoon*length, smallBoat), largest)
	}
	for piece := range segmentsOf(subdivide(line, length)) {
		aside := piece.right().Mul(pontoonWidth / 2)
		h.moorAlong(segment{from: piece.from.Add(aside), to: piece.to.Add(aside)}, longest)
		h.moorAlong(segment{from: piece.to.Sub(aside), to: piece.from.Sub(aside)}, longest)
	}
}

// moorAtQuay takes an edge that has the water on its right.
func (h harbour) moorAtQuay(edge segment) {
	if !h.landUse.bounds.Contains(mesh.PointOf(edge.from)) || !h.landUse.bounds.Contains(mesh.PointOf(edge.to)) {
		return
	}
	for piece := range segmentsOf(subdivide(edge.line(), 2*searchReach)) {
		switch {
		case h.isInMarina(piece.middle()):
			h.moorAlong(piece, boats.Longest)
		case h.isAtMooring(piece.middle()):
			h.moorAlong(piece, smallBoat)
		}
	}
}

// moorAlong lays boats with their sterns to an edge. Each is short enough to leave room for one opposite, and a fairway between them.
func (h harbour) moorAlong(edge segment, longest float32) {
	const stride, gangway, shareOfWater, shareOfBerthsInUse = 1, 1, 0.33, 0.88
	outward := edge.right()
	for at := range along(edge.line(), spacing{first: min(stride, edge.length()) / 2, step: stride}) {
		stern := at.Add(outward.Mul(gangway))
		afterDeck := rectangle{centre: stern.Add(outward), direction: outward, halfLength: 1, halfWidth: 1}
		if h.overlapsBerth(afterDeck) || h.isEndOfJetty(at, outward) {
			continue
		}
		dice := diceAt(stern)
		boat := boats.Boat{
			Stern:   mesh.AtHeight(stern, h.Land.Surface(stern)),
			Bearing: mesh.BearingOf(outward) + dice.between(-0.02, 0.02),
			Length:  shareOfWater * h.waterAhead(stern, outward, longest/shareOfWater) * dice.between(0.55, 1),
			Hull:    dice.tint(hullColors),
			Sails:   dice.chance(0.4),
		}
		boat.Lit = dice.chance(min(boat.Length/45, 0.7))
		if boat.Length < boats.Shortest {
			continue
		}
		hasBerth := h.takeBerth(boat, outward)
		if hasBerth && dice.chance(shareOfBerthsInUse) {
			h.addBoat(boat, outward)
		}
	}
}

// isEndOfJetty reports whether there is water to both sides, behind a point of an edge. A boat there would lie across the fairway.
func (h harbour) isEndOfJetty(at, outward vec) bool {
	const behind, aside = 2, 9
	onJetty := at.Sub(outward.Mul(behind))
	toSide := rightOf(outward).Mul(aside)
	return h.isNavigable(onJetty.Add(toSide)) && h.isNavigable(onJetty.Sub(toSide)) && !h.isNavigable(onJetty)
}

func (h harbour) waterAhead(from, direction vec, farthest float32) float32 {
	const stride = 1.4
	var distance float32
	for distance < farthest && h.isNavigable(from.Add(direction.Mul(distance))) {
		distance += stride
	}
	return min(distance, farthest)
}

// takeBerth reports whether there was room for a boat.
func (h harbour) takeBerth(boat boats.Boat, outward vec) bool {
	const fenders, stride = 0.3, 1.2
	centre := onPlan(boat.Stern).Add(outward.Mul(boat.Length / 2))
	berth := rectangle{centre: centre, direction: outward, halfLength: boat.Length / 2, halfWidth: boat.Beam()/2 + fenders}
	if h.overlapsBerth(berth) {
		return false
	}
	for side := range sidesOf(berth.ring()) {
		if slices.ContainsFunc(subdivide(side.line(), stride), func(at vec) bool { return !h.isNavigable(at) }) {
			return false
		}
	}
	h.berths.add(berth, 0, berth.ring()...)
	return true
}

func (h harbour) overlapsBerth(r rectangle) bool {
	return slices.ContainsFunc(h.berths.around(r.ring()), r.overlaps)
}

func (h harbour) addBoat(boat boats.Boat, outward vec) {
	const shortestWithDeckLamp = 14
	boat.AddTo(h.World)
	if boat.Lit && boat.Length > shortestWithDeckLamp {
		overStern := mesh.Raised(boat.Stern.Add(outward.Mul(0.08*boat.Length)), boat.DeckHeight()+2)
		h.AddLamp(deckLamp.at(overStern))
	}
}
