package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/sky"
)

// decorateVilla adds gutters to every wall, and a dormer, a bay window or a balcony to some.
func (b *builder) decorateVilla(d *design, wall frontage, roof roofTop) {
	const shortestDressed = 6
	b.addGutter(d, wall, roof)
	if wall.length() < shortestDressed {
		return
	}
	dice := diceAt(wall.middle())
	isFront := wall.segment == d.front
	if isFront || dice.chance(0.35) {
		b.addDormers(d, wall, roof)
	}
	if len(wall.bays) < 3 {
		return
	}
	end := pick(dice, wall.bays[0], wall.bays[len(wall.bays)-1])
	if isFront && dice.chance(0.7) || !isFront && dice.chance(0.18) {
		b.addBayWindow(d, end)
	} else if spots := b.balconySpots(d, end); len(spots) > 0 && (isFront || dice.chance(0.25)) {
		b.addRailedBalcony(d, upright{foot: spots[0], direction: wall.direction()}, 2.6, 1)
	}
}

// addGutter hangs one under a wall's eaves, if it has any, with a pipe down its corner.
func (b *builder) addGutter(d *design, wall frontage, roof roofTop) {
	const radius, shortestDrained = 0.07, 5
	edge := eavesOverhang + float32(radius)/2
	eaves, covered := roof.heightAt(wall.middle().Add(wall.right().Mul(eavesOverhang - 0.03)))
	if !roof.hasSlopes || !covered || eaves > d.top+fasciaHeight || wall.length() < narrowestBay {
		return
	}
	under := upright{foot: mesh.AtHeight(wall.from, eaves-0.1), direction: wall.direction()}.forward(edge)
	m := b.MeshAt(render.Solid, nearIfFine, wall.from)
	m.Rod(zinc.Pack(), under.at(-0.35, 0), under.at(wall.length()+0.35, 0), 4, radius, radius)
	if wall.length() > shortestDrained {
		corner := upright{foot: wall.from, direction: wall.direction()}.moved(0.2, 0)
		drop := d.top - eaves + 0.6
		if b.addDownpipe(d, corner, drop) {
			m.Rod(zinc.Pack(), mesh.AtHeight(corner.forward(pipeStandoff).foot, d.top-drop), under.at(0.2, 0), 4, pipeRadius, pipeRadius)
		}
	}
}

const pipeRadius, pipeStandoff = 0.055, 0.08

// addDownpipe runs one from so far under the top of a wall to the earth, and reports whether there was room for it.
func (b *builder) addDownpipe(d *design, on upright, drop float32) bool {
	foot := mesh.Raised(b.Land.OnEarth(on.forward(pipeStandoff).foot), -footing)
	height := d.top - drop - foot.Y()
	if height < 1 || len(d.passages) > 0 || b.site.isInTheWay(foot, 2*pipeRadius, height) {
		return false
	}
	b.MeshAt(render.Solid, nearIfFine, foot).Lathe(zinc.Pack(), foot, 4, mesh.Profile{{pipeRadius, 0}, {pipeRadius, height}})
	return true
}

// addBayWindow stands a three-sided one before a bay. It has a balcony on top, or rises to the eaves.
func (b *builder) addBayWindow(d *design, at bay) {
	const depth, splay, clearance = 0.95, 0.55, 1.7
	floor := d.floorOf(at)
	garden := onPlan(floor.forward(clearance + 0.1).foot)
	if !at.isAtStreet || at.lowestStorey >= d.storeys || !b.site.isFree(garden, clearance) || b.site.distanceToRoad(garden) < 1 {
		return
	}
	storeys := 1
	if d.storeys-at.lowestStorey > 1 && diceAt(garden).chance(0.4) {
		storeys = 2
	}
	// It stops short of the eaves, and its storeys shrink to suit.
	height := min(float32(storeys)*d.floorToFloor, d.top-floor.foot.Y()-0.55)
	half := at.length()/2 - 0.12
	out := floor.forward(depth)
	outline := []vec{floor.at(-half, 0), out.at(splay-half, 0), out.at(half-splay, 0), floor.at(half, 0)}
	paint := d.wallPaint()
	paint.Storeys = uint8(storeys)
	walls := b.MeshAt(render.Wall, nearby, d.bounds.centre)
	m := b.MeshAt(render.Solid, nearby, d.bounds.centre)
	for side := range segmentsOf(outline) {
		// All three sides are the same bay, so that one lamp lights them.
		walls.Quad(paint.Pack(), side.upright(0, height), side.right(), mgl32.Vec2{0.12, 0}, mgl32.Vec2{0.88, float32(storeys)})
		base := side.upright(min(at.lowestEarth, b.Land.Height(garden), floor.foot.Y())-footing-floor.foot.Y(), 0)
		m.Face(d.stone(), base[:]...)
	}
	rim := beside(outline, 0.14)
	m.Block(d.moulding(), [4]vec(raisedLine(rim, height)), 0.16)
	addUnderside(m, d.moulding(), [][]vec{rim}, floor.foot.Y()+height)
	if at.lowestStorey+storeys < d.storeys {
		b.addBalustrade(raisedLine(outline, height+0.16))
	}
	b.spillLight(paint, 0, out)
}

func raisedLine(line []vec, rise float32) []vec {
	raised := make([]vec, len(line))
	for i, p := range line {
		raised[i] = mesh.Raised(p, rise)
	}
	return raised
}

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

var windowLight = render.Lamp{Color: vec{0.85, 0.44, 0.14}, Reach: 7, Core: 1.7}

// spillLight lets a window of the ground floor shine on the garden, if it is lit.
func (b *builder) spillLight(paint render.WallPaint, bay int, window upright) {
	if paint.IsLit(bay, 0, sky.LitWindows) {
		b.shineFrom(window, windowLight)
	}
}

func (b *builder) spillLightAlong(d *design, f facade, bays []bay) {
	for i, at := range bays {
		if at.isAtStreet && at.groundFloor == render.WindowFloor && i+1 != int(f.paint.DoorBay) {
			b.spillLight(f.paint, f.firstBay+i, d.floorOf(at))
		}
	}
}
