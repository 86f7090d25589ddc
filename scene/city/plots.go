package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// home is a villa, for the plot around it.
type home struct {
	rectangle
	doorstep vec
}

// longestPanel is the longest span between two posts.
const longestPanel = 2.8

// plots is what decides where a garden's fence goes.
type plots struct {
	homes        grid[*home]
	mappedFences grid[segment]
}

const (
	// deepestPlot is the farthest that a home is from its fence on the street.
	deepestPlot = 27
	// mappedFenceGap is how near a guessed fence may come to one of the map's.
	mappedFenceGap = 4
)

// fencePlots sets the map's fences, walls and hedges, a fence between each villa and its street, and then those between the gardens.
func (b *builder) fencePlots() {
	p := plots{homes: grid[*home]{}, mappedFences: b.addMappedFences()}
	for i, h := range b.homes {
		p.homes.add(&b.homes[i], deepestPlot+1, h.centre)
	}
	for _, r := range b.site.roads {
		if !r.Driven || r.Class == district.Highway {
			continue
		}
		for _, side := range r.sides() {
			edge := beside(r.line, side.sign*(r.HalfWidth+side.pavementWidth+0.3))
			b.fenceFrontage(subdivide(edge, longestPanel), side, p)
		}
	}
	b.partGardens(p)
}

// addMappedFences returns all their panels, whether or not there was room for them.
func (b *builder) addMappedFences() grid[segment] {
	panels := grid[segment]{}
	for _, f := range b.district.Fixtures {
		style, isFence := styleOfFixture[f.Kind]
		if !isFence {
			continue
		}
		for panel := range segmentsOf(subdivide(mesh.GroundLine(f.At), longestPanel)) {
			panels.add(panel, mappedFenceGap+1, panel.to)
			b.addFencePanel(style, panel)
		}
	}
	return panels
}

// fenceFrontage gives each villa along one side of a street its own fence and gate.
func (b *builder) fenceFrontage(posts []vec, side roadSide, p plots) {
	for panel := range segmentsOf(posts) {
		inward := panel.right().Mul(side.sign)
		owner := p.ownerOf(panel, inward)
		if owner == nil || b.landUse.isPaved(panel.middle().Add(inward)) {
			continue
		}
		style := fenceStyleOf(owner)
		isGate := b.isGateOf(owner, panel)
		if isGate {
			b.layBand(gardenPath, segment{from: panel.middle(), to: owner.doorstep}, 1.3)
			style = style.gate()
			b.putOutBin(panel.to.Add(panel.direction().Mul(0.6)).Sub(inward.Mul(0.55)), inward.Mul(-1))
		} else {
			b.plantFrontGarden(panel, inward)
		}
		fits := b.addFencePanel(style, panel)
		if fits && isGate {
			b.lightGate(panel.from, style.height)
		}
	}
}

var gateLamp = lampKind{strength: 0.75, reach: 8, core: 1.9}

// lightGate sets a globe on the post of some gates.
func (b *builder) lightGate(post vec, height float32) {
	if b.isInPlay(post) && diceAt(post).chance(0.55) {
		globe := mesh.Raised(b.Land.OnEarth(post), height+0.3)
		b.addGlobe(globe, smallGlobeRadius, render.Near)
		b.AddLamp(gateLamp.at(mesh.Raised(globe, 0.5)))
	}
}

// ownerOf returns the nearest home behind a panel. It is nil if there is none, or if the map has its own fence there.
func (p plots) ownerOf(panel segment, inward vec) *home {
	middle := panel.middle()
	tooClose := func(mapped segment) bool { return mapped.distance(middle) < mappedFenceGap }
	if slices.ContainsFunc(p.mappedFences.near(middle), tooClose) {
		return nil
	}
	var owner *home
	least := float32(deepestPlot)
	for _, h := range p.homes.near(middle) {
		toHome := h.centre.Sub(middle)
		if toHome.Len() < least && toHome.Dot(inward) > 2 {
			owner = h
			least = toHome.Len()
		}
	}
	return owner
}

// isGateOf reports whether a panel is opposite a home's door, with room for a path between them.
func (b *builder) isGateOf(h *home, panel segment) bool {
	const longestPath = 18
	toDoor := h.doorstep.Sub(panel.middle())
	opposite := mgl32.Abs(toDoor.Dot(panel.direction())) <= panel.length()/2
	onPath := panel.middle().Add(toDoor.Mul(0.6))
	return opposite && toDoor.Len() < longestPath && b.site.isFree(onPath, 0)
}
