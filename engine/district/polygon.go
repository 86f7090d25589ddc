package district

import "iter"

// Ring is a closed outline. Its first point is not repeated at the end.
type Ring []Point

// Polygon is an anticlockwise outer ring followed by its clockwise holes.
type Polygon []Ring

// Bounds is the rectangle around the outer ring.
func (p Polygon) Bounds() Rect { return Bounds(p[0]...) }

// Sides yields every side of every ring.
func (p Polygon) Sides() iter.Seq[Segment] {
	return func(yield func(Segment) bool) {
		for _, ring := range p {
			for i, a := range ring {
				if !yield(Segment{a, ring[(i+1)%len(ring)]}) {
					return
				}
			}
		}
	}
}

// Contains reports whether q is inside the outer ring and in no hole.
func (p Polygon) Contains(q Point) bool {
	inside := false
	for s := range p.Sides() {
		if (s.A.Y > q.Y) != (s.B.Y > q.Y) && (s.side(q) > 0) == (s.B.Y > s.A.Y) {
			inside = !inside
		}
	}
	return inside
}
