package city

import (
	"slices"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// decorateWall adds what stands out from a wall: archways, a porch, balconies and a cornice.
func (b *builder) decorateWall(d *design, wall segment, isFront bool) {
	if d.base > 0 {
		return
	}
	b.addArchways(d, wall)
	if !b.isExposed(wall) {
		return
	}
	if isFront && d.facade.HasWindows() {
		door := footOfBay(wall, doorBayOf(wall))
		b.addPorch(door, wall.direction())
		if d.facade == render.VillaFacade {
			b.homes = append(b.homes, home{centre: d.bounds.centre, doorstep: door.Add(wall.right())})
		}
	}
	switch {
	case d.facade == render.SlabFacade && d.storeys >= 4 && baysOf(wall) >= 5:
		b.addSolidBalconies(d, wall)
	case d.facade == render.TownFacade && d.Use != district.Church && !d.Part:
		b.addCornice(d, wall)
		b.addRailedBalconies(d, wall)
	}
}

// floorToFloor is the height of this building's storeys.
func (d *design) floorToFloor() float32 { return (d.top - d.base) / float32(d.storeys) }

// addLedge adds a box with a floor, against a wall that runs in a direction.
func addLedge(m *mesh.Mesh, paint mesh.Paint, onWall, direction, size vec) {
	toEnd := direction.Mul(size.X() / 2)
	outward := rightOf(direction).Mul(size.Z())
	m.Box(paint, onWall.Add(outward.Mul(0.5)), direction, size)
	from := onWall.Sub(toEnd)
	to := onWall.Add(toEnd)
	m.Face(paint, from, to, to.Add(outward), from.Add(outward))
}

func (b *builder) addSolidBalconies(d *design, wall segment) {
	m := b.meshAt(render.Solid, nearby, wall.from)
	// Fresh dice give every wall of a building the same colour.
	paint := render.Matte(material.Plaster, diceAt(d.outer()[0]).tint(balconyColors))
	for bay := 1; bay < baysOf(wall)-1; bay += 3 {
		for floor := 1; floor < d.storeys; floor++ {
			at := atHeight(footOfBay(wall, bay), float32(floor)*d.floorToFloor())
			addLedge(m, paint, at, wall.direction(), vec{2.8, 1.05, 1.1})
		}
	}
}

func (b *builder) addCornice(d *design, wall segment) {
	m := b.meshAt(render.Solid, nearby, wall.from)
	addLedge(m, d.wall.Pack(), atHeight(wall.middle(), d.top-0.3), wall.direction(), vec{wall.length(), 0.28, 0.35})
}

// addRailedBalconies adds them only over a street, and evenly about the middle of the wall.
func (b *builder) addRailedBalconies(d *design, wall segment) {
	if b.site.distanceToRoad(wall.middle().Add(wall.right())) >= searchReach {
		return
	}
	bays := baysOf(wall)
	step := 1 + bays%2
	for bay := 0; bay < bays; bay += step {
		for floor := 1; floor < d.storeys; floor++ {
			sill := (float32(floor) + 0.25) * d.floorToFloor()
			b.addRailedBalcony(atHeight(footOfBay(wall, bay), sill), wall.direction())
		}
	}
}

func (b *builder) addRailedBalcony(at, direction vec) {
	const railHeight = 0.95
	addLedge(b.meshAt(render.Solid, render.Near, at), concrete, at, direction, vec{1.8, 0.1, 0.55})
	toEnd := direction.Mul(0.85)
	outward := rightOf(direction).Mul(0.5)
	edge := segment{from: at.Sub(toEnd).Add(outward), to: at.Add(toEnd).Add(outward)}
	addRailing(b.meshAt(render.Fence, render.Near, at), ironBars, edge, at.Y(), at.Y()+railHeight)
}

// addPorch adds a roof over a door, and often a lamp beside it.
func (b *builder) addPorch(door, direction vec) {
	addLedge(b.meshAt(render.Solid, render.Near, door), concrete, atHeight(door, 2.6), direction, vec{1.9, 0.1, 0.8})
	if !diceAt(door).chance(0.55) {
		return
	}
	outward := rightOf(direction)
	besideDoor := door.Add(outward.Mul(0.2)).Add(direction.Mul(0.95))
	b.addGlobe(atHeight(besideDoor, 2.15), porchGlobeRadius, nearby)
	b.World.LightMap.Disc(lamplight(0.7), door.Add(outward), 5, 10)
}

// addArchways shows a passage wherever a route goes through a wall.
func (b *builder) addArchways(d *design, wall segment) {
	var opened []segment
	for _, probe := range subdivide(wall.line(), 8) {
		for _, route := range b.site.routes.near(probe) {
			if slices.Contains(opened, route) || !mesh.Crosses(wall.from, wall.to, route.from, route.to) {
				continue
			}
			opened = append(opened, route)
			b.addArchway(d, wall, route)
		}
	}
}

var dimPassage = render.SolidPaint{Color: mesh.RGB(0x1c140c), Glow: 20}.Pack()

// addArchway paints a dark arch just in front of a wall, where a route crosses it.
func (b *builder) addArchway(d *design, wall, route segment) {
	const halfWidth, springHeight, flattening = 1.4, 1.9, 0.7
	fromSide := float32(mesh.Turn(route.from, route.to, wall.from))
	toSide := float32(mesh.Turn(route.from, route.to, wall.to))
	crossing := wall.at(fromSide / (fromSide - toSide))
	foot := crossing.Add(wall.right().Mul(0.04))

	outline := []vec{foot.Add(wall.direction().Mul(halfWidth))}
	eastToNorth := mesh.Circle(vec{}, halfWidth, 12)[9:]
	for _, p := range eastToNorth {
		height := min(springHeight-p.Z()*flattening, d.top)
		outline = append(outline, atHeight(foot.Add(wall.direction().Mul(p.X())), height))
	}
	belowCrown := outline[:len(outline)-1]
	for _, p := range slices.Backward(belowCrown) {
		mirrored := foot.Mul(2).Sub(p)
		outline = append(outline, atHeight(mirrored, p.Y()))
	}
	b.meshAt(render.Solid, nearby, foot).Face(dimPassage, outline...)
}
