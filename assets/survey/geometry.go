package survey

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"stiny/engine/district"
)

func lastOf(points []district.Point) district.Point { return points[len(points)-1] }

func isClosed(points []district.Point) bool { return len(points) > 1 && points[0] == lastOf(points) }

// stretchesOf yields the straight parts of a line.
func stretchesOf(line []district.Point) iter.Seq[district.Segment] {
	return func(yield func(district.Segment) bool) {
		for i := 1; i < len(line); i++ {
			if !yield(district.Segment{A: line[i-1], B: line[i]}) {
				return
			}
		}
	}
}

func lineLength(line []district.Point) district.Length {
	var total district.Length
	for stretch := range stretchesOf(line) {
		total += stretch.A.Distance(stretch.B)
	}
	return total
}

func boundsOf(s district.Segment) district.Rect { return district.Bounds(s.A, s.B) }

func middleOf(s district.Segment) district.Point { return s.A.Toward(s.B, 1, 2) }

// undirected gives a segment and its reverse the same value.
func undirected(s district.Segment) district.Segment {
	if s.B.X < s.A.X || s.B.X == s.A.X && s.B.Y < s.A.Y {
		return district.Segment{A: s.B, B: s.A}
	}
	return s
}

// cornersOf runs anticlockwise from the south-west.
func cornersOf(area district.Rect) district.Ring {
	return district.Ring{area.Min, {X: area.Max.X, Y: area.Min.Y}, area.Max, {X: area.Min.X, Y: area.Max.Y}}
}

func reversed[Line ~[]district.Point](line Line) Line {
	backward := slices.Clone(line)
	slices.Reverse(backward)
	return backward
}

// sortAlong puts points of a stretch in order from its start.
func sortAlong(stretch district.Segment, points []district.Point) {
	slices.SortStableFunc(points, func(a, b district.Point) int { return cmp.Compare(stretch.A.Distance(a), stretch.A.Distance(b)) })
}

// turn is positive if the way from a over b to c bends to the left.
func turn(a, b, c district.Point) district.Length {
	return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X)
}

// cross reports whether two segments pass through each other. Those that only touch do not.
func cross(s, t district.Segment) bool {
	opposite := func(a, b district.Length) bool { return a > 0 && b < 0 || a < 0 && b > 0 }
	return opposite(turn(s.A, s.B, t.A), turn(s.A, s.B, t.B)) && opposite(turn(t.A, t.B, s.A), turn(t.A, t.B, s.B))
}

// headingOf is in radians, anticlockwise from the east.
func headingOf(from, to district.Point) float64 {
	return math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X))
}

// stepFrom returns the point at a distance in a heading.
func stepFrom(from district.Point, heading float64, distance district.Length) district.Point {
	north, east := math.Sincos(heading)
	return district.Point{
		X: from.X + district.Length(math.Round(east*float64(distance))),
		Y: from.Y + district.Length(math.Round(north*float64(distance))),
	}
}

// capsuleAround has round ends, so that two of them join at any angle.
func capsuleAround(stretch district.Segment, radius district.Length) district.Polygon {
	const sidesPerEnd = 5
	heading := headingOf(stretch.A, stretch.B) - math.Pi/2
	var ring district.Ring
	for _, end := range []district.Point{stretch.B, stretch.A} {
		for corner := range sidesPerEnd + 1 {
			ring = append(ring, stepFrom(end, heading+math.Pi*float64(corner)/sidesPerEnd, radius))
		}
		heading += math.Pi
	}
	return district.Polygon{ring}
}
