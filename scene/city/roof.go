package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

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
func (b *builder) addRoof(d *design, ranges render.Range) roofTop {
	m := b.MeshAt(render.Solid, ranges, d.bounds.centre)
	isNearby := ranges == nearby
	trimmed := isNearby && b.isFurnished(d.bounds.centre) && !d.hasBareRoof
	first := len(m.Indices)
	pitched := b.addPitchedRoof(d, ranges, trimmed)
	if !pitched {
		m.Polygon(d.roof.Pack(), d.ringsAtTop()...)
	}
	roof := roofTop{mesh: m, first: first, end: len(m.Indices), hasSlopes: pitched && d.spire == nil}
	if d.needsSteeple && !d.hasBareRoof {
		b.addSteeple(d, ranges)
	}
	if d.isPalace && pitched {
		b.addPavilions(d, ranges)
	}
	if d.isCathedral {
		b.addPinnacles(d, ranges)
	}
	switch {
	case d.Use == district.Canopy && isNearby:
		b.addCanopyPosts(m, d)
	case !trimmed:
	case pitched:
		b.addChimneys(d, roof)
	default:
		addParapet(m, d)
		addLiftHouses(m, d)
	}
	return roof
}

// roofTop is the triangles of a roof, which lie between two of a mesh's indices.
type roofTop struct {
	mesh       *mesh.Mesh
	first, end int
	// hasSlopes is false of a flat roof and of a spire.
	hasSlopes bool
}

// heightAt returns that of the roof over a point, if it covers the point.
func (r roofTop) heightAt(p vec) (height float32, covers bool) {
	for i := r.first; i < r.end; i += 3 {
		a := r.mesh.Vertices[r.mesh.Indices[i]].Position
		b := r.mesh.Vertices[r.mesh.Indices[i+1]].Position
		shareOfC := mesh.Turn(a, b, p)
		if shareOfC < 0 {
			continue
		}
		c := r.mesh.Vertices[r.mesh.Indices[i+2]].Position
		shareOfA, shareOfB := mesh.Turn(b, c, p), mesh.Turn(c, a, p)
		whole := shareOfA + shareOfB + shareOfC
		if shareOfA < 0 || shareOfB < 0 || whole < 1e-3 {
			continue
		}
		here := float32((shareOfA*float64(a.Y()) + shareOfB*float64(b.Y()) + shareOfC*float64(c.Y())) / whole)
		if !covers || here > height {
			height, covers = here, true
		}
	}
	return height, covers
}

// depthOfHeight returns how far from a point, in a direction, the roof first rises to a height. It is false if it never does.
func (r roofTop) depthOfHeight(from, inward vec, height float32) (depth float32, reaches bool) {
	const step, deepest = 0.6, 7
	for depth = step; depth < deepest; depth += step {
		here, covers := r.heightAt(from.Add(inward.Mul(depth)))
		if !covers || here >= height {
			return depth, covers
		}
	}
	return 0, false
}

// addPitchedRoof adds nothing and returns false where the roof is flat.
func (b *builder) addPitchedRoof(d *design, ranges render.Range, trimmed bool) bool {
	m := b.MeshAt(render.Solid, ranges, d.bounds.centre)
	isNearby := ranges == nearby
	if d.spire != nil {
		addSpire(m, d, isNearby)
		return true
	}
	if d.roofShape == district.Flat {
		return false
	}
	corners, takesGables := d.gableCorners()
	pitch := d.roofRise / min(max(d.bounds.halfWidth, 0.1), deepestSlope)
	switch {
	case d.hasCourtyard():
		addWingRoofs(m, d, isNearby)
	case takesGables && d.roofShape == district.Gabled:
		b.addGableRoof(d, corners, ranges, trimmed)
	default:
		isCovered := addHipRoof(m, d.ringsAtTop()[0], d.roof.Pack(), pitch, isNearby)
		if !isCovered {
			addWingRoofs(m, d, isNearby)
		}
	}
	return true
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

// gableCorners returns the four corners that a gable roof would rest on, beginning with a long side, and whether the outline suits one.
func (d *design) gableCorners() (corners []vec, fit bool) {
	const widestHouseHalf, widestNaveHalf = 9, 20
	covered := d.bounds.shareCoveredBy(d.outer())
	isNarrow := d.bounds.halfWidth < widestHouseHalf || d.stonework == nave && d.bounds.halfWidth < widestNaveHalf
	corners = withoutSlivers(d.outer(), 0.25)
	if len(corners) != 4 || covered < 0.75 {
		return d.bounds.ring(), isNarrow && covered > 0.93
	}
	if sideOf(corners, 0).length()+sideOf(corners, 2).length() < sideOf(corners, 1).length()+sideOf(corners, 3).length() {
		corners = append(corners[1:], corners[0])
	}
	return corners, isNarrow
}

// addGableRoof covers four corners with two slopes, and closes its two ends. A town house's stop at the wall, as its neighbour's do.
func (b *builder) addGableRoof(d *design, corners []vec, ranges render.Range, trimmed bool) {
	m := b.MeshAt(render.Solid, ranges, d.bounds.centre)
	var overhang float32 = 0.35
	if d.facade == render.TownFacade {
		overhang = 0
	}
	for _, first := range []int{0, 2} {
		wall, end, start := sideOf(corners, first), sideOf(corners, first+1), sideOf(corners, (first+3)%4)
		ridge := segment{from: start.middle(), to: end.middle()}
		beyond := ridge.direction().Mul(overhang)
		ridgeHeight := d.top + d.roofRise + fasciaHeight
		eavesOf := func(corner, onRidge vec) vec {
			rafter := segment{from: mesh.AtHeight(onRidge, ridgeHeight), to: mesh.AtHeight(corner, d.top+fasciaHeight)}
			return rafter.at(1 + eavesOverhang/max(corner.Sub(onRidge).Len(), eavesOverhang))
		}
		slope := []vec{
			eavesOf(wall.from, ridge.from).Sub(beyond),
			eavesOf(wall.to, ridge.to).Add(beyond),
			mesh.AtHeight(ridge.to.Add(beyond), ridgeHeight),
			mesh.AtHeight(ridge.from.Sub(beyond), ridgeHeight),
		}
		m.Face(d.roof.Pack(), slope...)
		b.closeGable(d, end, ranges, trimmed)
		if trimmed {
			thickenSlope(m, slope)
		}
	}
}

// closeGable fills the triangle over a wall, and gives it a window if there is room.
func (b *builder) closeGable(d *design, wall segment, ranges render.Range, trimmed bool) {
	const lowestAttic = 2.6
	foot := mesh.AtHeight(wall.middle(), d.top)
	outline := []mgl32.Vec2{{wall.length() / 2, 0}, {0, d.roofRise}, {-wall.length() / 2, 0}}
	paint := d.wallPaint()
	paint.Facade = render.BlindFacade
	if trimmed && d.roofRise > lowestAttic && d.stonework == noStonework {
		paint = d.atticPaint(foot)
	}
	addAtticFace(b.MeshAt(render.Wall, ranges, d.bounds.centre), paint, upright{foot: foot, direction: wall.direction()}, outline)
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
