package district

// Segment is a straight line between two points.
type Segment struct {
	A, B Point
}

// side is positive when p is to the left of the segment's line. It is twice the area of the triangle that they make.
func (s Segment) side(p Point) Length {
	return (s.B.X-s.A.X)*(p.Y-s.A.Y) - (s.B.Y-s.A.Y)*(p.X-s.A.X)
}

// separates reports whether p and q lie on different sides of the segment's line.
// A point on the line counts as to the right, so that a line through a corner
// crosses one of the two walls that meet there.
func (s Segment) separates(p, q Point) bool { return (s.side(p) > 0) != (s.side(q) > 0) }

// Crossing returns where two segments cross, if they do.
func (s Segment) Crossing(other Segment) (Point, bool) {
	if !s.separates(other.A, other.B) || !other.separates(s.A, s.B) {
		return Point{}, false
	}
	offsetOfA := float64(other.side(s.A))
	offsetOfB := float64(other.side(s.B))
	fraction := offsetOfA / (offsetOfA - offsetOfB)
	const steps = 1 << 30
	return s.A.Toward(s.B, Length(fraction*steps), steps), true
}

// strictlySeparates is separates, but false if either point is on the line.
func (s Segment) strictlySeparates(p, q Point) bool {
	sideOfP := s.side(p)
	sideOfQ := s.side(q)
	return sideOfP > 0 && sideOfQ < 0 || sideOfP < 0 && sideOfQ > 0
}

// Nearest returns the point of the segment that is closest to p.
func (s Segment) Nearest(p Point) Point {
	length := s.A.Distance(s.B)
	if length == 0 {
		return s.A
	}
	dotProduct := (p.X-s.A.X)*(s.B.X-s.A.X) + (p.Y-s.A.Y)*(s.B.Y-s.A.Y)
	along := min(max(dotProduct/length, 0), length)
	return s.A.Toward(s.B, along, length)
}
