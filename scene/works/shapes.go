package works

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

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
	rightTop, leftTop := right.raised(w.top), left.raised(w.top)
	m.Face(w.topPaint, rightTop.From, rightTop.To, leftTop.From, leftTop.To)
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
		corners[2-i] = terrain.Corner{Position: mesh.Raised(corner.Position, rise), Normal: corner.Normal.Mul(-1)}
	}
	for i, corner := range corners {
		edge := side{From: corner.Position, To: corners[(i+1)%3].Position}
		if b.barsARoute(edge, 0) {
			return
		}
	}
	addTriangle(b.solidAt(nearby, corners[0].Position), soffit, corners)
}

// addWallFace is addUpright, with a gap wherever someone would walk into it.
func (b builder) addWallFace(ranges render.Range, paint mesh.Paint, bottom, top side) {
	const highestKerb = 0.2
	shareOf := func(at vec) float32 { return mesh.LevelDistance(at, bottom.From) / bottom.length() }
	isFree := func(at vec) bool {
		obstacle := terrain.Obstacle{At: at, Radius: walkersRoom, Bottom: at.Y(), Top: top.at(shareOf(at)).Y() - highestKerb}
		return !b.land.IsInTheWay(obstacle)
	}
	for part := range bottom.partsWhere(isFree) {
		addUpright(b.solidAt(ranges, part.From), paint, part, top.part(shareOf(part.From), shareOf(part.To)))
	}
}
