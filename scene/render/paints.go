package render

import (
	"stiny/assets/flora"
	"stiny/assets/material"
	"stiny/scene/mesh"
)

// Every vertex has a colour and four bytes of detail, which each surface's shader reads in its own way. The paints in this file name
// those bytes, and shaders/paints.glsl unpacks them under the same names.

// Where the paints keep their fields. Every vertex shader looks up the material, so a paint without one leaves that byte zero.
const (
	materialByte = 2

	solidGlowByte  = 0
	solidGlossByte = 1
	solidMetalByte = 3

	groundLayerByte  = 0
	groundWetByte    = 1
	groundMottleByte = 3

	wallFacadeByte  = 0
	wallSeedByte    = 1
	wallDoorBayByte = 3

	crownPictureByte  = 0
	crownMirroredByte = 1
	crownLiftByte     = 3

	leafSprayByte   = 0
	leafFlutterByte = 1
	leafOnTreeByte  = 3

	waterWavesByte    = 0
	fenceBarWidthByte = 0
	markSoftnessByte  = 0
	lightMapEvenByte  = 0
	signUnglazedByte  = 0
)

// SolidPaint is for the [Solid] surface, and for a frame's pieces and props.
type SolidPaint struct {
	Color    mesh.Color
	Material material.ID
	// Glow is light of its own, in 32nds of its colour. What has any shows through the haze on the skyline, by the colour's opacity.
	Glow uint8
	// Gloss takes the material's roughness away, and Metal tints what it reflects. Both are whole at 255.
	Gloss, Metal uint8
}

// Pack returns the paint as a mesh takes it.
func (p SolidPaint) Pack() mesh.Paint {
	return mesh.Paint{Color: p.Color, Detail: mesh.Detail{
		materialByte:   uint8(p.Material),
		solidGlowByte:  p.Glow,
		solidGlossByte: p.Gloss,
		solidMetalByte: p.Metal,
	}}
}

// Matte is the paint of a solid that neither glows nor shines.
func Matte(of material.ID, color mesh.Color) mesh.Paint {
	return SolidPaint{Color: color, Material: of}.Pack()
}

// GroundPaint is for the [Earth], [Ground] and [Deck] surfaces.
type GroundPaint struct {
	Color    mesh.Color
	Material material.ID
	// Layer orders what overlaps in one plane. A higher layer covers a lower one. Each is raised a little, so it should be under 32.
	Layer uint8
	// Wet is 0 for dry ground, and 255 for one large puddle.
	Wet uint8
	// Mottle is how much broad stains vary the colour, up to 255.
	Mottle uint8
}

// Pack returns the paint as a mesh takes it.
func (p GroundPaint) Pack() mesh.Paint {
	return mesh.Paint{Color: p.Color, Detail: mesh.Detail{
		materialByte:     uint8(p.Material),
		groundLayerByte:  p.Layer,
		groundWetByte:    p.Wet,
		groundMottleByte: p.Mottle,
	}}
}

// WaterPaint is for the [Water] surface.
type WaterPaint struct {
	Color mesh.Color
	// Waves is 0 for a still pond, and 255 for the open sea.
	Waves uint8
}

// Pack returns the paint as a mesh takes it.
func (p WaterPaint) Pack() mesh.Paint {
	return mesh.Paint{Color: p.Color, Detail: mesh.Detail{waterWavesByte: p.Waves}}
}

// CrownPaint is for the cards of the [Crown] surface.
type CrownPaint struct {
	Color    mesh.Color
	Species  flora.Species
	Mirrored bool
	// Lift is the height of the card's centre over the origin of the tree's model, of up to 25 m. It is 0 if the tree has no model.
	Lift float32
}

// Pack returns the paint as a mesh takes it.
func (p CrownPaint) Pack() mesh.Paint {
	const stepsPerMetre = 10
	return mesh.Paint{Color: p.Color, Detail: mesh.Detail{
		crownPictureByte:  uint8(p.Species),
		crownMirroredByte: oneIf[uint8](p.Mirrored),
		crownLiftByte:     uint8(min(p.Lift*stepsPerMetre, 255)),
	}}
}

// FencePaint is for the [Fence] surface, whose U counts bars and whose V runs from 0 at the foot to 1 at the top.
type FencePaint struct {
	Color mesh.Color
	// BarWidth is in 255ths of the bars' spacing.
	BarWidth uint8
}

// Pack returns the paint as a mesh takes it.
func (p FencePaint) Pack() mesh.Paint {
	return mesh.Paint{Color: p.Color, Detail: mesh.Detail{fenceBarWidthByte: p.BarWidth}}
}

// Unglazed is the paint of a [Sign] that is as dark as its place, such as a tapestry. Any other can be read at night.
var Unglazed = mesh.Paint{Detail: mesh.Detail{signUnglazedByte: 1}}

// MarkPaint is for a frame's marks, shades and overlay.
type MarkPaint struct {
	Color mesh.Color
	// Softness is how much of the way from the edge to the middle fades, up to 255.
	Softness uint8
}

// Pack returns the paint as a mesh takes it.
func (p MarkPaint) Pack() mesh.Paint {
	return mesh.Paint{Color: p.Color, Detail: mesh.Detail{markSoftnessByte: p.Softness}}
}

// LightMapPaint is for the shapes of [World.LightMap]. Where they overlap, the strongest counts.
type LightMapPaint struct {
	// Shelter from the sky and WetRoad run from 0 to 1.
	Shelter, WetRoad float32
	// lamplight does too, and is painted from [World.Lamps].
	lamplight float32
	// Even keeps the whole strength up to the edge. Otherwise it fades as the length of the UV runs to 1.
	Even bool
}

// Pack returns the paint as a mesh takes it.
func (p LightMapPaint) Pack() mesh.Paint {
	return mesh.Paint{
		Color:  mesh.Color{uint8(255 * p.Shelter), uint8(255 * p.lamplight), uint8(255 * p.WetRoad), 255},
		Detail: mesh.Detail{lightMapEvenByte: oneIf[uint8](p.Even)},
	}
}

// MaterialOf reads the material of a vertex of any surface.
func MaterialOf(d mesh.Detail) material.ID { return material.ID(d[materialByte]) }

// GroundLayerOf reads [GroundPaint.Layer].
func GroundLayerOf(d mesh.Detail) uint8 { return d[groundLayerByte] }

// IsWet reports whether [GroundPaint.Wet] is above 0.
func IsWet(d mesh.Detail) bool { return d[groundWetByte] > 0 }

// GlowOf reads [SolidPaint.Glow].
func GlowOf(d mesh.Detail) uint8 { return d[solidGlowByte] }

// SeedOf reads [WallPaint.Seed].
func SeedOf(d mesh.Detail) uint8 { return d[wallSeedByte] }

// SpeciesOf reads [CrownPaint.Species].
func SpeciesOf(d mesh.Detail) flora.Species { return flora.Species(d[crownPictureByte]) }

// oneIf turns a flag into the number that a shader reads.
func oneIf[Number uint8 | int | float32 | float64](flag bool) Number {
	if flag {
		return 1
	}
	return 0
}
