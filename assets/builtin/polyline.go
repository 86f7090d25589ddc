package builtin

import (
	"iter"
	"slices"

	"stiny/engine/district"
)

// polyline is the course of a street.
type polyline []district.Point

// segments yields each straight stretch, with the index of the point that ends it.
func (p polyline) segments() iter.Seq2[int, district.Segment] {
	return func(yield func(int, district.Segment) bool) {
		for end := 1; end < len(p); end++ {
			if !yield(end, district.Segment{A: p[end-1], B: p[end]}) {
				return
			}
		}
	}
}

func (p polyline) reversed() polyline {
	backward := slices.Clone(p)
	slices.Reverse(backward)
	return backward
}

// cutCorners rounds a line by Chaikin's method. Its ends stay where they are.
func cutCorners(line polyline) polyline {
	rounded := polyline{line[0]}
	for end, stretch := range line.segments() {
		if end > 1 {
			rounded = append(rounded, stretch.A.Toward(stretch.B, 1, 4))
		}
		if end < len(line)-1 {
			rounded = append(rounded, stretch.A.Toward(stretch.B, 3, 4))
		}
	}
	return append(rounded, line[len(line)-1])
}

// curveThrough returns a smooth line that keeps near to some points.
func curveThrough(line []metres) polyline { return cutCorners(cutCorners(pointsOf(line))) }
