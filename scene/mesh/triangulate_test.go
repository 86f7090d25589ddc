package mesh_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// star is a simple anticlockwise ring whose corners lie between two radii.
func star(dice *rand.Rand, centre mgl32.Vec3, inner, outer float32) []mgl32.Vec3 {
	ring := make([]mgl32.Vec3, 8+dice.IntN(20))
	for i := range ring {
		outward := mesh.Bearing(-2 * math.Pi * float32(i) / float32(len(ring)))
		radius := inner + (outer-inner)*dice.Float32()
		ring[i] = centre.Add(outward.Mul(radius))
	}
	return ring
}

func TestTrianglesCoverAPolygonAndLeaveItsHolesOpen(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	holeCentres := []mgl32.Vec3{{-12, 0, 0}, {12, 0, 1}, {0, 0, 15}}
	for trial := range 500 {
		rings := [][]mgl32.Vec3{star(dice, mgl32.Vec3{}, 30, 60)}
		want := mesh.Area(rings[0])
		holes := trial % (len(holeCentres) + 1)
		for _, centre := range holeCentres[:holes] {
			hole := star(dice, centre, 2, 8)
			want -= mesh.Area(hole)
			slices.Reverse(hole)
			rings = append(rings, hole)
		}
		var got float32
		points, indices := mesh.Triangulate(rings)
		for corners := range slices.Chunk(indices, 3) {
			triangle := []mgl32.Vec3{points[corners[0]], points[corners[1]], points[corners[2]]}
			got += mgl32.Abs(mesh.Area(triangle))
		}
		if mgl32.Abs(got-want) > want/1e4 {
			t.Fatalf("trial %d: triangles cover %g of %g", trial, got, want)
		}
	}
}
