package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// clockPeriod is after how many seconds the water is as it was. Shaders get the time within it, which a float32 holds exactly enough.
const clockPeriod = 600

const poolSide = 60

// pool is a part of a set's water that is small enough to count as level.
type pool struct {
	box
	area float32
}

// poolsOf gathers the triangles of a tile of water by where they lie.
func poolsOf(water *mesh.Mesh) []pool {
	var pools []pool
	indexAt := map[[3]int]int{}
	for i := 0; i < len(water.Indices); i += 3 {
		a := water.Vertices[water.Indices[i]].Position
		b := water.Vertices[water.Indices[i+1]].Position
		c := water.Vertices[water.Indices[i+2]].Position
		middle := a.Add(b).Add(c).Mul(1.0 / 3)
		cell := [3]int{int(middle.X() / poolSide), int(middle.Y()), int(middle.Z() / poolSide)}
		index, known := indexAt[cell]
		if !known {
			index = len(pools)
			indexAt[cell] = index
			pools = append(pools, pool{box: box{low: a, high: a}})
		}
		p := &pools[index]
		p.include(a)
		p.include(b)
		p.include(c)
		p.area += b.Sub(a).Cross(c.Sub(a)).Len() / 2
	}
	return pools
}

// waterInView is what a camera sees of a set's water, or would if nothing stood in the way.
type waterInView struct {
	seen bool
	// level is the height of the pool that looks largest. One mirror serves all water at about that height.
	level float32
	// mirrorShare fades the mirror out, from 1 to 0, as that pool gets too small or too far to show anything in it.
	mirrorShare float32
}

func (s *Set) waterIn(view tileFilter, smallestMirrored float32) waterInView {
	const fadeStart, fadeEnd = 450, 700
	var water waterInView
	var largest float32
	for i := range s.pools {
		p := &s.pools[i]
		if !view.sees(&p.box) {
			continue
		}
		distance := max(p.gapTo(view.eye).Len(), 1)
		level := (p.low.Y() + p.high.Y()) / 2
		if distance > view.farEnd || level >= view.eye.Y() {
			continue
		}
		water.seen = true
		// The sea has triangles that are mostly beyond the horizon.
		size := min(p.area, poolSide*poolSide) / (distance * distance)
		if size > largest {
			largest = size
			nearness := mgl32.Clamp((fadeEnd-distance)/(fadeEnd-fadeStart), 0, 1)
			water.level = level
			water.mirrorShare = nearness * mgl32.Clamp(size/smallestMirrored-1, 0, 1)
		}
	}
	return water
}
