package terrain

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// This file is geometry as seen from above.

type vec = mgl32.Vec3

// pointOf rounds to the nearest centimetre within the horizon.
func pointOf(at vec) district.Point {
	round := func(distance float32) district.Length {
		rounded := district.Length(math.Floor(float64(distance)*float64(district.Metre) + 0.5))
		return min(max(rounded, 1-horizon), horizon-1)
	}
	return district.Point{X: round(at.X()), Y: round(-at.Z())}
}

// subdivide returns the points after one, up to and including another, at even steps of at most a length.
func subdivide(from, to vec, longest float32) []vec {
	steps := int(math.Ceil(float64(mesh.LevelDistance(from, to) / longest)))
	points := make([]vec, steps)
	for i := range points {
		points[i] = model.Lerp(from, to, float32(i+1)/float32(steps))
	}
	return points
}

func ringOf(corners ...vec) district.Ring {
	ring := make(district.Ring, len(corners))
	for i, corner := range corners {
		ring[i] = pointOf(corner)
	}
	return ring
}

func octagon(centre vec, radius float32) district.Ring {
	return ringOf(mesh.Circle(centre, radius, 8)[1:]...)
}

const gridCellSide = 16 * district.Metre

// grid finds what lies near a point. What is beyond its bounds is filed at their edge.
type grid[T any] struct {
	bounds  district.Rect
	columns int
	// cells is nil once the grid has been packed.
	cells [][]T
	// packed then has the things of one cell after another, and starts where each cell begins in it, and where the last ends.
	packed []T
	starts []int32
}

func newGrid[T any](bounds district.Rect) *grid[T] {
	columns := int(bounds.Width()/gridCellSide) + 1
	rows := int(bounds.Height()/gridCellSide) + 1
	return &grid[T]{bounds: bounds, columns: columns, cells: make([][]T, columns*rows)}
}

// within returns the point of a rectangle that is nearest to another.
func within(bounds district.Rect, p district.Point) district.Point {
	return district.Point{X: min(max(p.X, bounds.Min.X), bounds.Max.X), Y: min(max(p.Y, bounds.Min.Y), bounds.Max.Y)}
}

func cellOf(bounds district.Rect, p district.Point) (column, row int) {
	p = within(bounds, p)
	return int((p.X - bounds.Min.X) / gridCellSide), int((p.Y - bounds.Min.Y) / gridCellSide)
}

// add files a thing under every cell that a rectangle touches.
func (g *grid[T]) add(thing T, covers district.Rect) {
	west, south := cellOf(g.bounds, covers.Min)
	east, north := cellOf(g.bounds, covers.Max)
	for row := south; row <= north; row++ {
		for column := west; column <= east; column++ {
			cell := &g.cells[row*g.columns+column]
			*cell = append(*cell, thing)
		}
	}
}

// near returns all that may cover a point, in the order of adding.
func (g *grid[T]) near(p district.Point) []T {
	column, row := cellOf(g.bounds, p)
	cell := row*g.columns + column
	if g.cells != nil {
		return g.cells[cell]
	}
	end := g.starts[cell+1]
	return g.packed[g.starts[cell]:end:end]
}

// pack makes a grid take less memory. Nothing can be added afterwards.
func (g *grid[T]) pack() {
	g.packed = slices.Concat(g.cells...)
	g.starts = make([]int32, len(g.cells)+1)
	for i, things := range g.cells {
		g.starts[i+1] = g.starts[i] + int32(len(things))
	}
	g.cells = nil
}

// around is the rectangle within a reach of some points.
func around(reach float32, points ...vec) district.Rect {
	return district.Bounds(ringOf(points...)...).Grow(district.Length(reach * float32(district.Metre)))
}
