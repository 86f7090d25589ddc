// Package plants stands trees, hedges, grass and fallen leaves in a world. Each is a copy of a model from near, and a tree is one card
// from afar. Lengths are in metres.
package plants

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

type vec = mgl32.Vec3

// Tree is one of a species, in a place.
type Tree struct {
	Species flora.Species
	Foot    vec
	// Scale is 1 at the species' usual size.
	Scale, Bearing float32
	Color          mesh.Color
}

// AutumnColors has those of each species' leaves, each 0xRRGGBB.
var AutumnColors = [flora.SpeciesCount][]uint32{
	flora.Lime:   {0xb89a34, 0xa89434, 0x8a8c34, 0xbc8c2c, 0x6c7834},
	flora.Oak:    {0x9c6830, 0x8c5a2c, 0x80742e, 0x64682e},
	flora.Birch:  {0xc8a838, 0xbca43c, 0xc4962e},
	flora.Ash:    {0x848c3c, 0x687a38, 0xa09c40, 0x586c34},
	flora.Cherry: {0xb0702c, 0x98542c, 0xb88830, 0x7c8034, 0xa88c34},
	flora.Spruce: {0x3c583a, 0x446040, 0x3c5848},
	flora.Pine:   {0x4c6440, 0x465e3c},
	flora.Shrub:  {0x546c34, 0x486034, 0x805030, 0x847c34, 0x60702e},
}

func (t Tree) grown() *flora.Tree { return flora.Trees()[t.Species] }

// Radius is that of the crown.
func (t Tree) Radius() float32 { return t.Scale * t.grown().Radius }

// Clearance is the height of the lowest leaves.
func (t Tree) Clearance() float32 { return t.Scale * (t.grown().Middle - t.grown().HalfHeight) }

// Sheds is false of the evergreens.
func (t Tree) Sheds() bool { return t.grown().Spray != flora.NeedleSpray }

// Plant adds the tree's model to a world, and to a mesh of the [render.Crown] surface the card that takes over from afar.
func (t Tree) Plant(world *render.World, crowns *mesh.Mesh) {
	t.PlantModel(world)
	lift := t.Scale * t.grown().Middle
	t.addCard(crowns, lift, lift)
}

// PlantModel adds no card, so the tree is not seen from afar.
func (t Tree) PlantModel(world *render.World) {
	place := mesh.Placed(t.Foot, t.Bearing, t.Scale)
	world.Copies = append(world.Copies, render.Copy{Model: treeModels()[t.Species], Place: place, Tint: t.Color})
}

// PlantCard is for a tree that is never seen from near. With no trunk, its crown reaches the ground.
func (t Tree) PlantCard(crowns *mesh.Mesh) { t.addCard(crowns, 0.85*t.Scale*t.grown().HalfHeight, 0) }

func (t Tree) addCard(crowns *mesh.Mesh, height, lift float32) {
	paint := render.CrownPaint{Color: t.Color, Species: t.Species, Mirrored: mesh.Bearing(t.Bearing).Z() > 0, Lift: lift}
	crowns.Card(paint.Pack(), mesh.Raised(t.Foot, height), t.Radius(), t.Scale*t.grown().HalfHeight)
}

// AddPost adds to a mesh of the [render.Solid] surface the trunk that carries the card. From near it is hidden in the model's own.
func (t Tree) AddPost(solids *mesh.Mesh) {
	// These are shares of the trunk's radius, which flares at the foot. Bark is darker than its paint, in the shade of its own crown.
	const atFoot, atTop, shade = 1.1, 0.78, 0.72
	fork := t.grown().Joints[1]
	radius := t.Scale * fork.Radius
	post := mesh.Profile{{radius * atFoot, -rootDepth}, {radius * atTop, t.Scale * (fork.At.Y() + 0.6)}}
	solids.Lathe(mesh.Paint{Color: barkColor(t.Species).Shade(shade)}, t.Foot, 3, post)
}
