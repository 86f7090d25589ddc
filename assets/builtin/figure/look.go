// Package figure builds the built-in people: game pieces in coats and hats,
// who imitate nobody. A [Look] goes in, and a skinned model comes out. Their clothes are
// cut to [Measures], and so can be made for any other body too.
//
// Every part is a surface: a function from u and v to a point with a colour and
// bone weights, which is sampled on a grid. The head is made of patches, which also
// have a morph for each shape of a face.
//
// Lengths are in metres on a figure of the standard height,
// with X to its left, Y up and Z ahead. Angles are in turns,
// counted from the front toward the left. A lift is a distance off the part beneath.
package figure

import "math"

// Color is an sRGB colour, as 0xRRGGBB. Zero means that the thing is not worn.
type Color uint32

const notWorn Color = 0

// linear also mutes the colour, since the renderer's filmic curve will brighten and deepen it.
func (c Color) linear() vec {
	const dimming, greying = 0.66, 0.025
	red := LinearChannel(uint8(c >> 16))
	green := LinearChannel(uint8(c >> 8))
	blue := LinearChannel(uint8(c))
	grey := greying * (red + green + blue)
	return vec{red, green, blue}.Mul(dimming).Add(vec{grey, grey, grey})
}

// LinearChannel turns one channel of an sRGB colour into a share of light.
func LinearChannel(value uint8) float32 {
	const gamma = 2.2
	return float32(math.Pow(float64(value)/255, gamma))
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
	KnitCap   HatStyle = "knit_cap"
	SunHat    HatStyle = "sun_hat"
	FurHat    HatStyle = "fur_hat"
)

// HairStyle is how hair is worn.
type HairStyle string

// The hairstyles.
const (
	Short HairStyle = "short"
	Bob   HairStyle = "bob"
	Long  HairStyle = "long"
	Bun   HairStyle = "bun"
)

// Look is who a figure is, and what it wears.
type Look struct {
	Woman bool
	// Height is in metres without the hat. Girth is 0 for slim and 1 for stout.
	Height, Girth float32
	// Paunch is a belly on top of that, from 0 to 1.
	Paunch float32
	// Nose and Jaw are from -1 for small to 1 for large, and Age from 0 for young to 1 for old.
	Nose, Jaw, Age float32
	// Parting is from -1 on the right to 1 on the left. Waves is 0 for straight hair, and 1 for wavy.
	Parting, Waves float32

	Skin, Eyes, Hair, Lips Color
	Clothes

	HairStyle HairStyle `toml:"hair_style"`

	Moustache, Beard, Glasses bool
	// BeardLength is how far it hangs below the chin, in metres.
	BeardLength float32 `toml:"beard_length"`
	// Frames are those of glasses that are not of wire.
	Frames Color

	// Signature is the colour behind the portrait of someone who is known by their look, whichever avatar plays them.
	Signature Color
}
