package chart

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

func TestADashedLineHasGapsAndASolidOneHasNone(t *testing.T) {
	level := func(y float32) []mgl32.Vec2 { return []mgl32.Vec2{{0, y}, {60, y}} }
	white := mesh.RGB(0xffffff)
	lines := []Series{{Points: level(5), Ink: white, Width: 2}, {Points: level(15), Ink: white, Width: 2, Dashed: true}}
	plot := Plot(image.Pt(60, 30), lines)
	inked := func(y int) (count int) {
		for x := range 60 {
			if plot.RGBAAt(x, y).A > 200 {
				count++
			}
		}
		return count
	}
	if inked(5) != 60 || inked(15) != 30 || inked(25) != 0 {
		t.Errorf("the rows have %d, %d and %d pixels of ink", inked(5), inked(15), inked(25))
	}
}

func TestLabelsAreSpreadInOrderWithinTheirBounds(t *testing.T) {
	if got := Spread([]float32{100, 21, 20, 98, -5}, 10, 0, 100); !slices.Equal(got, []float32{100, 30, 20, 90, 0}) {
		t.Errorf("they are at %v", got)
	}
}
