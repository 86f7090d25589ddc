package works

import (
	"stiny/scene/terrain"
)

// walkersRoom is how near to the middle of a route a face may come.
const walkersRoom = 0.45

// hasRoom reports whether a wall of a height could stand at a point without barring a route or a road.
func (b builder) hasRoom(at vec, height float32) bool {
	const besideRoute = 0.75
	obstacle := terrain.Obstacle{At: at, Radius: besideRoute, Bottom: at.Y(), Top: at.Y() + height}
	if b.land.IsInTheWay(obstacle) {
		return false
	}
	obstacle.Radius = 0
	obstacle.SparesRoads = true
	return !b.land.IsInTheWay(obstacle)
}

// hasRoomAtEdge is for a railing where a road is wider than its quay or its bridge. It keeps clear only of the middle of the road, and
// needs a drop beyond it.
func (b builder) hasRoomAtEdge(at, outward vec) bool {
	const besideRoute, beyondEdge, leastDrop = 0.4, 0.6, 0.5
	if at.Y()-b.land.Floor(at.Add(outward.Mul(beyondEdge))).Y() < leastDrop {
		return false
	}
	return !b.land.IsInTheWay(terrain.Obstacle{At: at, Radius: besideRoute, Bottom: at.Y(), Top: at.Y() + railingHeight})
}

// barsARoute reports whether someone would walk into something of a height that stands on a side.
func (b builder) barsARoute(along side, height float32) bool {
	const pieceLength = 0.4
	for piece := range along.pieces(pieceLength) {
		bottom := min(piece.From.Y(), piece.To.Y())
		top := max(piece.From.Y(), piece.To.Y()) + height
		if b.land.IsInTheWay(terrain.Obstacle{At: piece.middle(), Radius: walkersRoom, Bottom: bottom, Top: top}) {
			return true
		}
	}
	return false
}
