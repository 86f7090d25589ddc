package terrain

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// shape is a polygon whose sides are sorted into bands from south to north, so that even a long coast is quick to ask.
type shape struct {
	outline district.Polygon
	bounds  district.Rect
	bands   [][]district.Segment
}

func newShape(outline district.Polygon) *shape {
	s := &shape{outline: outline, bounds: outline.Bounds()}
	s.bands = make([][]district.Segment, s.bounds.Height()/gridCellSide+1)
	for side := range outline.Sides() {
		_, first := cellOf(s.bounds, side.A)
		_, last := cellOf(s.bounds, side.B)
		for band := min(first, last); band <= max(first, last); band++ {
			s.bands[band] = append(s.bands[band], side)
		}
	}
	return s
}

func (s *shape) contains(p district.Point) bool {
	if !s.bounds.Contains(p) {
		return false
	}
	_, band := cellOf(s.bounds, p)
	inside := false
	for _, side := range s.bands[band] {
		low, high := side.A, side.B
		if low.Y > high.Y {
			low, high = high, low
		}
		// A point on a side that two shapes share is in exactly one of them.
		if low.Y <= p.Y && p.Y < high.Y && turn(low, high, p) > 0 {
			inside = !inside
		}
	}
	return inside
}

// region is the union of shapes, which may overlap.
type region struct {
	shapes []*shape
	index  *grid[*shape]
}

func newRegion(world district.Rect) *region { return &region{index: newGrid[*shape](world)} }

func (r *region) add(outline ...district.Ring) *shape {
	s := newShape(outline)
	r.shapes = append(r.shapes, s)
	r.index.add(s, s.bounds)
	return s
}

// shapeAt returns the first shape that holds a point, or nil.
func (r *region) shapeAt(p district.Point) *shape {
	for _, s := range r.index.near(p) {
		if s.contains(p) {
			return s
		}
	}
	return nil
}

func (r *region) contains(p district.Point) bool { return r.shapeAt(p) != nil }

// touches reports whether a point is in the region, or within a stride of its edge.
func (r *region) touches(at vec) bool {
	const stride = 0.25
	for _, offset := range [...]vec{{}, {stride, 0, 0}, {-stride, 0, 0}, {0, 0, stride}, {0, 0, -stride}} {
		if r.contains(pointOf(at.Add(offset))) {
			return true
		}
	}
	return false
}

// isNear is false if no shape is anywhere near a short line. It is quick.
func (r *region) isNear(from, to vec) bool {
	bounds := around(1, from, to)
	low, high := bounds.Min, bounds.Max
	for _, corner := range []district.Point{low, high, {X: low.X, Y: high.Y}, {X: high.X, Y: low.Y}} {
		if len(r.index.near(corner)) > 0 {
			return true
		}
	}
	return false
}

// outline returns the sides of its shapes, but for those that lie wholly within the region.
func (r *region) outline() []district.Segment {
	var sides []district.Segment
	for _, s := range r.shapes {
		for side := range s.outline.Sides() {
			if side.A != side.B && !r.surrounds(side) {
				sides = append(sides, side)
			}
		}
	}
	return sides
}

func (r *region) surrounds(side district.Segment) bool {
	const probeSpacing, probeOffset = 0.5, 0.04
	from := mesh.Ground(side.A)
	to := mesh.Ground(side.B)
	ahead := to.Sub(from).Normalize().Mul(probeOffset)
	aside := ahead.Cross(mesh.Up)
	first := from.Add(ahead)
	last := to.Sub(ahead)
	probes := append(subdivide(first, last, probeSpacing), first)
	isOutline := func(at vec) bool { return !r.contains(pointOf(at.Add(aside))) || !r.contains(pointOf(at.Sub(aside))) }
	return !slices.ContainsFunc(probes, isOutline)
}
