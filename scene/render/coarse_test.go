package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestTheCoarseEarthHasFewerTrianglesOverTheSameLand(t *testing.T) {
	world := worldAround(vec{})
	earth := carpet(GroundPaint{Color: green}.Pack(), Floor{Slope: mgl32.Vec2{0.2, 0}}, 720, 72)
	world.add(Earth, earth)
	coarse := coarseEarth(world)
	wantLow, wantHigh := earth.Bounds()
	low, high := coarse.Bounds()
	if len(coarse.Indices) > len(earth.Indices)/4 || low != wantLow || high != wantHigh || coarse.Vertices[0].Color != green {
		t.Errorf("%d of %d indices, from %v to %v, in %v", len(coarse.Indices), len(earth.Indices), low, high, coarse.Vertices[0].Color)
	}
}
