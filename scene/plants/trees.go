package plants

import (
	"math"
	"math/rand/v2"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// rootDepth is how far a trunk reaches into the earth, so that no gap shows under it on a slope.
const rootDepth = 0.4

func barkColor(species flora.Species) mesh.Color {
	switch species {
	case flora.Birch:
		return mesh.RGB(0xb0aca0)
	case flora.Pine:
		return mesh.RGB(0x6c4c34)
	default:
		return mesh.RGB(0x50463a)
	}
}

var treeModels = sync.OnceValue(func() (models [flora.SpeciesCount]*render.Model) {
	for species := range flora.SpeciesCount {
		models[species] = &render.Model{Forms: []render.Form{fineTree(species), coarseTree(species)}}
	}
	// A shrub has no card to wait for, and the lowest quality gives it up sooner.
	models[flora.Shrub].Forms[1].Reach = 30
	return models
})

func newDice(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 5)) }

func fineTree(species flora.Species) render.Form {
	tree := flora.Trees()[species]
	dice := newDice(uint64(species))
	form := render.Form{Reach: render.TreeReach, Fine: true}
	addWood(&form.Wood, species, 0, 9)
	for _, bough := range tree.Boughs {
		for _, card := range bough.Cards {
			paint := render.LeafPaint{Spray: tree.Spray, Ripeness: bough.Ripeness, Seed: dice.Float32(), OnTree: species != flora.Shrub}
			paint.Flutter = min(card.Along.Len(), 1)
			if tree.CardsTurn {
				normal, openness := tree.Shading(bough, card.Centre)
				paint.Openness = openness * (0.8 + 0.35*dice.Float32())
				paint.Radius = card.Along.Len()
				addFacingCard(&form.Leaves, card.Centre, normal, paint)
				continue
			}
			addCard(&form.Leaves, func(across, along float32) (at, normal vec, cornerPaint render.LeafPaint) {
				at = card.Corner(across, along)
				// The corners themselves are empty, so the light is that of the leaves a little way in.
				normal, paint.Openness = tree.Shading(bough, card.Corner(0.7*across, 0.7*along))
				return at, normal, paint
			})
		}
	}
	return form
}

// coarseTree has one card that faces the view for each bough.
func coarseTree(species flora.Species) render.Form {
	tree := flora.Trees()[species]
	dice := newDice(uint64(species))
	form := render.Form{Reach: render.TreeReach}
	addWood(&form.Wood, species, max(0.2*tree.Joints[0].Radius, 0.03), 5)
	for _, bough := range tree.Boughs {
		paint := render.LeafPaint{Spray: tree.Spray, Ripeness: bough.Ripeness, Seed: dice.Float32(), OnTree: species != flora.Shrub}
		paint.Radius = bough.Spread
		// One card is a large patch of colour, and the tree's card from afar has only the middle ripeness.
		paint.Ripeness = 0.5 + 0.35*(bough.Ripeness-0.5)
		normal, openness := tree.Shading(bough, bough.Centre)
		paint.Openness = openness + 0.08
		addTrimmedCard(&form.Leaves, bough.Centre, normal, paint)
	}
	return form
}

// addCard asks for each corner of a card, at -1 or 1 across and along it.
func addCard(m *mesh.Mesh, corner func(across, along float32) (at, normal vec, paint render.LeafPaint)) {
	first := uint32(len(m.Vertices))
	for _, uv := range []mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		at, normal, paint := corner(uv.Elem())
		m.Add(at, normal, uv, paint.Pack())
	}
	m.Join(first, first+1, first+2, first+3)
}

func addFacingCard(m *mesh.Mesh, centre, normal vec, paint render.LeafPaint) {
	addCard(m, func(_, _ float32) (vec, vec, render.LeafPaint) { return centre, normal, paint })
}

// addTrimmedCard faces the view too. It has six sides that fit the round picture, and so a quarter fewer pixels to draw.
func addTrimmedCard(m *mesh.Mesh, centre, normal vec, paint render.LeafPaint) {
	var corners []uint32
	for _, corner := range mesh.Circle(vec{}, 1.05, 6)[1:] {
		corners = append(corners, m.Add(centre, normal, mgl32.Vec2{corner.X(), corner.Z()}, paint.Pack()))
	}
	m.Join(corners...)
}

// ring is a cut across a branch.
type ring struct {
	centre, axis vec
	radius       float32
}

// addWood leaves out the branches that are thinner than a radius. The trunk has so many sides, and thinner wood fewer.
func addWood(m *mesh.Mesh, species flora.Species, thinnest float32, trunkSides int) {
	joints := flora.Trees()[species].Joints
	trunk, fork := joints[0].Radius, joints[1].At
	addTube(m, species, trunkSides,
		ring{centre: vec{0, -rootDepth, 0}, axis: mesh.Up, radius: 1.9 * trunk},
		ring{centre: fork.Mul(0.12), axis: mesh.Up, radius: 1.17 * trunk},
		ring{centre: fork, axis: mesh.Up, radius: trunk})
	for _, joint := range joints[2:] {
		if joint.Radius < thinnest {
			continue
		}
		parent := joints[joint.Parent]
		axis := joint.At.Sub(parent.At).Normalize()
		from := ring{centre: parent.At.Sub(axis.Mul(joint.Radius)), axis: axis, radius: min(parent.Radius, 1.5*joint.Radius)}
		sides := max(int(float32(trunkSides)*joint.Radius/trunk+0.5), 3)
		addTube(m, species, sides, from, ring{centre: joint.At, axis: axis, radius: joint.Radius})
	}
}

func addTube(m *mesh.Mesh, species flora.Species, sides int, rings ...ring) {
	paint := render.WoodPaint{SolidPaint: render.SolidPaint{Color: barkColor(species), Material: material.Bark}}
	girth := 2 * math.Pi * rings[len(rings)-1].radius
	tilt := mgl32.QuatBetweenVectors(mesh.Up, rings[0].axis)
	for i, r := range rings {
		paint.Radius = r.radius
		if r.radius < 0.05 {
			// Only the thick wood of a birch or a pine has its own colour.
			paint.Color = barkColor(flora.Lime).Shade(0.8)
		}
		along := r.centre.Dot(r.axis)
		for side, spoke := range mesh.Circle(vec{}, 1, sides) {
			outward := tilt.Rotate(spoke)
			uv := mgl32.Vec2{girth * float32(side) / float32(sides), -along}
			last := m.Add(r.centre.Add(outward.Mul(r.radius)), outward, uv, paint.Pack())
			if i > 0 && side > 0 {
				below := last - uint32(sides+1)
				m.Join(below-1, below, last, last-1)
			}
		}
	}
}
