package works

import (
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

func (b builder) addWater() {
	for corners, body := range b.land.Water() {
		middle := corners[0].Add(corners[1]).Add(corners[2]).Mul(1.0 / 3)
		b.city.MeshAt(render.Water, render.Always, middle).Level(paintOf(body).Pack(), corners[:]...)
	}
}

func paintOf(body *terrain.Body) render.WaterPaint {
	switch {
	case body.Sea:
		return seaWater
	case body.Area < terrain.LargestPond:
		return pondWater
	default:
		return riverWater
	}
}

// addShores faces every bank: a low one with mud, and a high one, or that of a basin, with stone.
func (b builder) addShores() {
	const underWater, lowestQuay, tideHeight = 0.3, 0.75, 0.35
	for top, body := range b.land.Shores() {
		shore := side(top)
		waterline := shore.withHeights(body.LevelAt)
		m := b.solidAt(render.Always, shore.middle())
		height := shore.middle().Y() - waterline.middle().Y()
		if height < lowestQuay && body.Area > terrain.LargestBasin {
			addUpright(m, mud, waterline.raised(-underWater), shore)
			continue
		}
		tide := waterline.raised(min(tideHeight, height/3))
		addUpright(m, tideMark, waterline.raised(-underWater), tide)
		addUpright(m, quayStone, tide, shore)
		b.addCoping(shore, height)
		b.paveBehind(shore, body)
	}
}

// addCoping edges a quay with flat stones, and with a railing where a road runs along a drop.
func (b builder) addCoping(shore side, height float32) {
	const lowestRailed, nearRoad, inset = 1.2, 3.5, 0.2
	stones := wall{left: 0.45, right: 0.08, bottom: -0.22, top: 0.1, paint: coping, topPaint: coping}
	edge := shore.moved(shore.right().Mul(-inset))
	isFree := func(at vec) bool {
		return (b.hasRoom(at, railingHeight) || b.hasRoomAtEdge(at, shore.right())) && b.land.Top(at) < at.Y()+0.5
	}
	for part := range edge.partsWhere(isFree) {
		stones.addTo(b.solidAt(nearby, part.middle()), part.moved(shore.right().Mul(inset)))
		at := part.middle()
		besideRoad := b.land.IsInTheWay(terrain.Obstacle{At: at, Radius: nearRoad, Bottom: at.Y(), Top: at.Y() + 1, SparesRoads: true})
		if height > lowestRailed && besideRoad {
			b.addRailing(part.raised(stones.top))
		}
	}
}

// paveBehind lays a walk along a quay. A harbour's is wide enough to cover a mole.
func (b builder) paveBehind(shore side, body *terrain.Body) {
	const besideRiver, besideSea, overlap = 1.6, 11, 0.5
	width := float32(besideRiver)
	if body.Sea {
		width = besideSea
	}
	inland := shore.right().Mul(-width)
	overshoot := shore.ahead().Mul(overlap * width)
	from := shore.From.Sub(overshoot)
	to := shore.To.Add(overshoot)
	walk := district.Road{Class: district.Mall, Line: []district.Point{mesh.PointOf(from), mesh.PointOf(to)}}
	setts, _ := b.city.PaintsOf(walk)
	b.land.Drape(b.city.MeshAt(render.Ground, render.Always, from), setts.Pack(), shore.From, shore.To, to.Add(inland), from.Add(inland))
}

// addCliffs faces what is too steep for grass with rough stone.
func (b builder) addCliffs() {
	for corners := range b.land.Cliffs() {
		first := corners[0].Position
		second := corners[1].Position
		third := corners[2].Position
		b.solidAt(render.Always, first).Face(rubble, first, second, third)
	}
}
