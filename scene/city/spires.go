package city

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// spireProfiles gives the pointed roofs, in shares of the building's width and of the roof's rise.
var spireProfiles = map[district.RoofShape]mesh.Profile{
	district.Pyramid: {{1, 0}, {0, 1}},
	district.Dome:    {{1, 0}, {0.96, 0.26}, {0.84, 0.52}, {0.64, 0.76}, {0.36, 0.93}, {0, 1}},
	district.Onion:   {{1, 0}, {1.25, 0.16}, {1.22, 0.34}, {0.85, 0.54}, {0.3, 0.74}, {0, 1}},
}

var (
	// gothicSpire flares at its foot.
	gothicSpire = mesh.Profile{{1.06, 0}, {0.78, 0.12}, {0, 1}}
	// baroqueHelm is a bell, a lantern, a small onion and a spike.
	baroqueHelm = mesh.Profile{
		{1.1, 0}, {1.04, 0.1}, {0.84, 0.21}, {0.5, 0.29}, {0.34, 0.36}, {0.34, 0.5}, {0.52, 0.55}, {0.46, 0.63}, {0.12, 0.74}, {0, 1},
	}
)

// addSpire adds a pointed roof, with what a tower has on it: turrets, a lantern and a gilded ball.
func addSpire(m *mesh.Mesh, d *design, isNearby bool) {
	paint := d.floodlit(d.roof, mesh.Up)
	ring := d.ringsAtTop()[0]
	d.addPointedRoof(m, d.roof, ring, d.bounds.centre, d.spire, d.roofRise)
	if d.stonework != tower || d.bounds.halfWidth < 1.5 {
		return
	}
	peak := mesh.AtHeight(d.bounds.centre, d.peak())
	if d.roofShape == district.Dome {
		radius := d.bounds.halfWidth / 5
		foot := mesh.Raised(peak, -0.08*d.roofRise)
		m.Lathe(d.moulding(), foot, 8, mesh.Profile{{radius, 0}, {radius, 2.4 * radius}})
		m.Lathe(paint, mesh.Raised(foot, 2.4*radius), 8, scaledProfile(spireProfiles[district.Onion], radius, 2.6*radius))
		peak = mesh.Raised(foot, 5*radius)
	}
	addFinial(m, peak)
	if d.hasTurrets {
		addTurrets(m, d, ring, isNearby)
	}
}

// addTurrets hangs one on each corner of the ring at a tower's top.
func addTurrets(m *mesh.Mesh, d *design, ring []vec, isNearby bool) {
	paint := d.floodlit(d.roof, mesh.Up)
	radius := d.bounds.halfWidth / 5
	sides := 4
	if isNearby {
		sides = 6
	}
	for _, corner := range withoutSlivers(ring, 0.5) {
		foot := segment{from: corner, to: mesh.AtHeight(d.bounds.centre, d.top)}.at(0.06)
		m.Lathe(d.moulding(), foot, sides, mesh.Profile{{0, -3 * radius}, {radius, -1.5 * radius}, {radius, 1.8 * radius}})
		m.Lathe(paint, mesh.Raised(foot, 1.8*radius), sides, scaledProfile(gothicSpire, 1.15*radius, 0.42*d.roofRise))
	}
}

func scaledProfile(profile mesh.Profile, radius, height float32) mesh.Profile {
	scaled := make(mesh.Profile, len(profile))
	for i, p := range profile {
		scaled[i] = mgl32.Vec2{p.X() * radius, p.Y() * height}
	}
	return scaled
}

func addFinial(m *mesh.Mesh, peak vec) {
	m.Lathe(gilding.Pack(), peak, 4, mesh.Profile{{0.14, -0.8}, {0.1, 0.6}, {0.42, 1}, {0.08, 1.4}, {0, 3}})
}

// addPointedRoof draws a level ring in toward a centre as it rises.
func (d *design) addPointedRoof(m *mesh.Mesh, paint render.SolidPaint, ring []vec, centre vec, profile mesh.Profile, rise float32) {
	at := func(corner vec, level int) vec {
		widthShare, riseShare := profile[level].Elem()
		spoke := segment{from: mesh.AtHeight(centre, corner.Y()), to: corner}
		return mesh.Raised(spoke.at(widthShare), rise*riseShare)
	}
	for level := 1; level < len(profile); level++ {
		for side := range sidesOf(ring) {
			lit := d.floodlit(paint, side.right())
			corners := []vec{at(side.from, level-1), at(side.to, level-1), at(side.to, level), at(side.from, level)}
			// At the peak, two of them are one.
			m.Face(lit, slices.Compact(corners)...)
		}
	}
}

// addSteeple raises one out of the roof, at the western end of a church.
func (b *builder) addSteeple(d *design, ranges render.Range) {
	const narrowestHalf, widestHalf = 0.1, 3.2
	half := min(0.45*d.bounds.halfWidth, widestHalf)
	westward := float32(math.Copysign(1, float64(-d.bounds.direction.X())))
	plan := rectangle{direction: d.bounds.direction, halfLength: half, halfWidth: half}
	plan.centre = d.bounds.at(westward*(d.bounds.halfLength-1.6*half), 0, 0)
	if half < narrowestHalf || depthIn(d.rings, plan.centre) < half {
		return
	}
	belfry := 2.8 * half
	top := d.peak() + belfry
	paint := d.wallPaint()
	paint.Facade = render.TowerFacade
	walls := b.MeshAt(render.Wall, ranges, d.bounds.centre)
	for side := range sidesOf(plan.ring()) {
		walls.Quad(paint.Pack(), side.upright(d.top, top), side.right(), mgl32.Vec2{0, 2 - (top-d.top)/belfry}, mgl32.Vec2{1, 2})
	}
	m := b.MeshAt(render.Solid, ranges, d.bounds.centre)
	d.addPointedRoof(m, greenCopper, raisedLine(plan.ring(), top), plan.centre, baroqueHelm, 4*half)
	addFinial(m, mesh.AtHeight(plan.centre, top+4*half))
}
