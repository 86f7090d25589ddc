package street

import "stiny/engine/district"

// InReach reports whether two spots are at most a reach apart, with nothing between them. On different levels the walk from
// one to the other must be that short too, so people meet at the end of a bridge, but not when one passes under the other.
func InReach(d *district.District, reach district.Length, a, b Spot) bool {
	if !a.Point.Within(reach, b.Point) || !nothingBetween(d, a, b) {
		return false
	}
	return a.Level == b.Level || d.WithinWalk(reach, a.Position, b.Position)
}

// Near reports whether two spots are at most a distance apart, as sound travels: through any wall, and up to a bridge, but
// not through the earth. If either is in a tunnel, it is the walk between them that counts.
func Near(d *district.District, distance district.Length, a, b Spot) bool {
	if !a.Point.Within(distance, b.Point) {
		return false
	}
	inTheOpen := !a.Level.IsTunnel() && !b.Level.IsTunnel()
	return inTheOpen || d.WithinWalk(distance, a.Position, b.Position)
}

// Met returns the first tick at which two walkers were within a reach of each other.
func Met(d *district.District, reach district.Length, a, b Track) (tick int, met bool) {
	for tick := range min(len(a), len(b)) {
		if InReach(d, reach, a[tick].Spot, b[tick].Spot) {
			return tick, true
		}
	}
	return 0, false
}
