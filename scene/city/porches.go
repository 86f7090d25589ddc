package city

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// addPorch shelters a door and lights it. A town house's gate has only a lantern, and only sometimes.
func (b *builder) addPorch(d *design, door, direction vec) {
	const reach = 1.3
	front := upright{foot: door, direction: direction}
	if d.facade == render.TownFacade {
		if diceAt(door).chance(0.45) {
			b.addDoorLamp(front.moved(1.3, 2.75))
		}
		return
	}
	b.addDoorLamp(front.moved(0.92, 1.95))
	if b.site.isInTheWay(front.at(0, 2.5), reach+0.5, 1) {
		return
	}
	garden := onPlan(front.forward(reach).foot)
	hasRoom := b.site.isFree(garden, reach-0.1) && b.site.distanceToRoad(garden) > 1 && d.top-door.Y() > 4.5
	switch {
	case d.facade != render.VillaFacade:
		addLedge(b.MeshAt(render.Solid, nearby, door), concrete, front.at(0, 2.55), direction, vec{2.8, 0.14, reach})
	case !hasRoom:
		addLedge(b.MeshAt(render.Solid, render.Near, door), d.moulding(), front.at(0, 2.6), direction, vec{1.9, 0.1, 0.8})
	case diceAt(garden).chance(0.5):
		b.addPorchPiers(front.forward(reach-0.2), render.Matte(material.Brick, diceAt(door).tint(brickColors)), 0.3)
		b.addRailedBalcony(d, front.moved(0, porchHeight), 2*porchHalfWidth+0.5, reach+0.1)
	default:
		b.addPorchPiers(front.forward(reach-0.2), timber, 0.14)
		b.addPorchRoof(d, front.moved(0, porchHeight), reach)
	}
}

const porchHeight, porchHalfWidth = 2.75, 1.2

func (b *builder) addPorchPiers(front upright, paint mesh.Paint, side float32) {
	for _, across := range []float32{-porchHalfWidth, porchHalfWidth} {
		top := front.at(across, porchHeight)
		foot := mesh.Raised(b.Land.OnEarth(top), -footing)
		b.MeshAt(render.Solid, nearby, top).Box(paint, foot, front.direction, vec{side, top.Y() - foot.Y(), side})
	}
}

// addPorchRoof adds a little tiled gable, from the middle of its foot on the wall.
func (b *builder) addPorchRoof(d *design, wall upright, reach float32) {
	const wide, rise = porchHalfWidth + 0.3, 0.95
	m := b.MeshAt(render.Solid, nearby, wall.foot)
	brow, gable := wall.forward(reach+0.1), wall.forward(reach-0.12)
	tiles := render.SolidPaint{Material: material.Tiles, Color: d.roof.Color, Gloss: d.roof.Gloss}.Pack()
	for _, slope := range [][]vec{
		{brow.at(wide, 0), wall.at(wide, 0), wall.at(0, rise), brow.at(0, rise)},
		{wall.at(-wide, 0), brow.at(-wide, 0), brow.at(0, rise), wall.at(0, rise)},
	} {
		m.Face(tiles, slope...)
		thickenSlope(m, slope)
	}
	addSheet(m, d.moulding(), gable.at(-wide+0.15, -0.05), gable.at(wide-0.15, -0.05), gable.at(0, rise-0.1))
}

// addDoorLamp fixes a small lantern to a point of a wall.
func (b *builder) addDoorLamp(on upright) {
	globe := on.forward(0.2).foot
	if b.site.isInTheWay(mesh.Raised(globe, -0.15), 0.15, 0.4) {
		return
	}
	b.addGlobe(globe, smallGlobeRadius, nearby)
	b.MeshAt(render.Solid, nearIfFine, globe).Lathe(iron, globe, 4, mesh.Profile{{0, 0.07}, {0.2, 0.07}, {0, 0.22}})
	b.AddLamp(smallLamp.at(on.forward(0.55).foot))
}
