// Package material is what walls, roofs and roads are made of. Scanned or
// generated maps go in; pairs of textures that any colour can tint come out.
package material

import "image"

// ID names a material.
type ID uint8

// The materials. Smooth has no texture.
const (
	Smooth ID = iota
	Asphalt
	Pavers
	Setts
	Flagstones
	Grass
	Plaster
	Stucco
	Limewash
	Concrete
	Tiles
	Brick
	OldBrick
	Rubble
	Ashlar
	Planks
	Bark
	Foliage
	Count
)

// Kind says where a material comes from, and how large it is.
type Kind struct {
	// Scan is its id at Poly Haven, or empty if it is always generated.
	Scan string
	// Metres is the side of its texture.
	Metres float32
}

// Kinds describes every material.
var Kinds = [Count]Kind{
	Smooth:     {Metres: 1},
	Asphalt:    {Scan: "asphalt_02", Metres: 3.6},
	Pavers:     {Scan: "herringbone_pavement_03", Metres: 2.2},
	Setts:      {Scan: "patterned_cobblestone", Metres: 2.8},
	Flagstones: {Scan: "cobblestone_floor_07", Metres: 2},
	Grass:      {Scan: "leafy_grass", Metres: 3},
	Plaster:    {Scan: "painted_plaster_wall", Metres: 3},
	Stucco:     {Scan: "plastered_wall", Metres: 3},
	Limewash:   {Scan: "white_plaster_02", Metres: 3.5},
	Concrete:   {Scan: "granular_concrete", Metres: 2.5},
	Tiles:      {Scan: "clay_roof_tiles_02", Metres: 3.6},
	Brick:      {Scan: "red_brick_03", Metres: 1.1},
	OldBrick:   {Scan: "castle_brick_broken_06", Metres: 3},
	Rubble:     {Scan: "rustic_stone_wall_02", Metres: 2},
	Ashlar:     {Scan: "sandstone_blocks_05", Metres: 3},
	Planks:     {Scan: "dark_wooden_planks", Metres: 2},
	Bark:       {Scan: "bark_brown_02", Metres: 1.4},
	Foliage:    {Metres: 1.5},
}

// Maps is a material's textures: square, of any size, and repeating. Their
// fourth bytes are data, not opacity.
type Maps struct {
	// Color is a factor of the surface's own colour, with 128 for 1. Its fourth
	// byte is roughness.
	Color *image.RGBA
	// Normal points right in red and up the image in green.
	Normal *image.RGBA
}

// The bytes of a pixel.
const (
	red = iota
	green
	blue
	alpha
	bytesPerPixel
)

// Pack makes maps from scans of one size, which it changes. Roughness is read
// from green, where both a grey map and an occlusion-roughness-metal map have it.
func Pack(color, normal, roughness *image.RGBA) Maps {
	neutralize(color, red)
	neutralize(color, green)
	neutralize(color, blue)
	for pixel := 0; pixel < len(color.Pix); pixel += bytesPerPixel {
		color.Pix[pixel+alpha] = roughness.Pix[pixel+green]
	}
	return Maps{Color: color, Normal: normal}
}

// neutralize brings a channel's mean to the value that leaves a surface's own colour unchanged.
func neutralize(img *image.RGBA, channel int) {
	const (
		neutral = 128
		// A channel that is darker than this would be all noise if its contrast were raised in full.
		darkestMean = 70
	)
	var sum float64
	for i := channel; i < len(img.Pix); i += bytesPerPixel {
		sum += float64(img.Pix[i])
	}
	pixels := len(img.Pix) / bytesPerPixel
	mean := max(sum/float64(pixels), 1)
	gain := neutral / max(mean, darkestMean)
	for i := channel; i < len(img.Pix); i += bytesPerPixel {
		value := neutral + (float64(img.Pix[i])-mean)*gain
		img.Pix[i] = uint8(min(max(value, 0), 255))
	}
}
