package testenv

import (
	"runtime/debug"
	"slices"
	"testing"
)

// mostAllocated is all that one small input may ask for, freed or not.
const mostAllocated = 1 << 30

// Fuzz gives use the seeds, and fails if it panics or allocates without measure. The fuzzer itself fails an input that hangs.
//
// Random bytes seldom get past the syntax of JSON or TOML. So if the seeds are such text, the fuzzer also varies the dice for [Spoil].
func Fuzz[Seed string | []byte](f *testing.F, seeds []Seed, use func(t *testing.T, data []byte)) {
	hasKeys := func(seed Seed) bool { return keyOfText.Match([]byte(seed)) }
	if !slices.ContainsFunc(seeds, hasKeys) {
		for _, seed := range seeds {
			f.Add([]byte(seed))
		}
		f.Fuzz(func(t *testing.T, data []byte) { try(t, data, use) })
		return
	}
	for _, seed := range seeds {
		f.Add([]byte(seed), []byte{})
	}
	f.Fuzz(func(t *testing.T, text, dice []byte) {
		spoilt, changes := Spoil(text, dice)
		for _, change := range changes {
			t.Log(change)
		}
		try(t, spoilt, use)
	})
}

func try(t *testing.T, data []byte, use func(t *testing.T, data []byte)) {
	defer func() {
		if fault := recover(); fault != nil {
			t.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	if bytes := Allocated(func() { use(t, data) }); bytes > mostAllocated {
		t.Errorf("%d bytes took %d MiB", len(data), bytes>>20)
	}
}
