package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/plants"
	"stiny/scene/render"
)

const (
	// deepestGarden is how far a garden reaches from the walls of its villa.
	deepestGarden = 22
	// narrowestGarden is how near two boundaries may run side by side.
	narrowestGarden = 4
)

// gardens has the plots that have been laid out so far.
type gardens struct {
	plots      grid[rectangle]
	boundaries grid[segment]
}

// partGardens gives each villa a plot that is square to its walls, and reaches halfway to its neighbours or else to the street.
func (b *builder) partGardens(p plots) {
	g := gardens{plots: grid[rectangle]{}, boundaries: p.mappedFences}
	for i := range b.homes {
		h := &b.homes[i]
		if !b.isFurnished(h.centre) {
			continue
		}
		plot := b.plotAround(h, p.homes.around(h.grown(deepestGarden).ring()))
		dice := diceAt(h.doorstep)
		var added []segment
		for side := range sidesOf(plot.ring()) {
			added = append(added, b.addBoundary(side, boundaryStyle(dice), g)...)
		}
		for _, panel := range added {
			g.boundaries.add(panel, narrowestGarden, panel.from, panel.to)
		}
		g.plots.add(plot, 0, plot.ring()...)
		b.lightGarden(h, dice)
	}
}

func (b *builder) plotAround(h *home, neighbours []*home) rectangle {
	right := rightOf(h.direction)
	ahead := b.gardenReach(h, h.direction, neighbours)
	behind := b.gardenReach(h, h.direction.Mul(-1), neighbours)
	toRight := b.gardenReach(h, right, neighbours)
	toLeft := b.gardenReach(h, right.Mul(-1), neighbours)
	return rectangle{
		centre:     h.at((ahead-behind)/2, (toRight-toLeft)/2, 0),
		direction:  h.direction,
		halfLength: (ahead + behind) / 2,
		halfWidth:  (toRight + toLeft) / 2,
	}
}

// gardenReach is measured from the middle of a villa. Toward a street it ends in the road, where no boundary can stand.
func (b *builder) gardenReach(h *home, direction vec, neighbours []*home) float32 {
	const besideHouse, stride = 5, 1.5
	across := rightOf(direction)
	wall := h.reachToward(direction)
	reach := wall + deepestGarden
	for _, other := range neighbours {
		offset := other.centre.Sub(h.centre)
		otherWall := offset.Dot(direction) - other.reachToward(direction)
		isOpposite := mgl32.Abs(offset.Dot(across)) < h.reachToward(across)+other.reachToward(across)+besideHouse
		if isOpposite && otherWall > wall-stride && offset.Dot(direction) > mgl32.Abs(offset.Dot(across)) {
			reach = min(reach, (wall+otherWall)/2)
		}
	}
	for distance := wall; distance < reach+narrowestGarden; distance += stride {
		if b.site.distanceToRoad(h.centre.Add(direction.Mul(distance))) < 0 {
			return distance + stride
		}
	}
	return reach
}

// boundaryStyle is paler than what stands along a street, so that it shows against the lawns from above.
func boundaryStyle(dice dice) fenceStyle {
	switch dice.IntN(6) {
	case 0:
		return fenceStyle{paint: render.Matte(material.Concrete, mesh.RGB(0x948e82)), wallHeight: 1.3, height: 1.3}
	case 1:
		return fenceStyle{paint: render.Matte(material.Planks, mesh.RGB(0x94764e)), wallHeight: 1.5, height: 1.5}
	default:
		return hedgeStyle(dice.tint(hedgeColors).Shade(1.12), dice.between(1.3, 2))
	}
}

// addBoundary returns the panels that there was room for. Those far from any route are plain blocks, which the lowest quality leaves out.
func (b *builder) addBoundary(side segment, style fenceStyle, g gardens) (added []segment) {
	const longest, nearRoute = 4.5, searchReach + 2
	for panel := range segmentsOf(subdivide(side.line(), longest)) {
		middle := panel.middle()
		if g.isTaken(panel) || b.landUse.at(middle) != gardenLand || b.site.distanceToRoad(middle) < longest/2 {
			continue
		}
		var fits bool
		if b.site.distanceToRoute(middle) < nearRoute {
			fits = b.addFencePanel(style, panel)
		} else {
			fits = b.addPlainPanel(style, panel)
		}
		if fits {
			added = append(added, panel)
		}
	}
	return added
}

// isTaken reports whether a panel would lie in another plot, or beside another boundary.
func (g gardens) isTaken(panel segment) bool {
	const leastCosine = 0.7
	middle := panel.middle()
	holds := func(plot rectangle) bool { return depthIn([][]vec{plot.ring()}, middle) > narrowestGarden/2 }
	runsBeside := func(other segment) bool {
		isAbreast := mgl32.Abs(other.middle().Sub(middle).Dot(panel.direction())) < other.length()/2
		return isAbreast && other.distance(middle) < narrowestGarden && mgl32.Abs(other.direction().Dot(panel.direction())) > leastCosine
	}
	return slices.ContainsFunc(g.plots.near(middle), holds) || slices.ContainsFunc(g.boundaries.near(middle), runsBeside)
}

func (b *builder) addPlainPanel(style fenceStyle, planned segment) bool {
	const wallWidth = 0.3
	panel, fits := b.fitPanel(planned, plants.HedgeWidth/2, 2.3)
	if !fits {
		return false
	}
	width := float32(wallWidth)
	if style.isHedge {
		width = 1.6 * plants.HedgeWidth
	}
	addBar(b.MeshAt(render.Solid, nearbyIfFine, panel.from), style.paint, panel, width, -footing, style.height)
	return true
}

var terraceLamp = lampKind{strength: 1, reach: 10, core: 2.6}

// lightGarden hangs a lamp on the back wall of some villas.
func (b *builder) lightGarden(h *home, dice dice) {
	const height, beforeWall = 2.4, 0.25
	back := h.towardBack()
	globe := mesh.Raised(b.Land.OnEarth(h.centre.Add(back.Mul(h.reachToward(back)+beforeWall))), height)
	isOnWall := b.Skyline.Contains(globe.Sub(back.Mul(2*beforeWall))) && b.site.isFree(onPlan(globe), 0)
	if isOnWall && dice.chance(0.5) {
		b.addGlobe(globe, smallGlobeRadius, render.Near)
		b.AddLamp(terraceLamp.at(globe.Add(back)))
	}
}

// towardBack is the direction from its middle to the wall that is opposite its door.
func (h *home) towardBack() vec {
	toDoor := h.doorstep.Sub(h.centre)
	lengthwise, across := h.direction, rightOf(h.direction)
	back := lengthwise
	if mgl32.Abs(toDoor.Dot(lengthwise))/h.halfLength < mgl32.Abs(toDoor.Dot(across))/h.halfWidth {
		back = across
	}
	if back.Dot(toDoor) > 0 {
		return back.Mul(-1)
	}
	return back
}
