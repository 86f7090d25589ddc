// Package curve has the few functions of one number that shapes and motions are written in.
package curve

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Sin takes an angle in turns, so it repeats at every whole number.
func Sin(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }

// Cos takes an angle in turns.
func Cos(turns float32) float32 { return Sin(turns + 0.25) }

// Asin returns an angle in turns. A sine beyond ±1 counts as ±1.
func Asin(sine float32) float32 {
	radians := float32(math.Asin(float64(mgl32.Clamp(sine, -1, 1))))
	return radians / (2 * math.Pi)
}

// Atan2 returns, in turns, the angle whose sine and cosine are in the ratio of two numbers.
func Atan2(sine, cosine float32) float32 {
	return float32(math.Atan2(float64(sine), float64(cosine)) / (2 * math.Pi))
}

// Arch is half a sine wave: 0 at 0, 1 at a half, and 0 again at 1.
func Arch(x float32) float32 { return Sin(x / 2) }

// Sqrt is 0 for a negative number.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(max(x, 0)))) }

// Lerp returns the number that lies a part of the way from a to b.
func Lerp(a, b, part float32) float32 { return a + (b-a)*part }

// Smoothstep goes smoothly from 0 where x is from to 1 where x is to, and is level beyond. Either may be the greater.
func Smoothstep(from, to, x float32) float32 {
	part := mgl32.Clamp((x-from)/(to-from), 0, 1)
	return part * part * (3 - 2*part)
}

// Bell is 1 at 0, and has faded to about a third at a width to either side.
func Bell(x, width float32) float32 { return float32(math.Exp(float64(-x * x / (width * width)))) }
