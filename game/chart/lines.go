package chart

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// Series is one line of a plot. Its points and its width are in pixels.
type Series struct {
	Points []mgl32.Vec2
	Ink    mesh.Color
	Width  float32
	Dashed bool
}

// Plot draws lines on a clear ground, the last on top.
func Plot(size image.Point, all []Series) *image.RGBA {
	c := &Chart{Image: image.NewRGBA(image.Rectangle{Max: size})}
	for _, series := range all {
		c.plot(series)
	}
	return c.Image
}

func (c *Chart) plot(series Series) {
	shapes := c.newShapes()
	for i := 1; i < len(series.Points); i++ {
		for _, piece := range series.piecesBetween(series.Points[i-1], series.Points[i]) {
			addStroke(shapes, piece[0], piece[1], series.Width)
		}
	}
	c.fill(shapes, series.Ink)
}

// piecesBetween is the whole way from one point to the next, or its dashes.
func (s Series) piecesBetween(from, to mgl32.Vec2) [][2]mgl32.Vec2 {
	const dashInWidths, periodInWidths = 3, 6
	if !s.Dashed {
		return [][2]mgl32.Vec2{{from, to}}
	}
	way := to.Sub(from)
	length := way.Len()
	var dashes [][2]mgl32.Vec2
	for start := float32(0); start < length; start += periodInWidths * s.Width {
		end := min(start+dashInWidths*s.Width, length)
		dashes = append(dashes, [2]mgl32.Vec2{from.Add(way.Mul(start / length)), from.Add(way.Mul(end / length))})
	}
	return dashes
}

// Spread moves the places of some labels apart until a gap lies between any two, and keeps them in order between two bounds.
func Spread(wanted []float32, gap, least, most float32) []float32 {
	order := make([]int, len(wanted))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(wanted[a], wanted[b]) })
	placed := make([]float32, len(wanted))
	for _, i := range order {
		placed[i] = max(wanted[i], least)
		least = placed[i] + gap
	}
	for _, i := range slices.Backward(order) {
		placed[i] = min(placed[i], most)
		most = placed[i] - gap
	}
	return placed
}
