package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// decorateWall adds what stands out from an exposed wall, and from the roof over it.
func (b *builder) decorateWall(d *design, wall frontage, roof roofTop) {
	if d.stonework == tower || d.stonework == nave {
		b.addCornice(d, wall)
		return
	}
	if d.stonework != noStonework || d.Part || d.hasBareRoof {
		return
	}
	switch d.drawnFacade() {
	case render.SlabFacade:
		b.addSolidBalconies(d, wall)
	case render.TerraceFacade:
		b.addTerraces(d, wall)
	case render.VillaFacade:
		b.decorateVilla(d, wall, roof)
	case render.TownFacade, render.RivieraFacade:
		b.decorateTownHouse(d, wall, roof)
	default:
	}
}

// trimmingsOf is in the tile of the building's walls. In another, they would hang in the sky once the haze had taken the walls.
func (b *builder) trimmingsOf(d *design) *mesh.Mesh {
	return b.MeshAt(render.Solid, nearby, d.bounds.centre)
}

func (b *builder) decorateTownHouse(d *design, wall frontage, roof roofTop) {
	if !wall.isOnStreet {
		return
	}
	b.addCornice(d, wall)
	if wall.length() < narrowestBay {
		return
	}
	b.addDownpipe(d, upright{foot: wall.from, direction: wall.direction()}.moved(0.16, 0), 0.3)
	if !d.isSouthern {
		hasGable := b.addStreetGable(d, wall, roof)
		if !hasGable {
			b.addDormers(d, wall, roof)
		}
	}
	if wall.segment == d.front && len(wall.bays) >= 5 && diceAt(wall.to).chance(0.4) {
		b.addPortalBalcony(d, wall.bays[d.doorBayOf(d.front)])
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

func (b *builder) addSolidBalconies(d *design, wall frontage) {
	bays := wall.bays
	if d.storeys < 4 || len(bays) < 5 {
		return
	}
	m := b.trimmingsOf(d)
	// Fresh dice give every wall of a building the same colour.
	paint := render.Matte(material.Plaster, diceAt(d.outer()[0]).tint(balconyColors))
	for i := 1; i < len(bays)-1; i += 3 {
		for _, at := range b.balconySpots(d, bays[i]) {
			addLedge(m, paint, at, wall.direction(), vec{2.8, 1.05, 1.1})
		}
	}
}

// addTerraces runs a white parapet along each storey of a wall that has room before it.
func (b *builder) addTerraces(d *design, wall frontage) {
	const shortest, depth = 8, 1.1
	if wall.length() < shortest || b.site.buildingAt(wall.middle().Add(wall.right().Mul(6)), 0) != nil {
		return
	}
	m := b.trimmingsOf(d)
	paint := render.Matte(material.Plaster, mouldingColor)
	lowest := 0
	for _, bay := range wall.bays {
		lowest = max(lowest, bay.lowestStorey+1)
	}
	for storey := lowest; storey < d.storeys; storey++ {
		inTheWay := func(of bay) bool {
			return b.site.isInTheWay(mesh.AtHeight(of.middle(), d.heightOf(storey)-0.1), 2.2, 1.1)
		}
		if !slices.ContainsFunc(wall.bays, inTheWay) {
			addLedge(m, paint, mesh.AtHeight(wall.middle(), d.heightOf(storey)-0.1), wall.direction(), vec{wall.length() - 1, 1, depth})
		}
	}
}

// mouldingColor is that of cornices and copings.
var mouldingColor = mesh.RGB(0xccc4b4)

func (d *design) moulding() mesh.Paint {
	if d.stonework != noStonework {
		lit := d.wall
		lit.Color = mesh.Color{lit.Color[0], lit.Color.Shade(0.85)[1], lit.Color.Shade(0.62)[2], lit.Color[3]}
		return d.floodlit(lit, mesh.Bearing(2))
	}
	return render.Matte(material.Plaster, mouldingColor)
}

// cornice is the outline of one, in metres out from the wall and up from its top.
var cornice = []mgl32.Vec2{{0, -0.78}, {0.12, -0.5}, {0.4, -0.34}, {0.4, -0.14}, {0, -0.06}}

// addCornice mitres it to the next wall's, or else closes its end.
func (b *builder) addCornice(d *design, wall frontage) {
	if b.site.isInTheWay(mesh.AtHeight(wall.middle(), d.top+cornice[0].Y()), wall.length()/2, 1) {
		return
	}
	m := b.trimmingsOf(d)
	var start, end []vec
	for _, corner := range cornice {
		start = append(start, mesh.AtHeight(wall.from.Add(wall.startMitre.Mul(corner.X())), d.top+corner.Y()))
		end = append(end, mesh.AtHeight(wall.to.Add(wall.endMitre.Mul(corner.X())), d.top+corner.Y()))
	}
	for i := 1; i < len(cornice); i++ {
		m.Face(d.moulding(), start[i-1], end[i-1], end[i], start[i])
	}
	ends := b.MeshAt(render.Solid, nearIfFine, wall.from)
	if wall.startMitre == wall.right() {
		ends.Face(d.moulding(), start...)
	}
	if wall.endMitre == wall.right() {
		slices.Reverse(end)
		ends.Face(d.moulding(), end...)
	}
}

// addPortalBalcony puts one over a town house's gate.
func (b *builder) addPortalBalcony(d *design, over bay) {
	if spots := b.balconySpots(d, over); len(spots) > 0 {
		b.addRailedBalcony(d, upright{foot: spots[0], direction: over.direction()}, 2.6, 0.8)
	}
}

// addRailedBalcony adds a slab against a wall, with a railing on three sides.
func (b *builder) addRailedBalcony(d *design, on upright, width, depth float32) {
	const thickness = 0.14
	addLedge(b.trimmingsOf(d), d.moulding(), on.foot, on.direction, vec{width, thickness, depth})
	left, right := on.at(0.05-width/2, thickness), on.at(width/2-0.05, thickness)
	outward := on.outward().Mul(depth - 0.05)
	b.addBalustrade([]vec{left, left.Add(outward), right.Add(outward), right})
}

func (b *builder) addBalustrade(line []vec) {
	const height = 0.95
	for edge := range segmentsOf(line) {
		addRailing(b.MeshAt(render.Fence, render.Near, line[0]), ironBars, edge, 0, height)
	}
}
