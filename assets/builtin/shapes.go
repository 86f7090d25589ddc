package builtin

import (
	"slices"

	"stiny/engine/district"
)

// The shapes in this file are convex and anticlockwise.

// strip is the rectangle along a stretch, between two distances to its left. A distance below zero is to the right.
func strip(stretch district.Segment, near, far district.Length) district.Ring {
	length := stretch.A.Distance(stretch.B)
	return plot{street: stretch, setback: near}.outline(rectangle(length, far-near))
}

// leftness is above zero for a point on the left of a line, and grows with its distance.
func leftness(line district.Segment, point district.Point) district.Length {
	return district.Ring{line.A, line.B, point}.Area()
}

// partOnRight returns what lies of a shape on the right of a line.
func partOnRight(shape district.Ring, line district.Segment) district.Ring {
	var part district.Ring
	for side := range (district.Polygon{shape}).Sides() {
		ofStart := leftness(line, side.A)
		ofEnd := leftness(line, side.B)
		if ofStart <= 0 {
			part = append(part, side.A)
		}
		if (ofStart <= 0) != (ofEnd <= 0) {
			part = append(part, side.A.Toward(side.B, ofStart, ofStart-ofEnd))
		}
	}
	return part
}

// liesBeyondASide reports whether all of a shape is outside one side of another. It may touch that side.
func liesBeyondASide(shape, other district.Ring) bool {
	const roundingError = 3
	for side := range (district.Polygon{other}).Sides() {
		allowed := side.A.Distance(side.B) * roundingError / 2
		isInside := func(corner district.Point) bool { return leftness(side, corner) > allowed }
		if !slices.ContainsFunc(shape, isInside) {
			return true
		}
	}
	return false
}

func overlap(first, second district.Ring) bool {
	return !liesBeyondASide(first, second) && !liesBeyondASide(second, first)
}

// trim cuts a shape along that side of an obstacle which leaves the most of it.
func trim(shape, obstacle district.Ring) district.Ring {
	if !overlap(shape, obstacle) {
		return shape
	}
	var largest district.Ring
	for side := range (district.Polygon{obstacle}).Sides() {
		if part := partOnRight(shape, side); part.Area() > largest.Area() {
			largest = part
		}
	}
	return withoutTinySides(largest)
}

func withoutTinySides(shape district.Ring) district.Ring {
	const shortestSide = district.Metre / 4
	var kept district.Ring
	for side := range (district.Polygon{shape}).Sides() {
		if !side.A.Within(shortestSide, side.B) {
			kept = append(kept, side.A)
		}
	}
	return kept
}
