// Package bounds checks the numbers of a game's rules. Keys and values go in, and one error comes out that names each
// key at fault and what it must be.
package bounds

import (
	"fmt"

	"stiny/engine/fault"
)

// Faults collects what is wrong, so that a user can mend it all at once. The zero value has none.
type Faults struct {
	found []error
}

// Within requires a value from least to most.
func Within[Number ~int | ~int64](f *Faults, key string, value, least, most Number) {
	if value < least || value > most {
		f.Addf("%s is %d, and must be from %d to %d", key, value, least, most)
	}
}

// Addf adds a fault that is more than one value out of its range.
func (f *Faults) Addf(format string, args ...any) {
	f.Add(fmt.Errorf(format, args...))
}

// Add is Addf for one that is an error already.
func (f *Faults) Add(err error) { f.found = append(f.found, err) }

// Err is nil if nothing is wrong.
func (f *Faults) Err() error {
	if len(f.found) == 0 {
		return nil
	}
	all := f.found[0]
	for _, next := range f.found[1:] {
		all = fault.New("%w; %w", all, next)
	}
	return fault.New("in the rules, %w", all)
}
