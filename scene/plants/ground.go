package plants

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// StripLength is about the length that [SowGrass] and [FillGutter] look best at.
const StripLength = 2.8

// groundReach is that of all that lies or grows on the ground. The lowest quality has none of it.
const groundReach = 11

// SowGrass adds a strip of long grass between two points of the ground.
func SowGrass(world *render.World, from, to vec, height float32, color mesh.Color) {
	place := stretchedAlong(from, to.Sub(from).Mul(1/StripLength), height/grassHeight)
	world.Copies = append(world.Copies, render.Copy{Model: grassModel(), Place: place, Tint: color})
}

const grassHeight = 0.35

var grassModel = sync.OnceValue(func() *render.Model {
	const tufts = 20
	dice := newDice(tufts)
	form := render.Form{Reach: groundReach, Fine: true, Shadowless: true}
	for range tufts {
		foot := vec{StripLength * dice.Float32(), -0.02, 0.3 * (dice.Float32() - dice.Float32())}
		height := grassHeight * (0.45 + 0.9*dice.Float32()*dice.Float32())
		across := mesh.Bearing(2 * math.Pi * dice.Float32()).Mul(0.25)
		// Each leans, so that it shows from above.
		toTop := mesh.Up.Add(across.Cross(mesh.Up).Mul(1.4)).Mul(height)
		paint := render.LeafPaint{Spray: flora.GrassSpray, Ripeness: dice.Float32(), Seed: dice.Float32()}
		addCard(&form.Leaves, func(aside, along float32) (vec, vec, render.LeafPaint) {
			rise := (along + 1) / 2
			paint.Flutter = 0.8 * rise
			paint.Openness = 0.6 + 0.4*rise
			return foot.Add(across.Mul(aside)).Add(toTop.Mul(rise)), mesh.Up, paint
		})
	}
	return &render.Model{Forms: []render.Form{form}}
})

// FillGutter adds the leaves that have gathered along a line of the ground.
func FillGutter(world *render.World, from, to vec, color mesh.Color) {
	place := stretchedAlong(from, to.Sub(from).Mul(1/StripLength), 1)
	world.Copies = append(world.Copies, render.Copy{Model: gutterModel(), Place: place, Tint: color})
}

var gutterModel = sync.OnceValue(func() *render.Model {
	return litterModel(9, 0.5, func(along, aside float32) vec { return vec{StripLength * along, 0, 0.25 * (aside - 0.5)} })
})

// LitterRadius is that of the patch that [DropLeaves] adds.
const LitterRadius = 1.6

// DropLeaves adds a patch of fallen leaves, on ground that rises by a slope along X and along Z.
func DropLeaves(world *render.World, at vec, slope mgl32.Vec2, bearing float32, color mesh.Color) {
	tilt := mgl32.Ident4()
	tilt.SetRow(1, mgl32.Vec4{slope.X(), 1, slope.Y(), 0})
	place := mesh.Placed(at, 0, 1).Mul4(tilt).Mul4(mesh.Placed(vec{}, bearing, 1))
	world.Copies = append(world.Copies, render.Copy{Model: patchModel(), Place: place, Tint: color})
}

var patchModel = sync.OnceValue(func() *render.Model {
	const cardRadius = 0.8
	return litterModel(6, cardRadius, func(round, out float32) vec {
		return mesh.Bearing(2 * math.Pi * round).Mul((LitterRadius - cardRadius/2) * (0.3 + 0.7*out))
	})
})

// litterModel lays so many cards just over the ground. Spot is given how far through them each is, and a throw of the dice.
func litterModel(cards int, radius float32, spot func(share, throw float32) vec) *render.Model {
	dice := newDice(uint64(cards))
	form := render.Form{Reach: groundReach, Fine: true, Shadowless: true}
	for i := range cards {
		share := (float32(i) + 0.5) / float32(cards)
		centre := mesh.Raised(spot(share, dice.Float32()), 0.02+0.015*share)
		across := mesh.Bearing(2 * math.Pi * dice.Float32()).Mul(radius)
		card := flora.Card{Centre: centre, Across: across, Along: mesh.Up.Cross(across)}
		paint := render.LeafPaint{Spray: flora.LitterSpray, Openness: 0.7, Ripeness: 0.3 + 0.5*dice.Float32(), Seed: dice.Float32()}
		addCard(&form.Leaves, func(across, along float32) (vec, vec, render.LeafPaint) {
			return card.Corner(across, along), mesh.Up, paint
		})
	}
	return &render.Model{Forms: []render.Form{form}}
}
