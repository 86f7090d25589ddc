package mesh

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// strip is the space between two values of X.
func strip(west, east float32) Convex {
	return Convex{
		{At: mgl32.Vec3{west, 0, 0}, Normal: mgl32.Vec3{-1, 0, 0}},
		{At: mgl32.Vec3{east, 0, 0}, Normal: mgl32.Vec3{1, 0, 0}},
	}
}

func TestCuttingKeepsTheRightAreaAndItsUV(t *testing.T) {
	var square Mesh
	square.Polygon(Paint{}, []mgl32.Vec3{{0, 0, 10}, {10, 0, 10}, {10, 0, 0}, {0, 0, 0}})
	underSquare := Convex{{Normal: Up}}
	for name, test := range map[string]struct {
		mesh *Mesh
		area float32
	}{
		"inside":                 {mesh: square.Inside(strip(2, 5)), area: 30},
		"inside a grown space":   {mesh: square.Inside(strip(2, 5).Grown(1)), area: 50},
		"outside":                {mesh: square.Outside([]Convex{strip(2, 5)}), area: 70},
		"outside two overlaps":   {mesh: square.Outside([]Convex{strip(2, 5), strip(4, 7)}), area: 50},
		"outside what it misses": {mesh: square.Outside([]Convex{strip(10, 12)}), area: 100},
		"outside what it bounds": {mesh: square.Outside([]Convex{underSquare}), area: 100},
	} {
		var area float32
		for f := range test.mesh.faces() {
			area += Area([]mgl32.Vec3{f[0].Position, f[1].Position, f[2].Position})
		}
		if mgl32.Abs(area-test.area) > 0.001 {
			t.Errorf("%s: the area is %v, not %v", name, area, test.area)
		}
		for _, v := range test.mesh.Vertices {
			if v.UV.Sub(mgl32.Vec2{v.Position.X(), v.Position.Z()}).Len() > 0.001 {
				t.Errorf("%s: the UV has slipped at %+v", name, v)
			}
		}
	}
}
