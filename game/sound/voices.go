package sound

import (
	"math"
	"math/rand/v2"
)

// rain is white noise, heard through two low-pass filters.
type rain struct {
	dice         rand.PCG
	hiss, rumble float64
}

func (r *rain) next() float64 {
	noise := float64(int64(r.dice.Uint64())) / math.MaxInt64
	r.hiss = follow(r.hiss, noise, 0.3)
	r.rumble = follow(r.rumble, noise, 0.012)
	return 0.035*r.hiss + 0.3*r.rumble
}

// follow moves a value a share of the way to a goal. Done at every sample, it is a low-pass filter.
func follow(value, goal, share float64) float64 { return value + share*(goal-value) }

// bell is a note that has been struck, or is about to be.
type bell struct {
	hertz, loudness float64
	// age is the samples since it was struck. It is negative before that.
	age int
}

func (b *bell) next() float64 {
	// A bell's overtone is no harmonic, and it dies away faster than the note.
	const overtoneRatio, overtoneLoudness = 2.76, 0.35
	b.age++
	if b.age < 0 {
		return 0
	}
	seconds := float64(b.age) / Rate
	attack := min(seconds*200, 1)
	decay := math.Exp(-3.5 * seconds)
	phase := 2 * math.Pi * b.hertz * seconds
	overtone := overtoneLoudness * decay * math.Sin(overtoneRatio*phase)
	return b.loudness * attack * decay * (math.Sin(phase) + overtone)
}

func (b bell) hasFaded() bool { return b.age > 2*Rate }
