package street

import "stiny/engine/district"

// Eyesight is how far people see. Nobody sees through a building.
type Eyesight struct {
	Open district.Length
	// Forest applies if any of the line of sight lies in a forest.
	Forest district.Length
}

// Sees reports whether someone at one point sees someone at another. Sight is always mutual.
func (e Eyesight) Sees(d *district.District, a, b district.Point) bool {
	if !InReach(d, e.Open, a, b) {
		return false
	}
	return a.Within(e.Forest, b) || !d.Wooded(a, b)
}

// LastSaw returns the last tick at which two walkers saw each other.
func (e Eyesight) LastSaw(d *district.District, a, b Track) (tick int, saw bool) {
	for tick := min(len(a), len(b)) - 1; tick >= 0; tick-- {
		if e.Sees(d, a[tick].Point, b[tick].Point) {
			return tick, true
		}
	}
	return 0, false
}
