package city

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// hullsAfloat returns the outline of each model that stands on water and is at least as long as a boat.
func hullsAfloat(c *City) []rectangle {
	var hulls []rectangle
	for _, placed := range c.World.Copies {
		if len(placed.Model.Forms) != 2 || !c.Land.IsWater(placed.Place.Col(3).Vec3()) {
			continue
		}
		var points []vec
		for _, v := range placed.Solid(&placed.Model.Forms[0]).Vertices {
			points = append(points, onPlan(v.Position))
		}
		hulls = append(hulls, rectangleAlong(points, placed.Place.Col(2).Vec3().Normalize()))
	}
	return hulls
}

func TestBoatsLieApartOnTheWaterAndOnlyWhereTheMapHasBerths(t *testing.T) {
	basin := block(-80, -120, 80, -20).Outline
	pontoon := []vec{{0, 0, -20}, {0, 0, -80}}
	for name, test := range map[string]struct {
		front         district.Waterfront
		fewest, most  int
		longestAtMost float32
	}{
		"plain water": {},
		"a pontoon": {
			front:  district.Waterfront{Pontoons: [][]district.Point{pointsOf(pontoon)}},
			fewest: 15, most: 50, longestAtMost: 9,
		},
		"a mooring": {
			front:  district.Waterfront{Moorings: [][]district.Point{pointsOf([]vec{{-20, 0, -20}, {20, 0, -20}})}},
			fewest: 5, most: 25, longestAtMost: 9,
		},
		"a marina": {
			front:  district.Waterfront{Marinas: []district.Polygon{basin}, Pontoons: [][]district.Point{pointsOf(pontoon)}},
			fewest: 50, most: 200, longestAtMost: 55,
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := Build(streetDistrict(t, func(plan *district.Plan) {
				plan.Grounds = append(plan.Grounds, district.Ground{Cover: district.Water, Outline: basin})
				plan.Waterfront = test.front
			}, []vec{{-150, 0, 0}, {150, 0, 0}}), nil)
			hulls := hullsAfloat(c)
			if len(hulls) < test.fewest || len(hulls) > test.most {
				t.Errorf("there are %d boats", len(hulls))
			}
			for i, hull := range hulls {
				if 2*hull.halfLength > 1.05*test.longestAtMost {
					t.Errorf("%+v is too long", hull)
				}
				checkHullIsClear(t, c, hull, hulls[:i])
				crossesPontoon := mgl32.Abs(hull.centre.X()) < hull.reachToward(vec{1, 0, 0}) && hull.centre.Z() > pontoon[1].Z()
				if crossesPontoon && test.front.Pontoons != nil {
					t.Errorf("%+v lies across the pontoon", hull)
				}
			}
		})
	}
}

func checkHullIsClear(t *testing.T, c *City, hull rectangle, others []rectangle) {
	const touching = 0.3
	hull = hull.grown(-touching)
	for _, corner := range hull.ring() {
		if !c.Land.IsWater(corner) {
			t.Errorf("%+v is aground at %v", hull, mesh.PointOf(corner))
		}
	}
	for _, other := range others {
		if hull.overlaps(other) {
			t.Errorf("%+v lies in %+v", hull, other)
		}
	}
}
