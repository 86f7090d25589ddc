package street

import "stiny/engine/district"

// InReach reports whether two points are at most a reach apart, with no building between them.
func InReach(d *district.District, reach district.Length, a, b district.Point) bool {
	return a.Within(reach, b) && !d.Walled(a, b)
}

// Met returns the first tick at which two walkers were within a reach of each other.
func Met(d *district.District, reach district.Length, a, b Track) (tick int, met bool) {
	for tick := range min(len(a), len(b)) {
		if InReach(d, reach, a[tick].Point, b[tick].Point) {
			return tick, true
		}
	}
	return 0, false
}
