// Package material is what walls, roofs and roads are made of. Scanned or
// generated maps go in; pairs of textures that any colour can tint come out.
package material

import (
	"image"
	"math"
)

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

// Kind is the facts of a material.
type Kind struct {
	// Scan is its id at Poly Haven, or empty if it is always generated.
	Scan string
	// Metres is the side of its texture.
	Metres float32
}

// Kinds describes every material.
var Kinds = [Count]Kind{
	Smooth:     {"", 1},
	Asphalt:    {"asphalt_02", 3.6},
	Pavers:     {"herringbone_pavement_03", 2.2},
	Setts:      {"patterned_cobblestone", 2.8},
	Flagstones: {"cobblestone_floor_07", 2},
	Grass:      {"leafy_grass", 3},
	Plaster:    {"painted_plaster_wall", 3},
	Stucco:     {"plastered_wall", 3},
	Limewash:   {"white_plaster_02", 3.5},
	Concrete:   {"granular_concrete", 2.5},
	Tiles:      {"clay_roof_tiles_02", 3.6},
	Brick:      {"red_brick_03", 1.1},
	OldBrick:   {"castle_brick_broken_06", 3},
	Rubble:     {"rustic_stone_wall_02", 2},
	Ashlar:     {"sandstone_blocks_05", 3},
	Planks:     {"dark_wooden_planks", 2},
	Bark:       {"bark_brown_02", 1.4},
	Foliage:    {"", 1.5},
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

// Pack makes maps from scans of one size, which it changes. Roughness is read
// from green, where both a grey map and an occlusion-roughness-metal map have it.
func Pack(color, normal, roughness *image.RGBA) Maps {
	var sums [3]float64
	for i := 0; i < len(color.Pix); i += 4 {
		for c := range sums {
			sums[c] += float64(color.Pix[i+c])
		}
	}
	for c, sum := range sums {
		// A channel that the scan hardly has would be all noise if it were raised.
		mean := math.Max(sum/float64(len(color.Pix)/4), 1)
		gain := 128 / math.Max(mean, 70)
		for i := c; i < len(color.Pix); i += 4 {
			color.Pix[i] = uint8(min(max(128+(float64(color.Pix[i])-mean)*gain, 0), 255))
		}
	}
	for i := 0; i < len(color.Pix); i += 4 {
		color.Pix[i+3] = roughness.Pix[i+1]
	}
	return Maps{color, normal}
}
