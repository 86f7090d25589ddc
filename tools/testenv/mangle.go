package testenv

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// Mangled yields the same damaged copies of a file on every run: cut short, or
// with a few bytes changed.
func Mangled(file []byte, count int) iter.Seq[[]byte] {
	const mostChangedBytes, cutEvery = 4, 10
	return func(yield func([]byte) bool) {
		dice := rand.New(rand.NewPCG(uint64(len(file)), 1))
		for i := range count {
			damaged := slices.Clone(file)
			for range 1 + i%mostChangedBytes {
				at := dice.IntN(len(file))
				replacements := []byte{0, 255, '9', '-', byte(dice.Uint32())}
				damaged[at] = replacements[dice.IntN(len(replacements))]
			}
			if i%cutEvery == 0 {
				damaged = damaged[:dice.IntN(len(file))]
			}
			if !yield(damaged) {
				return
			}
		}
	}
}
