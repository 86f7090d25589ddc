// Package figure tailors the built-in people: game pieces in coats and hats,
// who imitate nobody. A [Look] goes in, and a skinned model comes out.
package figure

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Dye is an sRGB colour, as 0xRRGGBB. Zero means that the thing is not worn.
type Dye uint32

func (d Dye) linear() mgl32.Vec3 {
	channel := func(shift int) float32 { return float32(math.Pow(float64(d>>shift&255)/255, 2.2)) }
	// The filmic curve brightens and deepens colours, so they are muted first.
	c := mgl32.Vec3{channel(16), channel(8), channel(0)}
	return c.Mul(0.66).Add(mgl32.Vec3{1, 1, 1}.Mul(0.025 * (c[0] + c[1] + c[2])))
}

// HatStyle is the shape of a hat.
type HatStyle string

// The hats.
const (
	Fedora    HatStyle = "fedora"
	Cloche    HatStyle = "cloche"
	Beret     HatStyle = "beret"
	Cartwheel HatStyle = "cartwheel"
	FlatCap   HatStyle = "flat_cap"
	TopHat    HatStyle = "top_hat"
	Bowler    HatStyle = "bowler"
)

// HairStyle is how hair is worn.
type HairStyle string

// The hairstyles.
const (
	Short HairStyle = "short"
	Bob   HairStyle = "bob"
	Long  HairStyle = "long"
)

// Look is who a figure is, and what it wears.
type Look struct {
	Woman bool
	// Height is in metres without the hat. Girth is 0 for slim and 1 for stout.
	Height, Girth float32
	// Hem is the height of the coat's edge, and Flare how far it swings out, in
	// metres on a figure of the standard height.
	Hem, Flare float32

	Skin, Eyes, Hair, Lips Dye
	Coat, Lapels, Belt     Dye
	Cape, Scarf, Shirt     Dye
	Tie, Legs, Shoes       Dye
	Gloves, Hat, Band      Dye

	HatStyle  HatStyle  `toml:"hat_style"`
	HairStyle HairStyle `toml:"hair_style"`

	Moustache, Beard, Glasses bool
}
