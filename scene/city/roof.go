package city

import (
	"slices"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	eavesOverhang = 0.45
	// fasciaHeight is the thickness of a roof's edge.
	fasciaHeight = 0.16
	// deepestSlope is how far in a roof rises before it is left flat.
	deepestSlope = 5.5
)

// addRoof covers a building. Only a roof that is seen from nearby has trimmings.
func (b *builder) addRoof(d *design, ranges render.Range) {
	m := b.MeshAt(render.Solid, ranges, d.bounds.centre)
	isNearby := ranges == nearby
	trimmed := isNearby && b.isFurnished(d.bounds.centre) && !d.hasBareRoof
	pitched := addPitchedRoof(m, d, isNearby, trimmed)
	if !pitched {
		m.Polygon(d.roof.Pack(), d.ringsAtTop()...)
	}
	switch {
	case d.Use == district.Canopy && isNearby:
		b.addCanopyPosts(m, d)
	case !trimmed:
	case pitched:
		addChimney(m, d)
	default:
		addParapet(m, d)
		addLiftHouses(m, d)
	}
}

// addPitchedRoof adds nothing and returns false where the roof is flat, or has to be.
func addPitchedRoof(m *mesh.Mesh, d *design, isNearby, trimmed bool) bool {
	const widestGableHalf = 9
	if profile, pointed := spireProfiles[d.roofShape]; pointed {
		addSpire(m, d, profile)
		return true
	}
	if d.roofShape == district.Flat {
		return false
	}
	if d.hasCourtyard() {
		return isNearby && addSkirtRoof(m, d)
	}
	rectangular := d.bounds.shareCoveredBy(d.outer()) > 0.88
	if d.roofShape == district.Gabled && rectangular && d.bounds.halfWidth < widestGableHalf {
		addGableRoof(m, d, trimmed)
		return true
	}
	pitch := d.roofRise / min(max(d.bounds.halfWidth, 0.1), deepestSlope)
	if addHipRoof(m, d.ringsAtTop()[0], d.roof.Pack(), pitch, isNearby) {
		return true
	}
	return isNearby && addSkirtRoof(m, d)
}

func (d *design) ringsAtTop() [][]vec {
	rings := make([][]vec, len(d.rings))
	for i, ring := range d.rings {
		for _, p := range ring {
			rings[i] = append(rings[i], mesh.AtHeight(p, d.top))
		}
	}
	return rings
}

// addUnderside adds a polygon that faces down.
func addUnderside(m *mesh.Mesh, paint mesh.Paint, rings [][]vec, height float32) {
	points, indices := mesh.Triangulate(rings)
	for triangle := range slices.Chunk(indices, 3) {
		a, b, c := points[triangle[0]], points[triangle[1]], points[triangle[2]]
		m.Face(paint, mesh.AtHeight(c, height), mesh.AtHeight(b, height), mesh.AtHeight(a, height))
	}
}

func addChimney(m *mesh.Mesh, d *design) {
	if _, hasSpire := spireProfiles[d.roofShape]; hasSpire || d.Part || d.stonework != noStonework {
		return
	}
	dice := diceAt(d.bounds.centre)
	ahead := d.bounds.halfLength * dice.between(-0.35, 0.35)
	right := d.bounds.halfWidth * dice.between(-0.25, 0.25)
	foot := d.bounds.at(ahead, right, d.top)
	if !d.Outline.Contains(mesh.PointOf(foot)) {
		return
	}
	height := d.roofRise*0.92 + 0.5
	bricks := render.Matte(material.Brick, dice.tint(brickColors))
	m.Box(bricks, foot, d.bounds.direction, vec{0.8, height, 0.5})
	m.Box(concrete, mesh.AtHeight(foot, d.top+height), d.bounds.direction, vec{0.92, 0.1, 0.62})
	d.chimneyTop = mesh.AtHeight(foot, d.top+height)
}

// chimneysOf lists their tops, once the buildings have been raised.
func chimneysOf(designs []*design) []vec {
	var tops []vec
	for _, d := range designs {
		if d.chimneyTop != (vec{}) {
			tops = append(tops, d.chimneyTop)
		}
	}
	return tops
}

func addParapet(m *mesh.Mesh, d *design) {
	const width = 0.3
	if d.Part {
		return
	}
	paint := render.Matte(material.Concrete, d.wall.Color.Shade(0.8))
	height := min((d.top-d.floor)/20, 0.6)
	for wall := range sidesOf(d.rings...) {
		if wall.length() > 1.5 {
			addBar(m, paint, wall, width, d.top, d.top+height)
		}
	}
}

// addLiftHouses puts one over each staircase of a tall block.
func addLiftHouses(m *mesh.Mesh, d *design) {
	const staircaseSpacing = 18
	if d.storeys < 4 || d.Part || d.stonework != noStonework {
		return
	}
	paint := render.Matte(material.Concrete, d.wall.Color)
	for ahead := -d.bounds.halfLength + 7; ahead < d.bounds.halfLength-3; ahead += staircaseSpacing {
		foot := d.bounds.at(ahead, 0, d.top)
		if d.Outline.Contains(mesh.PointOf(foot)) {
			m.Box(paint, foot, d.bounds.direction, vec{3.6, 2.3, 3})
		}
	}
}

func (b *builder) addCanopyPosts(m *mesh.Mesh, d *design) {
	for _, corner := range d.outer() {
		if b.site.distanceToCarriageway(corner) > 0 && b.site.distanceToRoute(corner) > bodyClearance {
			foot := mesh.Raised(b.Land.OnEarth(corner), -footing)
			m.Box(iron, foot, d.bounds.direction, vec{0.14, d.base - foot.Y(), 0.14})
		}
	}
}

// addGableRoof covers the building's rectangle with two slopes, and closes its two ends.
func addGableRoof(m *mesh.Mesh, d *design, trimmed bool) {
	const gableOverhang, lowestAttic = 0.35, 2.6
	r := d.bounds
	eavesHeight := d.top - eavesOverhang*d.roofRise/r.halfWidth + fasciaHeight
	ridgeHeight := d.top + d.roofRise + fasciaHeight
	for _, sign := range []float32{-1, 1} {
		ridgeEnd := sign * (r.halfLength + gableOverhang)
		eaves := sign * (r.halfWidth + eavesOverhang)
		slope := []vec{
			r.at(-ridgeEnd, eaves, eavesHeight),
			r.at(ridgeEnd, eaves, eavesHeight),
			r.at(ridgeEnd, 0, ridgeHeight),
			r.at(-ridgeEnd, 0, ridgeHeight),
		}
		m.Face(d.roof.Pack(), slope...)

		gable := sign * r.halfLength
		side := sign * r.halfWidth
		m.Face(d.wall.Pack(), r.at(gable, side, d.top), r.at(gable, -side, d.top), r.at(gable, 0, d.top+d.roofRise))
		if !trimmed {
			continue
		}
		thickenSlope(m, slope)
		if d.roofRise > lowestAttic {
			addAtticWindow(m, d, gable)
		}
	}
}

// thickenSlope adds boards around the edge of a slope, and under it.
func thickenSlope(m *mesh.Mesh, slope []vec) {
	below := func(p vec) vec { return mesh.Raised(p, -fasciaHeight) }
	var underside []vec
	for i := range slices.Backward(slope) {
		edge := sideOf(slope, i)
		m.Face(timber, below(edge.from), below(edge.to), edge.to, edge.from)
		underside = append(underside, below(edge.from))
	}
	m.Face(timber, underside...)
}

var windowFrame = mesh.Paint{Color: mesh.RGB(0xc0bcb0)}

// addAtticWindow takes the gable's distance ahead of the building's centre.
func addAtticWindow(m *mesh.Mesh, d *design, gable float32) {
	m.Box(windowFrame, d.bounds.at(gable, 0, d.top+0.5), d.bounds.direction, vec{0.06, 1.1, 0.95})
	m.Box(glass, d.bounds.at(gable, 0, d.top+0.59), d.bounds.direction, vec{0.09, 0.92, 0.77})
}

// spireProfiles gives the pointed roofs, in shares of the building's width and of the roof's rise.
var spireProfiles = map[district.RoofShape]mesh.Profile{
	district.Pyramid: {{1, 0}, {0, 1}},
	district.Dome:    {{1, 0}, {0.92, 0.38}, {0.7, 0.7}, {0.38, 0.92}, {0, 1}},
	district.Onion:   {{1, 0}, {1.25, 0.16}, {1.22, 0.34}, {0.85, 0.54}, {0.3, 0.74}, {0, 1}},
}

func addSpire(m *mesh.Mesh, d *design, profile mesh.Profile) {
	at := func(corner vec, level int) vec {
		widthShare, riseShare := profile[level].Elem()
		spoke := segment{from: d.bounds.centre, to: corner}
		return mesh.AtHeight(spoke.at(widthShare), d.top+d.roofRise*riseShare)
	}
	for level := 1; level < len(profile); level++ {
		for side := range sidesOf(d.outer()) {
			m.Face(d.roof.Pack(), at(side.from, level-1), at(side.to, level-1), at(side.to, level), at(side.from, level))
		}
	}
}
