package city

import (
	"math"
	"slices"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// distantForm is a building as it is seen from afar: with a simpler outline, and no plinth, passages or trimmings.
type distantForm struct {
	whole  *design
	rings  [][]vec
	ranges render.Range
}

// distantFormsOf returns each building's, and a grid of those that stand on the earth and are drawn on every quality.
func (b *builder) distantFormsOf(designs []*design) (map[*design]*distantForm, grid[*distantForm]) {
	forms := make(map[*design]*distantForm, len(designs))
	placed := grid[*distantForm]{}
	for _, d := range designs {
		form := &distantForm{whole: d, rings: d.simplifiedRings(b.toleranceOf(d)), ranges: b.distantRangesOf(d)}
		forms[d] = form
		if form.ranges&render.Far != 0 && !d.isAloft() {
			placed.add(form, 0, d.outer()...)
		}
	}
	return forms, placed
}

func (b *builder) distantRangesOf(d *design) render.Range {
	const largestSpeck, tallestSpeck = 1.2, 8
	ranges := render.Far
	remote := !b.district.Area.Grow(2 * furnishedMargin).Contains(d.Outline[0][0])
	isSpeck := d.bounds.halfLength < largestSpeck && d.peak()-d.base < tallestSpeck
	if isSpeck || d.facade == render.GarageFacade || d.facade == render.VillaFacade && remote {
		ranges = render.FarIfFine
	}
	if d.isFloodlit {
		ranges |= render.OverHaze
	}
	return ranges
}

// toleranceOf is how far a building's outline may move. A turret must keep some corners, and beyond the play area few are missed.
func (b *builder) toleranceOf(d *design) float32 {
	const inPlay, beyond, shareOfHalfWidth = 1.2, 3, 0.45
	var tolerance float32 = beyond
	if d.isFloodlit || b.isInPlay(d.bounds.centre) {
		tolerance = inPlay
	}
	return min(tolerance, shareOfHalfWidth*d.bounds.halfWidth)
}

// simplifiedRings leaves out the courtyards that are no more than shafts.
func (d *design) simplifiedRings(tolerance float32) [][]vec {
	const smallestCourtyard = 30
	if !d.hasCourtyard() && d.bounds.shareCoveredBy(d.outer()) > 0.82 {
		return [][]vec{d.bounds.ring()}
	}
	outer := withoutSlivers(d.outer(), tolerance)
	if len(outer) < 3 || isTangled(outer) {
		return d.rings
	}
	rings := [][]vec{outer}
	for _, courtyard := range d.rings[1:] {
		if simpler := withoutSlivers(courtyard, tolerance); len(simpler) >= 3 && -mesh.Area(simpler) >= smallestCourtyard {
			rings = append(rings, simpler)
		}
	}
	if len(rings) > 1 && crossesItself(rings...) {
		return slices.Concat(rings[:1], d.rings[1:])
	}
	return rings
}

// raiseForDistance leaves out the walls that neighbours hide.
func (b *builder) raiseForDistance(form *distantForm, placed grid[*distantForm]) {
	// The eaves hide so much of a wall.
	const underEaves = 0.3
	d := *form.whole
	d.rings = form.rings
	walls := b.MeshAt(render.Wall, form.ranges, d.bounds.centre)
	for wall := range sidesOf(d.rings...) {
		if wall.length() < shortestWall {
			continue
		}
		if hidden := form.hiddenHeight(wall, placed); hidden < d.top-underEaves {
			b.addDistantWall(walls, &d, b.facadeOf(&d, wall, false), hidden)
		}
	}
	b.addRoof(&d, form.ranges)
}

// hiddenHeight is that up to which neighbours cover a wall from end to end. It is very low if they do not.
func (f *distantForm) hiddenHeight(wall segment, placed grid[*distantForm]) float32 {
	const step, outside, open = 2, 0.5, -math.MaxFloat32
	outward := wall.right().Mul(outside)
	count := int(wall.length()/step) + 1
	var height float32 = math.MaxFloat32
	for i := 0; i < count && height > open; i++ {
		at := wall.at((float32(i) + 0.5) / float32(count)).Add(outward)
		var here float32 = open
		for _, other := range placed.near(at) {
			if other != f && other.whole.top > here && other.covers(f, at) {
				here = other.whole.top
			}
		}
		height = min(height, here)
	}
	return height
}

// covers reports whether it stands on a point whenever another is drawn, and in whichever form.
func (f *distantForm) covers(other *distantForm, at vec) bool {
	outlasts := f.ranges&render.OverHaze >= other.ranges&render.OverHaze
	bounds := &f.whole.bounds
	isClose := onPlan(at.Sub(bounds.centre)).Len() < bounds.halfLength+bounds.halfWidth
	return outlasts && isClose && encloses(f.rings, at) && encloses(f.whole.rings, at)
}

// addDistantWall adds one face, whose storeys go on into the earth or to under a height.
func (b *builder) addDistantWall(m *mesh.Mesh, d *design, f facade, hidden float32) {
	whole := bay{segment: f.segment}
	if !d.isAloft() {
		lowest := min(b.Land.Height(f.from), b.Land.Height(f.middle()), b.Land.Height(f.to))
		whole.lowestStorey = min(d.storeyOver(lowest+footing)-1, 0)
		if hidden > d.floor {
			whole.lowestStorey = max(d.storeyOver(hidden)-1, 0)
		}
		whole.isAtStreet = whole.lowestStorey == 0 && d.stonework == noStonework
	}
	if f.paint.Facade.HasWindows() && d.hasShopsAlong(f.segment) {
		whole.groundFloor = render.ShopFloor
	}
	addStoreys(m, d, f.paint, whole, f.firstBay, d.bayCountOf(f.segment))
}
