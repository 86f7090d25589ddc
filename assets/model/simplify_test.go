package model_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

func TestAStripeKeepsItsAreaInALighterCopy(t *testing.T) {
	const stripeFrom, stripeTo, stripeArea = 4, 5, 9
	black := mgl32.Vec4{0, 0, 0, 1}
	plain := sheet()
	var striped model.Welder
	for corners := range slices.Chunk(plain.Indices, 3) {
		isOutside := func(i uint32) bool {
			y := plain.Vertices[i].Position.Y()
			return y < stripeFrom || y > stripeTo
		}
		color := black
		if slices.ContainsFunc(corners, isOutside) {
			color = model.White
		}
		for _, i := range corners {
			striped.Add(model.Vertex{Position: plain.Vertices[i].Position, Color: color})
		}
	}

	lighter := striped.Simplify(12)
	var area float32
	for corners := range slices.Chunk(lighter.Indices, 3) {
		a, b, c := lighter.Vertices[corners[0]], lighter.Vertices[corners[1]], lighter.Vertices[corners[2]]
		if a.Color == black {
			area += b.Position.Sub(a.Position).Cross(c.Position.Sub(a.Position)).Len() / 2
		}
	}
	if triangles := len(lighter.Indices) / 3; triangles > 12 || area != stripeArea {
		t.Errorf("the stripe has an area of %v among %d triangles, want %v among at most 12", area, triangles, stripeArea)
	}
}

func TestSparedVerticesOutlastTheOthers(t *testing.T) {
	const spared = 9
	isSpared := func(v *model.Vertex) bool {
		return mgl32.Abs(v.Position.X()-4) <= 1 && mgl32.Abs(v.Position.Y()-4) <= 1
	}
	lighter := sheet().SimplifySparing(70, isSpared)
	kept := 0
	for i := range lighter.Vertices {
		if isSpared(&lighter.Vertices[i]) {
			kept++
		}
	}
	if triangles := len(lighter.Indices) / 3; triangles > 70 || kept != spared {
		t.Errorf("%d spared vertices are left among %d triangles, want %d among at most 70", kept, triangles, spared)
	}
}
