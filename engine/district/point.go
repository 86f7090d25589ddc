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

func (p Point) squaredDistance(q Point) Length {
	dx, dy := p.X-q.X, p.Y-q.Y
	return dx*dx + dy*dy
}

// Distance is the straight line to q, rounded up. IEEE 754 fixes the result of
// a square root, so it is the same on every processor.
func (p Point) Distance(q Point) Length {
	exact := math.Sqrt(float64(p.squaredDistance(q)))
	return Length(math.Ceil(exact))
}

// Within reports whether q is at most reach away.
func (p Point) Within(reach Length, q Point) bool { return p.squaredDistance(q) <= reach*reach }

// Toward returns the point part/whole of the way to q.
func (p Point) Toward(q Point, part, whole Length) Point {
	if whole == 0 {
		return p
	}
	return Point{X: p.X + (q.X-p.X)*part/whole, Y: p.Y + (q.Y-p.Y)*part/whole}
}
