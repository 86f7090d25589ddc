package district

import (
	"encoding/json"
	"fmt"
	"math"
)

// Length is a distance in centimetres.
type Length int64

// Metre is one metre.
const Metre Length = 100

// Metres rounds to whole metres.
func (l Length) Metres() int { return int(math.Round(float64(l) / float64(Metre))) }

// Point is a spot on the ground: X east and Y north of the district's origin.
// In JSON it is [x, y].
type Point struct {
	X, Y Length
}

// MarshalJSON writes [x, y].
func (p Point) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%d,%d]", p.X, p.Y), nil }

// UnmarshalJSON reads [x, y].
func (p *Point) UnmarshalJSON(data []byte) error {
	var xy [2]Length
	err := json.Unmarshal(data, &xy)
	p.X, p.Y = xy[0], xy[1]
	return err
}

func (p Point) squared(q Point) Length { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }

// Distance is the straight line to q, rounded up. IEEE 754 fixes the result of
// a square root, so it is the same on every processor.
func (p Point) Distance(q Point) Length { return Length(math.Ceil(math.Sqrt(float64(p.squared(q))))) }

// Within reports whether q is at most reach away.
func (p Point) Within(reach Length, q Point) bool { return p.squared(q) <= reach*reach }

// Toward returns the point part/whole of the way to q.
func (p Point) Toward(q Point, part, whole Length) Point {
	if whole == 0 {
		return p
	}
	return Point{p.X + (q.X-p.X)*part/whole, p.Y + (q.Y-p.Y)*part/whole}
}

// Segment is a straight line between two points.
type Segment struct {
	A, B Point
}

// side is positive when p is to the left of the segment's line.
func (s Segment) side(p Point) Length {
	return (s.B.X-s.A.X)*(p.Y-s.A.Y) - (s.B.Y-s.A.Y)*(p.X-s.A.X)
}

// parts reports whether p and q lie on different sides of the segment's line.
// A point on the line counts as to the right, so that a line through a corner
// crosses one of the two walls that meet there.
func (s Segment) parts(p, q Point) bool { return (s.side(p) > 0) != (s.side(q) > 0) }

// Crossing returns where two segments cross, if they do.
func (s Segment) Crossing(t Segment) (Point, bool) {
	if !s.parts(t.A, t.B) || !t.parts(s.A, s.B) {
		return Point{}, false
	}
	a, b := float64(t.side(s.A)), float64(t.side(s.B))
	const steps = 1 << 30
	return s.A.Toward(s.B, Length(a/(a-b)*steps), steps), true
}

// Nearest returns the point of the segment that is closest to p.
func (s Segment) Nearest(p Point) Point {
	along := (p.X-s.A.X)*(s.B.X-s.A.X) + (p.Y-s.A.Y)*(s.B.Y-s.A.Y)
	whole := s.A.Distance(s.B)
	if whole == 0 {
		return s.A
	}
	return s.A.Toward(s.B, min(max(along/whole, 0), whole), whole)
}

// Rect is an upright rectangle, edges included.
type Rect struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

// Bounds returns the smallest rectangle around points.
func Bounds(points ...Point) Rect {
	var r Rect
	for i, p := range points {
		if i == 0 {
			r = Rect{p, p}
		}
		r.Min = Point{min(r.Min.X, p.X), min(r.Min.Y, p.Y)}
		r.Max = Point{max(r.Max.X, p.X), max(r.Max.Y, p.Y)}
	}
	return r
}

// Contains reports whether p is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether the rectangles share a point.
func (r Rect) Overlaps(o Rect) bool {
	return r.Min.X <= o.Max.X && o.Min.X <= r.Max.X && r.Min.Y <= o.Max.Y && o.Min.Y <= r.Max.Y
}

// Grow returns the rectangle with a margin on every side.
func (r Rect) Grow(margin Length) Rect {
	return Rect{Point{r.Min.X - margin, r.Min.Y - margin}, Point{r.Max.X + margin, r.Max.Y + margin}}
}

// Centre is the middle of the rectangle.
func (r Rect) Centre() Point { return r.Min.Toward(r.Max, 1, 2) }

// Width is the extent from west to east.
func (r Rect) Width() Length { return r.Max.X - r.Min.X }

// Height is the extent from south to north.
func (r Rect) Height() Length { return r.Max.Y - r.Min.Y }
