package city

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

func TestAnArtworkIsAStatueOverAPierOnlyAtTheSideOfABridge(t *testing.T) {
	d := streetDistrict(t, func(plan *district.Plan) {
		plan.Grounds = append(plan.Grounds, district.Ground{Cover: district.Water, Outline: block(-50, -800, 50, 800).Outline})
		plan.Roads[1].Class, plan.Roads[1].Bridge, plan.Roads[1].Level = district.Mall, true, 1
		plan.Edges[1].Level = 1
		for _, at := range pointsOf([]vec{{-2, 0, 4}, {-1, 0, 5}, {100, 0, 30}}) {
			plan.Sights = append(plan.Sights, district.Sight{At: at, Kind: district.Artwork})
		}
	}, []vec{{-150, 0, 0}, {-60, 0, 0}}, []vec{{-60, 0, 0}, {60, 0, 0}}, []vec{{60, 0, 0}, {150, 0, 0}})
	c := checkCity(t, d)
	isOther := func(placed render.Copy) bool { return !slices.Contains(statueGroups(), placed.Model) }
	statues := slices.DeleteFunc(slices.Clone(c.World.Copies), isOther)
	if len(statues) != 1 {
		t.Fatalf("there are %d statues", len(statues))
	}
	foot := statues[0].Place.Col(3).Vec3()
	if deck := c.Land.Top(vec{-2, 0, 0}); mgl32.Abs(foot.Y()-deck) > 0.1 || mgl32.Abs(foot.X()+2) > 0.1 || foot.Z() < 2 {
		t.Errorf("it stands at %v, by a deck at %v", foot, deck)
	}
	overWater := vec{-2, c.Land.Surface(foot) + 0.2, 20}
	if seen := lookAround(c, overWater, vec{0, 0, -20})[0]; seen.surface != render.Solid {
		t.Error("there is no pier under it")
	}
}

func TestAQuayHasNoGapWhereAWideRoadRunsAtItsEdge(t *testing.T) {
	d := streetDistrict(t, func(plan *district.Plan) {
		plan.Grounds = append(plan.Grounds, district.Ground{Cover: district.Water, Outline: block(-100, -120, 100, -1).Outline})
		plan.Roads[0].Class = district.Mall
	}, []vec{{0, 0, 60}, {0, 0, 0}})
	c := checkCity(t, d)
	var railed, open float32
	for shore := range c.Land.Shores() {
		edge := segment{from: shore.From, to: shore.To}
		if onPlan(edge.middle()).Len() > 5 || edge.length() < 0.5 {
			continue
		}
		handrail := mesh.Raised(edge.middle(), 1.15).Add(edge.right().Mul(0.3))
		if lookAround(c, handrail, edge.right().Mul(-1))[0].surface == render.Solid {
			railed += edge.length()
		} else {
			open += edge.length()
		}
	}
	if railed == 0 || open > 0 {
		t.Errorf("%v m has a railing, and %v m has none", railed, open)
	}
}

func TestLandmarksStandApartAndAGateKeepsOffTheRoad(t *testing.T) {
	c := hillside(t, 0.02, 0, func(*district.Plan) {})
	gate, besideRoad := c.RoadsideGates["start"]
	toPillar := rightOf(mesh.Bearing(gate.Bearing)).Mul(actor.GateHalfWidth)
	if !besideRoad || c.Grounds.At(gate.At.Add(toPillar)) == Carriageway || c.Grounds.At(gate.At.Sub(toPillar)) == Carriageway {
		t.Errorf("the gate is %+v", gate)
	}
	shrine := c.Roadsides["start"]
	memorial, standsApart := c.Memorials["start"]
	if !standsApart || min(memorial.Sub(shrine).Len(), memorial.Sub(gate.At).Len(), shrine.Sub(gate.At).Len()) < 2.5 {
		t.Errorf("the shrine is at %v, the memorial at %v and the gate at %v", shrine, memorial, gate.At)
	}
}

func TestTwoBuildingsOnOneFootprintHaveNoWallInOnePlane(t *testing.T) {
	c := hillside(t, 0, 0, withBuildings(block(-10, -30, 10, -12), block(-10, -30, 2, -12)))
	ray := segment{from: vec{-4, 4, -10}, to: vec{-4, 4, -14}}
	hits := drawnAround(c.World, []segment{{from: onPlan(ray.from), to: onPlan(ray.to)}}).cast(ray)
	hits = slices.DeleteFunc(hits, func(h hit) bool { return h.surface != render.Wall })
	// A triangle is met once in each cell of the index.
	hits = slices.Compact(hits)
	if len(hits) != 2 || hits[0].at.Sub(hits[1].at).Len() < 0.04 {
		t.Errorf("the walls are %+v", hits)
	}
}

func TestOneBoundaryPartsTwoGardens(t *testing.T) {
	west, east := block(-22, -26, -10, -16), block(10, -26, 22, -16)
	west.Levels, east.Levels = 2, 2
	c := hillside(t, 0, 0, func(plan *district.Plan) {
		plan.Grounds = []district.Ground{{Cover: district.Lawn, Outline: block(-60, -60, 60, 0).Outline}}
		plan.Buildings = []district.Building{west, east}
	})
	ray := segment{from: vec{-7, 1, -21}, to: vec{7, 1, -21}}
	hits := drawnAround(c.World, []segment{{from: onPlan(ray.from), to: onPlan(ray.to)}}).cast(ray)
	hits = slices.DeleteFunc(hits, func(h hit) bool { return !h.isFront })
	if len(hits) != 1 || mgl32.Abs(hits[0].at.X()) > 0.6 {
		t.Errorf("between the villas there is %+v", hits)
	}
}

func TestAMountainBeyondTheSceneryHasItsHeight(t *testing.T) {
	const summit = 600
	c := hillside(t, 0, 0, func(plan *district.Plan) {
		altitudeAt := func(p district.Point) district.Length {
			fromSummit := p.Distance(district.Point{Y: 3000 * district.Metre})
			return 2000*district.Metre + max(summit*district.Metre-fromSummit/2, 0)
		}
		plan.Heights.Beyond = district.SampleHeights(district.Rect{}.Grow(district.Horizon), 100*district.Metre, altitudeAt)
	})
	var highest vec
	for _, layer := range c.World.Layers {
		for _, tile := range layer.Tiles {
			for _, v := range tile.Mesh.Vertices {
				if v.Position.Y() > highest.Y() {
					highest = v.Position
				}
			}
		}
	}
	if highest.Sub(vec{0, summit, -3000}).Len() > 1 {
		t.Errorf("the highest point is %v", highest)
	}
}
