package city

import (
	"slices"
	"testing"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// streetDistrict has footways along some lines, which must meet at their points. An edit may add to its plan.
func streetDistrict(t *testing.T, edit func(*district.Plan), lines ...[]vec) *district.District {
	t.Helper()
	plan := district.Plan{Name: "test", Title: "Test", Origin: district.LatLon{Lat: 50}, Area: district.Rect{}.Grow(200 * district.Metre)}
	nodeAt := func(at vec) district.NodeID {
		if !slices.Contains(plan.Nodes, mesh.PointOf(at)) {
			plan.Nodes = append(plan.Nodes, mesh.PointOf(at))
		}
		return district.NodeID(slices.Index(plan.Nodes, mesh.PointOf(at)))
	}
	for _, line := range lines {
		road := district.Road{Class: district.Footway, Line: pointsOf(line)}
		plan.Roads = append(plan.Roads, road)
		for s := range segmentsOf(line) {
			plan.Edges = append(plan.Edges, district.Edge{A: nodeAt(s.from), B: nodeAt(s.to)})
		}
	}
	plan.Places = []district.Place{{ID: "start", Name: "Start", Roles: []district.Role{district.Cache, district.Exit, district.Memorial}}}
	// A pitch all round saves the time of planting trees.
	plan.Grounds = []district.Ground{{Cover: district.Pitch, Outline: block(-900, -900, 900, 900).Outline}}
	plan.Starts = []district.Start{{}}
	if edit != nil {
		edit(&plan)
	}
	d, err := district.New(plan)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func pointsOf(line []vec) []district.Point {
	var points []district.Point
	for _, at := range line {
		points = append(points, mesh.PointOf(at))
	}
	return points
}

// block is a building between two corners, in metres east and south.
func block(west, north, east, south float32) district.Building {
	ring := pointsOf([]vec{{west, 0, south}, {east, 0, south}, {east, 0, north}, {west, 0, north}})
	return district.Building{Outline: district.Polygon{ring}, Levels: 3}
}

func withBuildings(buildings ...district.Building) func(*district.Plan) {
	return func(plan *district.Plan) { plan.Buildings = buildings }
}

// lookAround returns what is met first from a point, in each of some directions. A direction with nothing in it has no surface.
func lookAround(c *City, eye vec, directions ...vec) []hit {
	var plans []segment
	for _, direction := range directions {
		plans = append(plans, segment{from: onPlan(eye), to: onPlan(eye.Add(direction))})
	}
	index := drawnAround(c.World, plans)
	seen := make([]hit, len(directions))
	for i, direction := range directions {
		hits := index.cast(segment{from: eye, to: eye.Add(direction)})
		if first := slices.IndexFunc(hits, func(h hit) bool { return h.isFront }); first >= 0 {
			seen[i] = hits[first]
		}
	}
	return seen
}

func TestAPassageIsOpenAlongTheWayAndClosedAround(t *testing.T) {
	house := block(-10, -10, 10, 10)
	shed := house
	shed.Use = district.Garage
	whole, west, east := house, block(-10, -10, 0, 10), block(0, -10, 10, 10)
	whole.InParts, west.Part, east.Part = true, true, true
	straight := []vec{{-30, 0, 0}, {0, 0, 0}, {30, 0, 0}}
	for name, test := range map[string]struct {
		buildings []district.Building
		lines     [][]vec
	}{
		"straight":   {buildings: []district.Building{house}, lines: [][]vec{straight}},
		"low roof":   {buildings: []district.Building{shed}, lines: [][]vec{straight}},
		"parts":      {buildings: []district.Building{whole, west, east}, lines: [][]vec{straight}},
		"two houses": {buildings: []district.Building{block(-10, -10, 3, 10), block(3, -10, 10, 10)}, lines: [][]vec{straight}},
		"bend":       {buildings: []district.Building{house}, lines: [][]vec{{{-30, 0, -9}, {0, 0, 0}, {5, 0, 30}}}},
		"branch":     {buildings: []district.Building{house}, lines: [][]vec{straight, {{0, 0, 0}, {20, 0, 30}}}},
		"dead end":   {buildings: []district.Building{house}, lines: [][]vec{straight[:2]}},
	} {
		t.Run(name, func(t *testing.T) {
			d := streetDistrict(t, withBuildings(test.buildings...), test.lines...)
			c := Build(d, nil)
			checkEveryRouteCanBeWalked(t, d, c)
			eye := vec{-0.2, 1.6, 0}
			checkIsEnclosed(t, c, eye)
			if c.Skyline.Contains(eye) || !c.Skyline.Contains(vec{-5, 1.6, -5}) || c.Skyline.Contains(vec{-5, 20, -5}) {
				t.Error("the skyline does not have the house around the passage")
			}
			isInside := func(lamp render.Lamp) bool {
				return depthIn(ringsOf(house.Outline), onPlan(lamp.At)) > 0 && lamp.At.Y() < 3
			}
			if !slices.ContainsFunc(c.World.Lamps, isInside) {
				t.Error("the passage has no lamp")
			}
		})
	}
}

// checkIsEnclosed looks all round, too steeply to see out of a passage's mouths.
func checkIsEnclosed(t *testing.T, c *City, eye vec) {
	var directions []vec
	for _, rise := range []float32{2.5, 10} {
		directions = append(directions, mesh.Circle(vec{0, rise, 0}, 8, 25)...)
	}
	for i, seen := range lookAround(c, eye, directions...) {
		if seen.surface != render.Solid || seen.at.Y() > 3 {
			t.Fatalf("looking along %v, there is no wall or ceiling, but %+v", directions[i], seen)
		}
	}
}

func TestARouteAlongAWallMovesItOrMakesAnArcade(t *testing.T) {
	look := func(depth float32) (ceiling, wall hit) {
		d := streetDistrict(t, withBuildings(block(-15, -20, 15, depth)), []vec{{-30, 0, 0}, {30, 0, 0}})
		c := Build(d, nil)
		checkEveryRouteCanBeWalked(t, d, c)
		seen := lookAround(c, vec{5, 1.6, 0}, vec{0, 20, 0}, vec{0, 0, -5})
		return seen[0], seen[1]
	}
	if ceiling, wall := look(0); ceiling.surface != "" || wall.surface != render.Wall || wall.at.Z() > -bodyClearance {
		t.Errorf("on the line of the wall, a walker has %+v above and %+v beside", ceiling, wall)
	}
	if ceiling, wall := look(0.9); ceiling.paint != passagePlaster || wall.paint != passagePlaster {
		t.Errorf("in an arcade, a walker has %+v above and %+v beside", ceiling, wall)
	}
}

func TestARouteThatClipsACornerIsOpen(t *testing.T) {
	for _, depth := range []float32{-0.1, 0.3, 1, 3} {
		d := streetDistrict(t, withBuildings(block(-20, -20, depth, depth)), []vec{{-30, 0, 30}, {30, 0, -30}})
		checkEveryRouteCanBeWalked(t, d, Build(d, nil))
	}
}

func TestFencesLeaveAGapForARoute(t *testing.T) {
	for kind := range styleOfFixture {
		addFence := func(plan *district.Plan) {
			plan.Fixtures = []district.Fixture{{Kind: kind, At: pointsOf([]vec{{5, 0, 20}, {5, 0, -20}})}}
		}
		d := streetDistrict(t, addFence, []vec{{-30, 0, 0}, {30, 0, 0}})
		c := Build(d, nil)
		checkEveryRouteCanBeWalked(t, d, c)
		if seen := lookAround(c, vec{6, 1, 4}, vec{-2, 0, 0}); seen[0].surface == "" {
			t.Errorf("the %s is missing beside the route", kind)
		}
	}
}
