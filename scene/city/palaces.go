package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// A map gives a cathedral and the palaces around it as a few long boxes. This file gives them an outline that reads from far away.

// stylePalaces finds the cathedrals, and the great buildings around them. It comes before any is raised onto the land.
func stylePalaces(designs []*design) {
	const lowestCathedral, smallestPalace, reach = 50, 1200, 130
	for _, cathedral := range designs {
		cathedral.isCathedral = cathedral.stonework == nave && cathedral.peak() >= lowestCathedral
		if !cathedral.isCathedral {
			continue
		}
		for _, d := range designs {
			isGreat := d.facade == render.TownFacade && d.bounds.area() > smallestPalace
			if isGreat && !d.isFloodlit && depthIn(d.rings, cathedral.bounds.centre) > -reach {
				d.turnToPalace()
			}
		}
	}
}

// turnToPalace gives it floodlights, state rooms and a steep roof, where the map is silent. It keeps its whole height.
func (d *design) turnToPalace() {
	const storey, bayWidth, roofRise, lowestWalls, roofGlow = 5.6, 4.6, 8, 10, 5
	d.isPalace = true
	d.isFloodlit = true
	d.bayWidth = bayWidth
	if d.WallPaint == 0 {
		d.wall.Color = mouldingColor.Shade(0.85)
	}
	if peak := d.peak(); d.RoofHeight == 0 && d.Roof != district.Flat && d.spire == nil && peak-d.base > roofRise+lowestWalls {
		d.roofShape = district.Hipped
		d.roofRise = roofRise
		d.top = peak - roofRise
	}
	if d.RoofPaint == 0 && d.Looks.Roofing == "" {
		d.roof = palaceTiles
	}
	d.roof.Glow = roofGlow
	if d.Levels == 0 {
		d.stretchStoreys(storey)
	}
}

// broadOutline is that on the map, without its small steps and bays.
func (d *design) broadOutline() []vec {
	const smallestStep = 2
	return withoutSlivers(mesh.GroundLine(d.Outline[0]), smallestStep)
}

// addPavilions breaks the long eaves of a palace with attics. They stand within its walls.
func (b *builder) addPavilions(d *design, ranges render.Range) {
	const apart, half, height, inset = 55, 6, 6.5, 0.3
	walls := b.MeshAt(render.Wall, ranges, d.bounds.centre)
	roofs := b.MeshAt(render.Solid, ranges, d.bounds.centre)
	paint := d.wallPaint().Pack()
	for wall := range sidesOf(d.broadOutline()) {
		count := float32(int(wall.length()/apart + 0.5))
		for i := float32(0); i < count; i++ {
			plan := rectangle{direction: wall.direction(), halfLength: half, halfWidth: half / 2}
			plan.centre = wall.at((i + 0.5) / count).Sub(wall.right().Mul(half/2 + inset))
			if depthIn(d.rings, plan.centre) < half/4 {
				continue
			}
			for side := range sidesOf(plan.ring()) {
				bays := float32(int(side.length() / 4))
				walls.Quad(paint, side.upright(d.top, d.top+height), side.right(), mgl32.Vec2{0, 1}, mgl32.Vec2{bays, 2})
			}
			d.addPointedRoof(roofs, d.roof, raisedLine(plan.ring(), d.top+height), plan.centre, mansard, height)
		}
	}
}

var palaceTiles = render.SolidPaint{Color: mesh.RGB(0x8c4830), Material: material.Tiles}

var mansard = mesh.Profile{{1.08, 0}, {0.7, 0.65}, {0, 1}}

// addPinnacles stands buttresses against the upper walls of a cathedral, each with a spike that rises past the eaves.
func (b *builder) addPinnacles(d *design, ranges render.Range) {
	const apart, radius, spike, floodlight = 8, 1.3, 11, 11
	m := b.MeshAt(render.Solid, ranges, d.bounds.centre)
	stone := d.wall
	stone.Color = mesh.RGB(0xb88450)
	stone.Glow = floodlight
	drop := 0.6 * (d.top - d.base)
	profile := mesh.Profile{{0, -drop}, {1.3 * radius, 2 - drop}, {radius, 0.3 * spike}, {0, spike}}
	for wall := range sidesOf(d.broadOutline()) {
		count := float32(int(wall.length()/apart + 0.5))
		for i := float32(0); i < count; i++ {
			m.Lathe(stone.Pack(), mesh.AtHeight(wall.at(i/count), d.top), 4, profile)
		}
	}
}
