package life

import (
	"math"

	"stiny/scene/city"
	"stiny/scene/mesh"
)

// cell is a square of the plan, counted east and south from the origin.
type cell struct {
	x, z int
}

func cellOf(at vec, side float32) cell {
	return cell{x: int(math.Floor(float64(at.X() / side))), z: int(math.Floor(float64(at.Z() / side)))}
}

// obstacle is all that lies within a radius of a segment, on the plan.
type obstacle struct {
	from, to vec
	radius   float32
	onBridge bool
}

// obstacleOf takes in the boughs of a tree, if nobody could walk under them.
func obstacleOf(prop city.Prop) obstacle {
	const headroom, thickestHedge = 1.5, 0.7
	radius := prop.Radius
	if prop.Kind == city.FenceProp {
		radius = thickestHedge / 2
	}
	if prop.CrownBase < headroom {
		radius = max(radius, prop.CrownRadius)
	}
	return obstacle{from: prop.At, to: prop.At, radius: radius}
}

// obstacles finds what is in the way within a box on the plan.
type obstacles struct {
	low, high vec
	cells     map[cell][]obstacle
}

const (
	obstacleCellSide = 8
	// widestBody is the largest radius that can be asked about.
	widestBody = 1.5
)

func newObstacles(low, high vec) *obstacles {
	return &obstacles{low: low, high: high, cells: map[cell][]obstacle{}}
}

func (o *obstacles) add(added obstacle) {
	added.from = level(added.from)
	added.to = level(added.to)
	reach := added.radius + widestBody
	west := max(min(added.from.X(), added.to.X())-reach, o.low.X())
	east := min(max(added.from.X(), added.to.X())+reach, o.high.X())
	north := max(min(added.from.Z(), added.to.Z())-reach, o.low.Z())
	south := min(max(added.from.Z(), added.to.Z())+reach, o.high.Z())
	if west > east || north > south {
		return
	}
	first := cellOf(vec{west, 0, north}, obstacleCellSide)
	last := cellOf(vec{east, 0, south}, obstacleCellSide)
	for x := first.x; x <= last.x; x++ {
		for z := first.z; z <= last.z; z++ {
			c := cell{x: x, z: z}
			o.cells[c] = append(o.cells[c], added)
		}
	}
}

func (o *obstacles) addLine(points []vec, radius float32, onBridge bool) {
	for i := 1; i < len(points); i++ {
		o.add(obstacle{from: points[i-1], to: points[i], radius: radius, onBridge: onBridge})
	}
}

// covers reports whether a whole disc is within the box.
func (o *obstacles) covers(at vec, radius float32) bool {
	return at.X()-radius > o.low.X() && at.X()+radius < o.high.X() && at.Z()-radius > o.low.Z() && at.Z()+radius < o.high.Z()
}

// hasRoom reports whether an upright body can be at a point of a floor. High on a bridge, it passes over what is on the ground.
func (t *Town) hasRoom(o *obstacles, at vec, radius float32) bool {
	const highAbove, chest = 3.5, 1.3
	if !o.covers(at, radius) {
		return false
	}
	isAloft := at.Y()-t.land.Height(at) > highAbove
	for _, near := range o.cells[cellOf(at, obstacleCellSide)] {
		if (near.onBridge || !isAloft) && gapToSegment(level(at), near.from, near.to) < near.radius+radius {
			return false
		}
	}
	for _, aside := range [...]vec{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
		if t.skyline.Contains(mesh.Raised(at.Add(aside.Mul(1.5*radius)), chest)) {
			return false
		}
	}
	return true
}
