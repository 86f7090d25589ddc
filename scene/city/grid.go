package city

import (
	"iter"
	"math"

	"stiny/scene/mesh"
)

// cell is a square of the ground, counted east and south from the origin.
type cell struct {
	x, z int
}

func cellOf(at vec, side float32) cell {
	return cell{
		x: int(math.Floor(float64(at.X() / side))),
		z: int(math.Floor(float64(at.Z() / side))),
	}
}

const gridCellSide = 16

// grid finds what lies near a point.
type grid[T comparable] map[cell][]T

// cellsAround yields every cell within a reach of the box around some points.
func cellsAround(points []vec, reach float32) iter.Seq[cell] {
	low, high := mesh.Bounds(points)
	margin := vec{reach, 0, reach}
	first := cellOf(low.Sub(margin), gridCellSide)
	last := cellOf(high.Add(margin), gridCellSide)
	return func(yield func(cell) bool) {
		for x := first.x; x <= last.x; x++ {
			for z := first.z; z <= last.z; z++ {
				if !yield(cell{x: x, z: z}) {
					return
				}
			}
		}
	}
}

// add files a thing under every cell within a reach of the box around some points.
func (g grid[T]) add(thing T, reach float32, points ...vec) {
	for c := range cellsAround(points, reach) {
		g[c] = append(g[c], thing)
	}
}

// around is like near, for the whole box around some points. It lists each thing once.
func (g grid[T]) around(points []vec) []T {
	var found []T
	seen := map[T]bool{}
	for c := range cellsAround(points, 0) {
		for _, thing := range g[c] {
			if !seen[thing] {
				seen[thing] = true
				found = append(found, thing)
			}
		}
	}
	return found
}

// near returns everything that has the point within its reach, and perhaps more.
func (g grid[T]) near(at vec) []T { return g[cellOf(at, gridCellSide)] }

func (c cell) moved(east, south int) cell { return cell{x: c.x + east, z: c.z + south} }

func (c cell) neighbours() [4]cell {
	return [4]cell{c.moved(-1, 0), c.moved(1, 0), c.moved(0, -1), c.moved(0, 1)}
}
