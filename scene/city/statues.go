package city

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// parapetSpot is a point on the edge of a bridge's deck, and the way to its middle.
type parapetSpot struct {
	at, inward vec
}

// parapetNear finds the side of a bridge that a sight stands on. An artwork is taken for a statue only on a bridge of stone.
func (b *builder) parapetNear(mapped vec, kind district.SightKind) (spot parapetSpot, found bool) {
	const farthest, widestDeck, stride, leastDrop = 4.5, 16, 0.1, 2
	var nearest roadSegment
	least := float32(farthest)
	for _, piece := range b.site.bridges.near(mapped) {
		isOfStone := piece.road.Class == district.Mall || piece.road.Surfacing == district.Cobbled
		distance := piece.distance(mapped) - piece.road.Reach()
		if distance < least && (isOfStone || kind == district.Statue) {
			nearest, least = *piece, distance
		}
	}
	if nearest.road == nil {
		return parapetSpot{}, false
	}
	outward := nearest.right()
	if mapped.Sub(nearest.from).Dot(outward) < 0 {
		outward = outward.Mul(-1)
	}
	middle := nearest.nearest(mapped)
	middle[1] = b.Land.Top(middle)
	for distance := float32(0); distance < widestDeck; distance += stride {
		at := middle.Add(outward.Mul(distance))
		if b.Land.Top(at) < middle.Y()-leastDrop {
			return parapetSpot{at: at, inward: outward.Mul(-1)}, true
		}
	}
	return parapetSpot{}, false
}

var statueLamp = lampKind{strength: 0.9, reach: 8, core: 2.5}

// addBridgeStatues stands those of the map over their parapets, and returns where they are.
func (b *builder) addBridgeStatues() (feet []vec) {
	const leastGap, overhang, height = 6, 0.45, 6
	for _, sight := range b.district.Sights {
		if sight.Kind != district.Statue && sight.Kind != district.Artwork {
			continue
		}
		spot, found := b.parapetNear(mesh.Ground(sight.At), sight.Kind)
		foot := spot.at.Sub(spot.inward.Mul(overhang))
		isTooNear := func(other vec) bool { return other.Sub(foot).Len() < leastGap }
		hasRoom := found && !b.Skyline.Contains(mesh.Raised(foot, 2)) && !b.site.isInTheWay(foot, 1, height)
		if !hasRoom || slices.ContainsFunc(feet, isTooNear) {
			continue
		}
		group := pick(diceAt(foot), statueGroups()...)
		b.World.Copies = append(b.World.Copies, render.Copy{Model: group, Place: mesh.Placed(foot, mesh.BearingOf(spot.inward), 1)})
		b.AddLamp(statueLamp.at(mesh.Raised(foot.Add(rightOf(spot.inward).Mul(2.5)).Sub(spot.inward), height)))
		feet = append(feet, foot)
	}
	return feet
}

var (
	// Both glow a little, as the floodlights of their bridge reach them.
	statueStone = render.SolidPaint{Color: mesh.RGB(0x7c6c54), Material: material.Concrete, Glow: 6}.Pack()
	plinthStone = render.SolidPaint{Color: mesh.RGB(0x7c684c), Material: material.Ashlar, Glow: 5}.Pack()
	litGold     = render.SolidPaint{Color: mesh.RGB(0xd8a840), Glow: 14, Gloss: 180, Metal: 200}.Pack()
)

// saint is a robed figure of a group.
type saint struct {
	foot            vec
	bearing, height float32
	// lean shifts the shoulders to one side, by a share of the height.
	lean       float32
	bearsStaff bool
}

// statueGroups stand on the edge of a deck, which is to their north.
var statueGroups = sync.OnceValue(func() []*render.Model {
	const low, high = 1.9, 3.1
	alone := saint{foot: vec{0, high, 0}, height: 2.9, lean: 0.05}
	withStaff := saint{foot: vec{0, high, 0}, bearing: 0.3, height: 2.9, lean: -0.04, bearsStaff: true}
	left := saint{foot: vec{-1.25, low, 0}, bearing: 0.6, height: 2.3, lean: 0.06}
	right := saint{foot: vec{1.25, low, 0}, bearing: -0.6, height: 2.3, lean: -0.06}
	var models []*render.Model
	for _, group := range [][]saint{{alone}, {withStaff}, {left, withStaff, right}, {left, alone, right}} {
		near, far := render.Form{Reach: 45}, render.Form{Reach: 420}
		for _, s := range group {
			s.addTo(&near.Solid, true)
			s.addTo(&far.Solid, false)
		}
		models = append(models, &render.Model{Forms: []render.Form{near, far}})
	}
	return models
})

// addTo adds the figure on its plinth, which is carried by a corbel under the deck.
func (s saint) addTo(m *mesh.Mesh, inDetail bool) {
	top := s.foot.Y()
	plinth := mesh.Profile{{0.1, -2.2}, {0.72, -0.6}, {0.72, 1.1}, {0.5, 1.3}, {0.48, top - 0.35}, {0.68, top - 0.12}, {0.6, top}, {0, top}}
	if !inDetail {
		plinth = mesh.Profile{{0.1, -2.2}, {0.72, -0.6}, {0.55, top}, {0, top}}
	}
	m.Pillar(plinthStone, onPlan(s.foot), plinth)

	figure := s.figure(inDetail)
	for i := range figure.Vertices {
		at := &figure.Vertices[i].Position
		// The hips swing one way and the shoulders the other.
		at[0] += s.lean * at.Y() * (3*at.Y() - 2)
	}
	m.Append(figure, mesh.Placed(s.foot, s.bearing, s.height))
}

// figure is one unit tall.
func (s saint) figure(inDetail bool) *mesh.Mesh {
	sides := 4
	if inDetail {
		sides = 10
	}
	var body mesh.Mesh
	body.Lathe(statueStone, vec{}, sides, mesh.Profile{{0.18, 0}, {0.14, 0.3}, {0.125, 0.58}, {0.15, 0.78}, {0.035, 0.86}})
	m := &mesh.Mesh{}
	m.Append(&body, mgl32.Scale3D(1, 1, 0.75))
	m.Lathe(statueStone, vec{0, 0.85, -0.015}, sides, mesh.Profile{{0.025, 0}, {0.055, 0.05}, {0.055, 0.11}, {0, 0.15}})
	hand := vec{0.03, 0.7, -0.13}
	if s.bearsStaff {
		hand = vec{0.27, 0.78, -0.08}
		m.Rod(litGold, vec{0.2, 0, -0.1}, vec{0.3, 1.25, -0.08}, 3, 0.012, 0.012)
		m.Rod(litGold, vec{0.2, 1.12, -0.08}, vec{0.38, 1.11, -0.08}, 3, 0.012, 0.012)
	}
	m.Pipe(statueStone, sides/2+1, 0.04, vec{0.11, 0.78, 0}, vec{0.19, 0.62, -0.03}, hand)
	if !inDetail {
		return m
	}
	m.Pipe(statueStone, 6, 0.042, vec{-0.11, 0.78, 0}, vec{-0.17, 0.6, -0.02}, vec{-0.05, 0.55, -0.13})
	// A cloak hangs from the left arm, and the robe falls in folds.
	m.Rod(statueStone, vec{-0.19, 0.16, 0}, vec{-0.14, 0.6, -0.04}, 6, 0.02, 0.075)
	for _, hem := range mesh.Circle(vec{}, 0.16, 9)[1:] {
		hem[2] *= 0.75
		m.Rod(statueStone, hem, vec{0.55*hem.X() - 0.04, 0.6, 0.7 * hem.Z()}, 4, 0.038, 0.014)
	}
	return m
}
