package works

import (
	"stiny/scene/render"
	"stiny/scene/terrain"
)

func (b builder) addTunnels(deck *terrain.Deck) {
	b.layFloor(deck, render.Always, deck.OpenFloor())
	b.layFloor(deck, nearby, deck.RoofedFloor())
	b.layRoadsOn(deck, nearby)
	for corners := range deck.RoofedFloor() {
		b.addTunnelRoof(corners)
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

// addTunnelRoof is left out where it would rise through the floor of a way that passes close above.
func (b builder) addTunnelRoof(floor [3]terrain.Corner) {
	const probeSpacing = 1
	for i, corner := range floor {
		edge := side{From: corner.Position, To: floor[(i+1)%3].Position}.raised(terrain.TunnelHeight)
		for piece := range edge.pieces(probeSpacing) {
			at := piece.middle()
			if b.land.IsInTheWay(terrain.Obstacle{At: at, Radius: probeSpacing, Bottom: at.Y(), Top: at.Y()}) {
				return
			}
		}
	}
	addUnderside(b.solidAt(nearby, floor[0].Position), soffit, floor, terrain.TunnelHeight)
}

// addTunnelWall leaves a gap where a way goes on at another level.
func (b builder) addTunnelWall(rim side) {
	isFree := func(at vec) bool { return b.hasRoom(at, 1) }
	for part := range rim.reversed().partsWhere(isFree) {
		addUpright(b.solidAt(nearby, part.middle()), quayStone, part.raised(-0.3), part.raised(terrain.TunnelHeight))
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
	const pieceLength, lowestWall, lowestRailed = 1.3, 0.25, 1.2
	stones := wall{left: 0.06, right: 0.4, bottom: -0.3, top: 0.15, paint: coping, topPaint: coping}
	for piece := range rim.pieces(pieceLength) {
		top := piece.withHeights(b.earthBeside(piece))
		m := b.solidAt(render.Always, piece.middle())
		addUpright(m, quayStone, piece.reversed().raised(-0.3), top.reversed())
		depth := top.middle().Y() - piece.middle().Y()
		if depth < lowestWall || !b.hasRoom(top.middle(), railingHeight) {
			continue
		}
		stones.addTo(m, top)
		if depth > lowestRailed {
			b.addRailing(top.moved(top.right().Mul(stones.right / 2)).raised(stones.top))
		}
	}
}

// addPortal walls up what is above a mouth, to a parapet over the earth.
func (b builder) addPortal(mouth side) {
	const parapetHeight, lintelDrop = 0.8, 0.15
	roof := mouth.raised(terrain.TunnelHeight)
	earthAt := b.earthBeside(mouth.reversed())
	top := mouth.withHeights(func(at vec) float32 { return max(earthAt(at), at.Y()+terrain.TunnelHeight) })
	m := b.solidAt(render.Always, mouth.middle())
	addUpright(m, quayStone, roof, top)
	wall{left: 0.3, right: 0.15, bottom: -lintelDrop, top: 0.25, paint: sandstone, topPaint: coping}.addTo(m, roof)
	isFree := func(at vec) bool { return b.hasRoom(at, parapetHeight) }
	for part := range top.partsWhere(isFree) {
		wall{left: 0.35, right: 0.05, top: parapetHeight, paint: quayStone, topPaint: coping}.addTo(m, part)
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
		bulb := atHeight(at, floor+terrain.TunnelHeight-underRoof)
		shade := side{From: bulb.Sub(right.Mul(0.3)), To: bulb.Add(right.Mul(0.3))}
		b.solidAt(render.Near, at).Rod(litGlass, shade.From, shade.To, 6, 0.07, 0.07)
		b.city.AddLamp(render.Lamp{At: raised(bulb, -0.4), Color: render.LanternColor.Mul(brightness), Reach: reach})
	}
}
