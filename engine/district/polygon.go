package district

import (
	"cmp"
	"iter"
)

// Ring is a closed outline. Its first point is not repeated at the end.
type Ring []Point

// Area is in square centimetres, and negative for a clockwise ring.
func (r Ring) Area() (twice Length) {
	for i := 2; i < len(r); i++ {
		twice += Segment{r[0], r[i-1]}.side(r[i])
	}
	return twice / 2
}

// Tangled reports whether two sides cross. Sides that only touch do not.
func (r Ring) Tangled() bool {
	crosses := func(s Segment, p, q Point) bool { return cmp.Compare(s.side(p), 0)*cmp.Compare(s.side(q), 0) < 0 }
	for i := range r {
		for j := range i {
			if s, t := (Segment{r[i], r[(i+1)%len(r)]}), (Segment{r[j], r[j+1]}); crosses(s, t.A, t.B) && crosses(t, s.A, s.B) {
				return true
			}
		}
	}
	return false
}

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
