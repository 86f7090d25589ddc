package builtin

import "stiny/engine/district"

// plot is where a house is to stand, on the left of a stretch of street.
type plot struct {
	street district.Segment
	// along is measured from the start of the stretch, and setback from the street.
	along, setback district.Length
}

// outline sets a shape on the plot. The shape's X runs along the street, and its Y away from it.
func (p plot) outline(shape []district.Point) district.Ring {
	outline := make(district.Ring, len(shape))
	for i, corner := range shape {
		outline[i] = p.place(corner)
	}
	return outline
}

func (p plot) place(corner district.Point) district.Point {
	start, end := p.street.A, p.street.B
	length := start.Distance(end)
	dx, dy := end.X-start.X, end.Y-start.Y
	x, y := p.along+corner.X, p.setback+corner.Y
	return district.Point{X: start.X + (x*dx-y*dy)/length, Y: start.Y + (x*dy+y*dx)/length}
}

// rectangle is a shape for [plot.outline].
func rectangle(width, depth district.Length) []district.Point {
	return []district.Point{{}, {X: width}, {X: width, Y: depth}, {Y: depth}}
}
