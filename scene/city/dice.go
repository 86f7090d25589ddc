package city

import (
	"math"
	"math/rand/v2"

	"stiny/scene/mesh"
)

// dice is randomness that belongs to a spot. Adding or reordering a throw changes all that is thrown for afterwards at that spot.
type dice struct {
	*rand.Rand
}

func diceAt(at vec) dice {
	// Large odd factors spread neighbouring coordinates over all the bits.
	seedX := uint64(math.Float32bits(at.X())) * 0x9E3779B97F4A7C15
	seedZ := uint64(math.Float32bits(at.Z())) * 0xC2B2AE3D27D4EB4F
	return dice{Rand: rand.New(rand.NewPCG(seedX, seedZ))}
}

func (d dice) between(low, high float32) float32 { return low + (high-low)*d.Float32() }

func (d dice) chance(probability float32) bool { return d.Float32() < probability }

// tint picks a colour from a palette, a little lighter or darker.
func (d dice) tint(colors palette) mesh.Color {
	color := mesh.RGB(pick(d, colors...))
	return color.Shade(d.between(0.9, 1.06))
}

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) bearing() float32 { return d.between(0, 2*math.Pi) }
