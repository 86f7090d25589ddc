package render

import (
	"image"
	"slices"

	"stiny/scene/gl"
)

// patches are rectangles of the canvas that do not overlap, in the blocks of occlusion.go. A draw that is kept to them shades no pixel
// outside them, however large its triangles are.
type patches []image.Rectangle

// cover makes them hold every block of a rectangle that is wanted, and few others. It goes a band of rows at a time.
func (p *patches) cover(blocks image.Rectangle, isAnyWanted func(image.Rectangle) bool) {
	// Each patch costs a draw call, so a narrow gap between two is not worth leaving out.
	const bandHeight, narrowestGap = 4, 3
	*p = (*p)[:0]
	for top := blocks.Min.Y; top < blocks.Max.Y; top += bandHeight {
		bottom := min(top+bandHeight, blocks.Max.Y)
		var span image.Rectangle
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			column := image.Rect(x, top, x+1, bottom)
			if !isAnyWanted(column) {
				continue
			}
			if x-span.Max.X >= narrowestGap {
				p.add(span)
				span = column
			}
			span = span.Union(column)
		}
		p.add(span)
	}
}

// add joins a span to the patch above it, if that is as wide.
func (p *patches) add(span image.Rectangle) {
	if span.Empty() {
		return
	}
	isJustAbove := func(other image.Rectangle) bool {
		return other.Min.X == span.Min.X && other.Max == image.Pt(span.Max.X, span.Min.Y)
	}
	if above := slices.IndexFunc(*p, isJustAbove); above >= 0 {
		(*p)[above].Max = span.Max
	} else {
		*p = append(*p, span)
	}
}

// area is in blocks.
func (p patches) area() int {
	sum := 0
	for _, patch := range p {
		sum += patch.Dx() * patch.Dy()
	}
	return sum
}

// draw repeats a draw in each of them.
func (p patches) draw(draw func()) {
	for _, patch := range p {
		gl.Within(image.Rectangle{Min: patch.Min.Mul(sightBlock), Max: patch.Max.Mul(sightBlock)}, draw)
	}
}
