package city

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// decorateWall adds what stands out from an exposed wall: balconies, a cornice, or the windows of a tower.
func (b *builder) decorateWall(d *design, wall segment, bays []bay) {
	switch {
	case d.stonework == tower:
		b.addSlits(d, wall, bays)
	case d.facade == render.SlabFacade && d.storeys >= 4 && len(bays) >= 5:
		b.addSolidBalconies(d, wall, bays)
	case d.facade == render.TownFacade && d.stonework == noStonework && !d.Part:
		b.addCornice(d, wall)
		b.addRailedBalconies(d, wall, bays)
	}
}

// balconySpots returns the middle of a bay at each storey that is high enough over the ground, and in nobody's way.
func (b *builder) balconySpots(d *design, of bay) []vec {
	const balconyReach = 1.9
	var spots []vec
	for storey := of.lowestStorey + 1; storey < d.storeys; storey++ {
		at := mesh.AtHeight(of.middle(), d.heightOf(storey))
		if !b.site.isInTheWay(at, balconyReach, d.floorToFloor) {
			spots = append(spots, at)
		}
	}
	return spots
}

// addLedge adds a box with a floor, against a wall that runs in a direction.
func addLedge(m *mesh.Mesh, paint mesh.Paint, onWall, direction, size vec) {
	toEnd := direction.Mul(size.X() / 2)
	outward := rightOf(direction).Mul(size.Z())
	m.Box(paint, onWall.Add(outward.Mul(0.5)), direction, size)
	from := onWall.Sub(toEnd)
	to := onWall.Add(toEnd)
	m.Face(paint, from, to, to.Add(outward), from.Add(outward))
}

func (b *builder) addSolidBalconies(d *design, wall segment, bays []bay) {
	m := b.MeshAt(render.Solid, nearby, wall.from)
	// Fresh dice give every wall of a building the same colour.
	paint := render.Matte(material.Plaster, diceAt(d.outer()[0]).tint(balconyColors))
	for i := 1; i < len(bays)-1; i += 3 {
		for _, at := range b.balconySpots(d, bays[i]) {
			addLedge(m, paint, at, wall.direction(), vec{2.8, 1.05, 1.1})
		}
	}
}

func (b *builder) addCornice(d *design, wall segment) {
	m := b.MeshAt(render.Solid, nearby, wall.from)
	addLedge(m, d.wall.Pack(), mesh.AtHeight(wall.middle(), d.top-0.3), wall.direction(), vec{wall.length(), 0.28, 0.35})
}

// addRailedBalconies adds them only over a street that is wide enough, and evenly about the middle of the wall.
func (b *builder) addRailedBalconies(d *design, wall segment, bays []bay) {
	const narrowestStreet = 6
	if !d.hasBalconies || b.site.distanceToRoad(wall.middle().Add(wall.right())) >= searchReach {
		return
	}
	if b.site.buildingAt(wall.middle().Add(wall.right().Mul(narrowestStreet)), 0) != nil {
		return
	}
	step := 1 + len(bays)%2
	for i := 0; i < len(bays); i += step {
		for _, at := range b.balconySpots(d, bays[i]) {
			b.addRailedBalcony(mesh.Raised(at, d.floorToFloor/4), wall.direction())
		}
	}
}

func (b *builder) addRailedBalcony(at, direction vec) {
	const railHeight = 0.95
	addLedge(b.MeshAt(render.Solid, render.Near, at), concrete, at, direction, vec{1.8, 0.1, 0.55})
	toEnd := direction.Mul(0.85)
	outward := rightOf(direction).Mul(0.5)
	edge := segment{from: at.Sub(toEnd).Add(outward), to: at.Add(toEnd).Add(outward)}
	addRailing(b.MeshAt(render.Fence, render.Near, at), ironBars, edge, 0, railHeight)
}
