package terrain

import (
	"math/rand/v2"
	"testing"

	"stiny/engine/district"
)

// The points are on a coarse lattice half of the time, so that many are equal, in line, or on one circle.
func TestNoPointsOrCrossingLinesTangleATriangulation(t *testing.T) {
	for seed := range uint64(40) {
		dice := rand.New(rand.NewPCG(seed, 1))
		point := func() district.Point {
			if seed%2 == 0 {
				return district.Point{X: district.Length(dice.IntN(8)) * 500, Y: district.Length(dice.IntN(8)) * 500}
			}
			return district.Point{X: district.Length(dice.IntN(4000)), Y: district.Length(dice.IntN(4000))}
		}
		mesh := newTriangulation()
		for range 12 {
			if from, to := point(), point(); from != to {
				mesh.fix(from, to)
			}
			mesh.insert(point())
		}
		var area district.Length
		for id, side := range mesh.sides {
			s := sideID(id)
			if side.twin != noSide && (mesh.sides[side.twin].twin != s || mesh.start(side.twin) != mesh.end(s)) {
				t.Fatalf("seed %d: side %d and its twin disagree", seed, s)
			}
			doubled := turn(mesh.start(s), mesh.end(s), mesh.start(s.previous()))
			if doubled <= 0 {
				t.Fatalf("seed %d: triangle %d is flat or inside out", seed, s.triangle())
			}
			area += doubled
		}
		// Each triangle was counted three times, at twice its area.
		if area != 6*4*horizon*horizon {
			t.Fatalf("seed %d: the triangles do not cover the square exactly", seed)
		}
	}
}

func TestAPointOnASideThatTwoShapesShareIsInTheRegion(t *testing.T) {
	r := newRegion(district.Rect{}.Grow(100 * district.Metre))
	r.add(district.Ring{{X: 0, Y: 0}, {X: 500, Y: 0}, {X: 500, Y: 500}, {X: 0, Y: 500}})
	r.add(district.Ring{{X: 500, Y: 0}, {X: 900, Y: 0}, {X: 900, Y: 500}, {X: 500, Y: 500}})
	if !r.contains(district.Point{X: 500, Y: 200}) || r.contains(district.Point{X: 901, Y: 200}) {
		t.Error("the shared side is outside, or the outside is inside")
	}
}
