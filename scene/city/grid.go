package city

import (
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
type grid[T any] map[cell][]T

// add files a thing under every cell within a reach of the box around some points.
func (g grid[T]) add(thing T, reach float32, points ...vec) {
	low, high := mesh.Bounds(points)
	margin := vec{reach, 0, reach}
	first := cellOf(low.Sub(margin), gridCellSide)
	last := cellOf(high.Add(margin), gridCellSide)
	for x := first.x; x <= last.x; x++ {
		for z := first.z; z <= last.z; z++ {
			c := cell{x: x, z: z}
			g[c] = append(g[c], thing)
		}
	}
}

// near returns everything that has the point within its reach, and perhaps more.
func (g grid[T]) near(at vec) []T { return g[cellOf(at, gridCellSide)] }
