package district

import "iter"

// Ring is a closed outline. Its first point is not repeated at the end.
type Ring []Point

// Area is in square centimetres, and negative for a clockwise ring.
func (r Ring) Area() Length {
	var twice Length
	for i := 2; i < len(r); i++ {
		diagonal := Segment{A: r[0], B: r[i-1]}
		twice += diagonal.side(r[i])
	}
	return twice / 2
}

// sideFrom returns the side that begins at the corner with an index.
func (r Ring) sideFrom(corner int) Segment { return Segment{A: r[corner], B: r[(corner+1)%len(r)]} }

// Tangled reports whether two sides cross. Sides that only touch do not.
func (r Ring) Tangled() bool {
	for i := range r {
		side := r.sideFrom(i)
		for j := range i {
			earlier := r.sideFrom(j)
			if side.strictlySeparates(earlier.A, earlier.B) && earlier.strictlySeparates(side.A, side.B) {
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
			for i := range ring {
				if !yield(ring.sideFrom(i)) {
					return
				}
			}
		}
	}
}

// Contains reports whether q is inside the outer ring and in no hole.
func (p Polygon) Contains(q Point) bool {
	inside := false
	// A ray from q to the east crosses an odd number of sides if q is inside.
	for side := range p.Sides() {
		spansRay := (side.A.Y > q.Y) != (side.B.Y > q.Y)
		leadsNorth := side.B.Y > side.A.Y
		if spansRay && (side.side(q) > 0) == leadsNorth {
			inside = !inside
		}
	}
	return inside
}
