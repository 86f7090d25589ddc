package works

import (
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

func (b builder) addTunnels(deck *terrain.Deck) {
	b.layFloor(deck, render.Always, deck.OpenFloor())
	b.layFloor(deck, nearby, deck.RoofedFloor())
	b.layRoadsOn(deck, nearby)
	for corners := range deck.RoofedFloor() {
		b.addUnderside(corners, terrain.TunnelHeight)
	}
	for rim := range deck.RoofedRim() {
		b.addTunnelWall(side(rim))
	}
	for rim := range deck.OpenRim() {
		b.addCuttingWall(side(rim))
	}
	for mouth := range deck.Mouths() {
		b.addPortal(side(mouth))
	}
	for _, way := range deck.Ways {
		b.lightTunnel(deck, way.Line())
	}
}

// addTunnelWall leaves a gap where a way goes on at another level.
func (b builder) addTunnelWall(rim side) {
	isFree := func(at vec) bool { return b.hasRoom(at, 1) }
	for part := range rim.reversed().partsWhere(isFree) {
		b.addWallFace(nearby, quayStone, part.raised(-footing), part.raised(terrain.TunnelHeight))
	}
}

// earthBeside is the height of the earth just to the right of a side.
func (b builder) earthBeside(s side) func(vec) float32 {
	const justOutside = 0.1
	offset := s.right().Mul(justOutside)
	return func(at vec) float32 { return b.land.Height(at.Add(offset)) }
}

// addCuttingWall holds the earth back from the open part of a tunnel. Its coping hides the earth's edge.
func (b builder) addCuttingWall(rim side) {
	const pieceLength, lowestWall, lowestRailed, overhang = 1.3, 0.25, 1.2, 0.06
	stones := wall{left: 0.22, right: 0.22, bottom: -0.3, top: 0.15, paint: coping, topPaint: coping}
	isFree := func(at vec) bool { return b.hasRoom(mesh.Raised(at, stones.bottom), railingHeight-stones.bottom) }
	for piece := range rim.pieces(pieceLength) {
		top := piece.withHeights(b.earthBeside(piece))
		b.addWallFace(render.Always, quayStone, piece.reversed().raised(-footing), top.reversed())
		depth := top.middle().Y() - piece.middle().Y()
		if depth < lowestWall {
			continue
		}
		for part := range top.moved(top.right().Mul(stones.left - overhang)).partsWhere(isFree) {
			stones.addTo(b.solidAt(nearby|render.FarIfFine, part.From), part)
			if depth > lowestRailed {
				b.addRailing(part.raised(stones.top))
			}
		}
	}
}

// addPortal walls up what is above a mouth, to a parapet over the earth.
func (b builder) addPortal(mouth side) {
	const parapetHeight = 0.8
	lintel := wall{left: 0.3, right: 0.15, bottom: -0.15, top: 0.3, paint: darkSandstone, topPaint: coping}
	parapet := wall{left: 0.35, right: 0.05, top: parapetHeight, paint: quayStone, topPaint: coping}
	roof := mouth.raised(terrain.TunnelHeight)
	earthAt := b.earthBeside(mouth.reversed())
	top := mouth.withHeights(func(at vec) float32 { return max(earthAt(at), at.Y()+terrain.TunnelHeight) })
	b.addWallFace(render.Always, quayStone, roof, top)
	m := b.solidAt(nearby|render.FarIfFine, mouth.middle())
	isFree := func(at vec) bool { return b.hasRoom(at, parapetHeight) }
	for part := range roof.partsWhere(isFree) {
		lintel.addTo(m, part)
	}
	for part := range top.partsWhere(isFree) {
		parapet.addTo(m, part)
	}
}

func (b builder) lightTunnel(deck *terrain.Deck, line path) {
	const first, spacing, underRoof, reach, brightness = 4, 12, 0.12, 11, 0.55
	length := line.length()
	for distance := min(first, length/2); distance < length; distance += spacing {
		at, right := line.at(distance)
		floor, _ := deck.HeightAt(at)
		if !deck.IsRoofed(at) {
			continue
		}
		bulb := mesh.AtHeight(at, floor+terrain.TunnelHeight-underRoof)
		shade := side{From: bulb.Sub(right.Mul(0.3)), To: bulb.Add(right.Mul(0.3))}
		b.solidAt(render.Near, at).Rod(litGlass, shade.From, shade.To, 6, 0.07, 0.07)
		b.city.AddLamp(render.Lamp{At: mesh.Raised(bulb, -0.4), Color: render.LanternColor.Mul(brightness), Reach: reach})
	}
}
