package works

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// side is a straight line that may slope.
type side terrain.Side

func atHeight(at vec, height float32) vec { return vec{at.X(), height, at.Z()} }

func raised(at vec, rise float32) vec { return atHeight(at, at.Y()+rise) }

func (s side) at(share float32) vec { return s.From.Add(s.To.Sub(s.From).Mul(share)) }
func (s side) middle() vec          { return s.at(0.5) }
func (s side) reversed() side       { return side{From: s.To, To: s.From} }
func (s side) moved(by vec) side    { return side{From: s.From.Add(by), To: s.To.Add(by)} }

func (s side) raised(rise float32) side { return s.moved(mesh.Up.Mul(rise)) }

// length, ahead and right are level.
func (s side) length() float32 { return atHeight(s.To.Sub(s.From), 0).Len() }
func (s side) ahead() vec      { return atHeight(s.To.Sub(s.From), 0).Normalize() }
func (s side) right() vec      { return s.ahead().Cross(mesh.Up) }

// withHeights returns the side with each end at a height that is found for it.
func (s side) withHeights(heightAt func(vec) float32) side {
	return side{From: atHeight(s.From, heightAt(s.From)), To: atHeight(s.To, heightAt(s.To))}
}

func (s side) part(from, to float32) side { return side{From: s.at(from), To: s.at(to)} }

// pieces yields even parts of at most a length.
func (s side) pieces(longest float32) iter.Seq[side] {
	return func(yield func(side) bool) {
		count := float32(math.Ceil(float64(s.length() / longest)))
		for i := float32(0); i < count; i++ {
			if !yield(s.part(i/count, (i+1)/count)) {
				return
			}
		}
	}
}

// partsWhere yields the longest parts whose pieces, of half a metre, all pass a test at their middles.
func (s side) partsWhere(passes func(vec) bool) iter.Seq[side] {
	const pieceLength = 0.5
	return func(yield func(side) bool) {
		var run *side
		for piece := range s.pieces(pieceLength) {
			switch {
			case !passes(piece.middle()):
				if run != nil && !yield(*run) {
					return
				}
				run = nil
			case run == nil:
				run = &piece
			default:
				run.To = piece.To
			}
		}
		if run != nil {
			yield(*run)
		}
	}
}

// addUpright adds the face between two sides, one above the other. It is seen from their right.
func addUpright(m *mesh.Mesh, paint mesh.Paint, bottom, top side) {
	corners := [4]vec{bottom.From, bottom.To, top.To, top.From}
	m.Quad(paint, corners, bottom.right(), mgl32.Vec2{}, mgl32.Vec2{})
}

// wall is a slab that follows a side. Left and right are how far its faces are from that, and bottom and top how far above it.
type wall struct {
	left, right, bottom, top float32
	paint, topPaint          mesh.Paint
}

func (w wall) addTo(m *mesh.Mesh, along side) {
	// Walls overlap a little, so that no crack opens where they turn.
	const overlap = 0.04
	along.From = along.From.Sub(along.ahead().Mul(overlap))
	along.To = along.To.Add(along.ahead().Mul(overlap))
	right := along.moved(along.right().Mul(w.right))
	left := along.moved(along.right().Mul(-w.left)).reversed()
	for _, face := range []side{right, {From: right.To, To: left.From}, left, {From: left.To, To: right.From}} {
		addUpright(m, w.paint, face.raised(w.bottom), face.raised(w.top))
	}
	m.Face(w.topPaint, raised(right.From, w.top), raised(right.To, w.top), raised(left.From, w.top), raised(left.To, w.top))
}

const railingHeight = 1.05

// addRailing stands iron bars with a handrail on a side.
func (b builder) addRailing(along side) {
	const barSpacing, railRadius = 0.14, 0.03
	top := along.raised(railingHeight)
	corners := [4]vec{along.From, along.To, top.To, top.From}
	bars := mgl32.Vec2{max(along.length()/barSpacing, 1), 1}
	b.city.MeshAt(render.Fence, render.Near, along.From).Quad(railing, corners, along.right(), mgl32.Vec2{}, bars)
	b.solidAt(nearby, along.From).Rod(iron, top.From, top.To, 4, railRadius, railRadius)
}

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

func addTriangle(m *mesh.Mesh, paint mesh.Paint, corners [3]terrain.Corner) {
	var indices [3]uint32
	for i, corner := range corners {
		indices[i] = m.Add(corner.Position, corner.Normal, mgl32.Vec2{}, paint)
	}
	m.Join(indices[:]...)
}

// addUnderside adds a copy of a floor's triangle that faces down, unless someone would walk into it.
func (b builder) addUnderside(floor [3]terrain.Corner, rise float32) {
	var corners [3]terrain.Corner
	for i, corner := range floor {
		corners[2-i] = terrain.Corner{Position: raised(corner.Position, rise), Normal: corner.Normal.Mul(-1)}
	}
	for i, corner := range corners {
		edge := side{From: corner.Position, To: corners[(i+1)%3].Position}
		if b.barsARoute(edge, 0) {
			return
		}
	}
	addTriangle(b.solidAt(nearby, corners[0].Position), soffit, corners)
}

// barsARoute reports whether someone would walk into something of a height that stands on a side.
func (b builder) barsARoute(along side, height float32) bool {
	const pieceLength, besideRoute = 0.4, 0.45
	for piece := range along.pieces(pieceLength) {
		bottom := min(piece.From.Y(), piece.To.Y())
		top := max(piece.From.Y(), piece.To.Y()) + height
		if b.land.IsInTheWay(terrain.Obstacle{At: piece.middle(), Radius: besideRoute, Bottom: bottom, Top: top}) {
			return true
		}
	}
	return false
}

// addWallFace is addUpright, with a gap wherever someone would walk into it.
func (b builder) addWallFace(ranges render.Range, paint mesh.Paint, bottom, top side) {
	const besideRoute, highestKerb = 0.45, 0.2
	shareOf := func(at vec) float32 { return side{From: bottom.From, To: at}.length() / bottom.length() }
	isFree := func(at vec) bool {
		obstacle := terrain.Obstacle{At: at, Radius: besideRoute, Bottom: at.Y(), Top: top.at(shareOf(at)).Y() - highestKerb}
		return !b.land.IsInTheWay(obstacle)
	}
	for part := range bottom.partsWhere(isFree) {
		addUpright(b.solidAt(ranges, part.From), paint, part, top.part(shareOf(part.From), shareOf(part.To)))
	}
}

// path is a line that may slope, measured on the level from its beginning.
type path []vec

func (p path) sides() iter.Seq[side] {
	return func(yield func(side) bool) {
		for i := 1; i < len(p); i++ {
			if !yield(side{From: p[i-1], To: p[i]}) {
				return
			}
		}
	}
}

func (p path) length() (total float32) {
	for s := range p.sides() {
		total += s.length()
	}
	return total
}

// at returns the point at a distance, and the level direction to its right. The direction turns smoothly at a bend.
func (p path) at(distance float32) (at, right vec) {
	const smoothing = 2
	chord := side{From: p.point(distance - smoothing), To: p.point(distance + smoothing)}
	if chord.length() == 0 {
		chord = side{From: p[0], To: p[1]}
	}
	return p.point(distance), chord.right()
}

func (p path) point(distance float32) vec {
	for s := range p.sides() {
		if distance <= s.length() {
			return s.at(max(distance, 0) / s.length())
		}
		distance -= s.length()
	}
	return p[len(p)-1]
}
