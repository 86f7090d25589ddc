package city

import (
	"github.com/go-gl/mathgl/mgl32"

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
