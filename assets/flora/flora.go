// Package flora grows trees, and paints the pictures of their leaves. Pictures of twigs may go in; branches, leaf cards and two rows of
// pictures come out. All of it is the same on every run.
//
// A tree stands on its origin, and lengths are in metres.
package flora

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"
)

type vec = mgl32.Vec3

var up = vec{0, 1, 0}

// goldenAngle spreads any number of things evenly round a circle.
const goldenAngle = 2.39996

// Species is a kind of tree. It also counts along the row of [Pictures.Crowns].
type Species uint8

// The species.
const (
	Lime Species = iota
	Oak
	Birch
	Ash
	Cherry
	Spruce
	Pine
	Shrub
	SpeciesCount
)

// Spray is a picture on a leaf card. It counts along the row of [Pictures.Sprays].
type Spray uint8

// The sprays.
const (
	LimeSpray Spray = iota
	OakSpray
	BirchSpray
	AshSpray
	NeedleSpray
	HedgeSpray
	// GrassSpray grows from the picture's lower edge.
	GrassSpray
	// LitterSpray is fallen leaves, seen from above.
	LitterSpray
	SprayCount
)

// Twig names a picture of one twig, with its stalk at the middle of the lower edge.
type Twig string

// The twigs.
const (
	AshTwig   Twig = "ash"
	AspenTwig Twig = "aspen"
	OakTwig   Twig = "oak"
	PineTwig  Twig = "pine"
)

// Twigs lists them all.
var Twigs = []Twig{AspenTwig, OakTwig, AshTwig, PineTwig}

// TwigSide is the side of a twig's picture, in pixels.
const TwigSide = 256

// dice is seeded randomness.
type dice struct {
	*rand.Rand
}

func newDice(seed int) dice { return dice{Rand: rand.New(rand.NewPCG(uint64(seed), 11))} }

func (d dice) between(low, high float32) float32 { return low + (high-low)*d.Float32() }

func (d dice) direction() vec {
	return vec{float32(d.NormFloat64()), float32(d.NormFloat64()), float32(d.NormFloat64())}.Normalize()
}

// heading is a unit vector in a picture, at an angle clockwise from straight up.
func heading(angle float32) mgl32.Vec2 {
	sin, cos := math.Sincos(float64(angle))
	return mgl32.Vec2{float32(sin), float32(-cos)}
}

// outward is a level unit vector.
func outward(angle float32) vec {
	x, z := heading(angle).Elem()
	return vec{x, 0, z}
}

func sin(x float32) float32 { return float32(math.Sin(float64(x))) }

func toByte(share float32) uint8 { return uint8(255*mgl32.Clamp(share, 0, 1) + 0.5) }
