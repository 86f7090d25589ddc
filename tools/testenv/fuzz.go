package testenv

import (
	"flag"
	"regexp"
	"runtime/debug"
	"slices"
	"testing"
)

// mostAllocated is all that one small input may ask for, freed or not.
const mostAllocated = 1 << 30

// Fuzz gives use the seeds, and fails if it panics or allocates without measure. The fuzzer itself fails an input that hangs.
//
// Random bytes seldom get past the syntax of JSON or TOML, so under -fuzz it starts from the [Spoilt] copies of the seeds too.
func Fuzz[Seed string | []byte](f *testing.F, seeds []Seed, use func(t *testing.T, data []byte)) {
	isFuzzing := flag.Lookup("test.fuzz").Value.String() != ""
	for _, seed := range seeds {
		f.Add([]byte(seed))
		if !isFuzzing {
			continue
		}
		for _, spoilt := range Spoilt([]byte(seed)) {
			f.Add(spoilt)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		defer func() {
			if fault := recover(); fault != nil {
				t.Errorf("panic: %v\n%s", fault, debug.Stack())
			}
		}()
		if bytes := Allocated(func() { use(t, data) }); bytes > mostAllocated {
			t.Errorf("%d bytes took %d MiB", len(data), bytes>>20)
		}
	})
}

// keyAndValue finds a key of JSON or TOML with a plain value, or with the brackets that begin its value.
var keyAndValue = regexp.MustCompile(`(\w+)"? ?[:=] ?(?:(\[*)\s*(-?\d[\d.]*|"(?:[^"\\]|\\.)*")|([\[{]))`)

// Spoilt returns copies of a text in JSON or TOML, each with one value made awkward or one key misspelt.
// Of the keys that have one name, it changes only the first.
func Spoilt(text []byte) [][]byte {
	const key, brackets, value, opening = 2, 4, 6, 8
	var copies [][]byte
	replace := func(from, to int, with ...string) {
		for _, each := range with {
			copies = append(copies, slices.Concat(text[:from], []byte(each), text[to:]))
		}
	}
	done := map[string]bool{}
	for _, at := range keyAndValue.FindAllSubmatchIndex(text, -1) {
		name := string(text[at[key]:at[key+1]])
		if done[name] {
			continue
		}
		done[name] = true
		if at[opening] >= 0 || at[brackets] < at[brackets+1] {
			replace(at[key], at[key], "_")
		}
		switch {
		case at[opening] >= 0 && text[at[opening]] == '[':
			replace(at[opening+1], at[opening+1], "null,")
		case at[value] >= 0 && text[at[value]] == '"':
			replace(at[value], at[value+1], `""`, `"ž <x>"`)
		case at[value] >= 0:
			replace(at[value], at[value+1], "0", "-1", "127", "4611686018427387904")
		}
	}
	return copies
}
