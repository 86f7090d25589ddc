package street

import "stiny/engine/district"

// Eyesight is how far people see. Nobody sees through a building, and in a tunnel one sees only along it.
type Eyesight struct {
	Open district.Length
	// Forest applies if any of the line of sight lies in a forest.
	Forest district.Length
}

// Sees reports whether someone at one spot sees someone at another. Sight is always mutual.
func (e Eyesight) Sees(d *district.District, a, b Spot) bool {
	if !a.Point.Within(e.Open, b.Point) || !nothingBetween(d, a, b) {
		return false
	}
	underground := a.Level.IsTunnel() && b.Level.IsTunnel()
	return underground || a.Point.Within(e.Forest, b.Point) || !d.Wooded(a.Point, b.Point)
}

// nothingBetween reports whether neither a building nor the earth parts two spots.
func nothingBetween(d *district.District, a, b Spot) bool {
	aInPassage := d.InPassage(a.Position)
	bInPassage := d.InPassage(b.Position)
	if a.Level.IsTunnel() || b.Level.IsTunnel() || aInPassage && bInPassage {
		return d.InLine(a.Position, b.Position)
	}
	if !d.Walled(a.Point, b.Point) {
		return true
	}
	// A wall that a bridge passes over, or that a passage runs along, does not block the view down that street.
	clearsWalls := a.Level.IsBridge() || b.Level.IsBridge() || aInPassage || bInPassage
	return clearsWalls && d.InLine(a.Position, b.Position)
}

// LastSaw returns the last tick at which two walkers saw each other.
func (e Eyesight) LastSaw(d *district.District, a, b Track) (tick int, saw bool) {
	for tick := min(len(a), len(b)) - 1; tick >= 0; tick-- {
		if e.Sees(d, a[tick].Spot, b[tick].Spot) {
			return tick, true
		}
	}
	return 0, false
}
