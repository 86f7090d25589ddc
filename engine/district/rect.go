package district

// Rect is an upright rectangle, edges included.
type Rect struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

// Bounds returns the smallest rectangle around points.
func Bounds(points ...Point) Rect {
	if len(points) == 0 {
		return Rect{}
	}
	r := Rect{Min: points[0], Max: points[0]}
	for _, p := range points[1:] {
		r.Min = Point{X: min(r.Min.X, p.X), Y: min(r.Min.Y, p.Y)}
		r.Max = Point{X: max(r.Max.X, p.X), Y: max(r.Max.Y, p.Y)}
	}
	return r
}

// Contains reports whether p is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether the rectangles share a point.
func (r Rect) Overlaps(other Rect) bool {
	return r.Min.X <= other.Max.X && other.Min.X <= r.Max.X && r.Min.Y <= other.Max.Y && other.Min.Y <= r.Max.Y
}

// Grow returns the rectangle with a margin on every side.
func (r Rect) Grow(margin Length) Rect {
	return Rect{
		Min: Point{X: r.Min.X - margin, Y: r.Min.Y - margin},
		Max: Point{X: r.Max.X + margin, Y: r.Max.Y + margin},
	}
}

// Centre is the middle of the rectangle.
func (r Rect) Centre() Point { return r.Min.Toward(r.Max, 1, 2) }

// Width is the extent from west to east.
func (r Rect) Width() Length { return r.Max.X - r.Min.X }

// Height is the extent from south to north.
func (r Rect) Height() Length { return r.Max.Y - r.Min.Y }
