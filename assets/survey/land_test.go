package survey

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

func (s *sketch) land() *district.Plan {
	plan := &district.Plan{Area: sketchArea}
	fillPlan(plan, s.read(), sketchProjection)
	return plan
}

// addBox runs anticlockwise.
func (s *sketch) addBox(tags string, low, high xy) {
	s.addWay(tags, low, xy{high[0], low[1]}, high, xy{low[0], high[1]}, low)
}

func (s *sketch) addTaggedNode(at xy, key, value string) {
	fmt.Fprintf(&s.xml, "<node id='%d' lat='%f' lon='%f'><tag k='%s' v='%s'/></node>",
		1+s.xml.Len(), at.degrees().Lat(), at.degrees().Lon(), key, value)
}

func (at xy) degrees() orb.Point { return orb.Point{float64(at[0]) / 1e4, float64(at[1]) / 1e4} }

func (at xy) point() district.Point { return sketchProjection.point(at.degrees()) }

func isWalked(plan *district.Plan, street string) bool {
	return slices.ContainsFunc(plan.Edges, func(edge district.Edge) bool { return edge.Street == street })
}

func TestTagsAndSurroundingsGiveTheLevel(t *testing.T) {
	house := func(s *sketch) { s.addBox("building=yes", xy{0, -1}, xy{4, 1}) }
	crossing := func(tags string) func(*sketch) { return func(s *sketch) { s.addWay(tags, xy{1, -5}, xy{1, 5}) } }
	for _, c := range []struct {
		tags    string
		length  int
		nearby  func(*sketch)
		level   district.Level
		passage bool
	}{
		{tags: "bridge=yes", length: 4, level: 1},
		{tags: "bridge=viaduct layer=3", length: 4, nearby: house, level: 3},
		{tags: "bridge=yes layer=300", length: 4, level: 5},
		{tags: "bridge=no layer=1", length: 4},
		{tags: "tunnel=yes", length: 4, level: -1},
		{tags: "tunnel=yes", length: 2},
		{tags: "tunnel=yes", length: 2, nearby: crossing("highway=primary"), level: -1},
		{tags: "tunnel=yes layer=-1", length: 4, nearby: crossing("highway=primary bridge=yes")},
		{tags: "tunnel=yes", length: 4, nearby: house, passage: true},
		{tags: "tunnel=yes layer=-1", length: 4, nearby: house, passage: true},
		{tags: "tunnel=yes layer=-2", length: 4, nearby: house, level: -2},
		{tags: "tunnel=yes", length: 20, nearby: house, level: -1},
		{tags: "layer=-1", length: 20, nearby: house, level: -1},
		{tags: "layer=-1", length: 20},
		{tags: "tunnel=building_passage layer=-1", length: 20, nearby: house, passage: true},
		{tags: "covered=yes", length: 4, nearby: house, passage: true},
		{tags: "covered=yes", length: 4},
		{length: 4, nearby: house, passage: true},
		{length: 4, nearby: func(s *sketch) { s.addBox("building=roof", xy{0, -1}, xy{4, 1}) }},
	} {
		var town sketch
		town.addWay("highway=residential", xy{-20, 0}, xy{0, 0})
		town.addWay("highway=footway name=Tried "+c.tags, xy{0, 0}, xy{c.length, 0})
		town.addWay("highway=residential", xy{c.length, 0}, xy{30, 0})
		if c.nearby != nil {
			c.nearby(&town)
		}
		plan := town.land()
		road := plan.Roads[slices.IndexFunc(plan.Roads, func(road district.Road) bool { return road.Name == "Tried" })]
		edge := plan.Edges[slices.IndexFunc(plan.Edges, func(edge district.Edge) bool { return edge.Street == "Tried" })]
		roadIsRight := road.Level == c.level && road.Bridge == (c.level > 0) && road.Passage == c.passage
		if !roadIsRight || edge.Level != c.level || edge.Passage != c.passage {
			t.Errorf("%q, %d long: %+v and %+v", c.tags, c.length, road, edge)
		}
	}
}

func TestALongTunnelInShortPiecesUnderHousesIsNoPassage(t *testing.T) {
	var town sketch
	for east := -20; east < 20; east += 2 {
		town.addWay("highway=primary tunnel=yes", xy{east, 0}, xy{east + 2, 0})
	}
	town.addBox("building=yes", xy{-20, -1}, xy{20, 1})
	for _, road := range town.land().Roads {
		if road.Level != -1 {
			t.Fatalf("%+v", road)
		}
	}
}

func TestStepsJoinABridgeButALiftOrACorridorDoesNot(t *testing.T) {
	for access, want := range map[string]bool{"highway=steps": true, "highway=steps indoor=yes foot=yes": false, "lift": false} {
		var town sketch
		town.addWay("highway=primary bridge=yes", xy{-30, 0}, xy{0, 0}, xy{30, 0})
		town.addWay("highway=footway name=Quay", xy{2, -10}, xy{2, 2}, xy{2, 10})
		if access == "lift" {
			town.addTaggedNode(xy{0, 0}, "highway", "elevator")
			access = "highway=footway"
		}
		town.addWay(access, xy{0, 0}, xy{2, 2})
		plan := town.land()
		hasSteps := slices.ContainsFunc(plan.Roads, func(road district.Road) bool { return road.Class == district.Steps })
		if isWalked(plan, "Quay") != want || hasSteps != want {
			t.Errorf("%s: joined is not %v", access, want)
		}
	}
}

func TestAnEndOnAnotherLineJoinsItOnlyOnItsLevelOrBySteps(t *testing.T) {
	for _, c := range []struct {
		through, ending string
		joined          bool
	}{
		{through: "highway=primary", ending: "highway=footway", joined: true},
		{through: "highway=primary bridge=yes", ending: "highway=steps", joined: true},
		{through: "highway=primary bridge=yes", ending: "highway=footway"},
		{through: "highway=primary", ending: "highway=footway bridge=yes"},
	} {
		var town sketch
		town.addWay(c.through, xy{-30, 0}, xy{30, 0})
		town.addWay(c.ending+" name=Side", xy{1, 0}, xy{1, 10})
		plan := town.land()
		if isWalked(plan, "Side") != c.joined || slices.Contains(plan.Roads[0].Line, xy{1, 0}.point()) != c.joined {
			t.Errorf("%+v", c)
		}
	}
}

func TestAWayThatEndsUndergroundOrIndoorsIsNotWalked(t *testing.T) {
	var town sketch
	town.addWay("highway=residential", xy{-30, 0}, xy{-10, 0}, xy{0, 0}, xy{10, 0}, xy{30, 0})
	town.addWay("highway=service tunnel=yes name=Garage", xy{-10, 0}, xy{-10, 9})
	town.addBox("building=yes", xy{-1, 1}, xy{1, 6})
	town.addWay("highway=footway", xy{0, 0}, xy{0, 1})
	town.addWay("highway=footway name=Lobby", xy{0, 1}, xy{0, 5})
	town.addBox("building=yes", xy{9, 1}, xy{11, 3})
	town.addWay("highway=footway name=Yard", xy{10, 0}, xy{10, 5})
	town.addWay("waterway=stream tunnel=culvert", xy{20, -5}, xy{20, 5})
	plan := town.land()
	if isWalked(plan, "Garage") || isWalked(plan, "Lobby") || !isWalked(plan, "Yard") || len(plan.Roads) != 5 {
		t.Errorf("%+v", plan.Roads)
	}
}

func TestCoastsBoundTheSea(t *testing.T) {
	const coast = "natural=coastline"
	for name, c := range map[string]struct {
		draw      func(*sketch)
		wet, dry  []xy
		wantFlaws int
	}{
		"in pieces, with an island": {draw: func(s *sketch) {
			s.addWay(coast, xy{0, -10}, xy{200, -10})
			s.addWay(coast, xy{-200, -10}, xy{0, -10})
			s.addBox(coast, xy{10, -40}, xy{20, -30})
		}, wet: []xy{{0, -20}, {-100, -100}, {100, -100}}, dry: []xy{{0, 0}, {15, -35}, {100, 100}}},
		"a strait": {draw: func(s *sketch) {
			s.addWay(coast, xy{-200, -10}, xy{200, -10})
			s.addWay(coast, xy{200, -30}, xy{-200, -30})
		}, wet: []xy{{-100, -20}, {100, -20}}, dry: []xy{{0, 0}, {0, -40}}},
		"an isthmus": {draw: func(s *sketch) {
			s.addWay(coast, xy{-200, -10}, xy{200, -10})
			s.addWay(coast, xy{200, 10}, xy{-200, 10})
		}, wet: []xy{{0, -20}, {0, 20}}, dry: []xy{{0, 0}}},
		"an island alone": {draw: func(s *sketch) {
			s.addBox(coast, xy{-40, -10}, xy{40, 10})
		}, wet: []xy{{0, -20}, {100, 100}}, dry: []xy{{0, 0}}},
		"with a gap": {draw: func(s *sketch) {
			s.addWay(coast, xy{-200, -10}, xy{-20, -10}, missingNode, xy{20, -30}, xy{200, -30})
		}, wet: []xy{{0, -25}, {100, -40}}, dry: []xy{{0, -15}, {100, -20}}},
		"cut short, and heading for the town": {draw: func(s *sketch) {
			s.addWay(coast, xy{-60, -200}, xy{-10, -10})
		}, wet: []xy{{50, -50}}, dry: []xy{{-29, 1}, {29, 1}, {-80, -50}}},
		"drawn backward": {draw: func(s *sketch) {
			s.addWay(coast, xy{200, -10}, xy{-200, -10})
		}, dry: []xy{{0, 0}, {0, -20}}, wantFlaws: 1},
		"with piers": {draw: func(s *sketch) {
			s.addWay(coast, xy{-200, -10}, xy{200, -10})
			s.addBox("man_made=pier", xy{0, -20}, xy{2, -9})
			s.addBox("man_made=breakwater", xy{10, -32}, xy{30, -30})
		}, wet: []xy{{3, -15}, {20, -29}}, dry: []xy{{1, -15}, {20, -31}}},
	} {
		var town sketch
		town.addWay("highway=residential", xy{-30, 0}, xy{30, 0})
		for east := -30; east < 30; east += 3 {
			town.addBox("building=yes", xy{east, 1}, xy{east + 2, 2})
		}
		c.draw(&town)
		plan := &district.Plan{Area: sketchArea}
		m := town.read()
		fillPlan(plan, m, sketchProjection)
		for _, at := range slices.Concat(c.wet, c.dry) {
			if (waterAt(plan, at.point()) == district.Sea) != slices.Contains(c.wet, at) {
				t.Errorf("%s: %v is wrong", name, at)
			}
		}
		if m.Flaws[flooding] != c.wantFlaws {
			t.Errorf("%s: %v", name, m.Warnings())
		}
	}
}

func TestRiversHaveWaterHoweverTheyAreMapped(t *testing.T) {
	for name, draw := range map[string]func(*sketch){
		"a riverbank": func(s *sketch) { s.addBox("waterway=riverbank", xy{-200, -2}, xy{200, 2}) },
		"a way with nodes missing": func(s *sketch) {
			s.addWay("natural=water", xy{0, -2}, xy{50, -2}, missingNode, xy{50, 2}, xy{-50, 2}, missingNode, xy{-50, -2}, xy{0, -2})
		},
		"a line with a width": func(s *sketch) {
			s.addWay("waterway=river width=44", xy{-200, 0}, xy{0, 0})
			s.addWay("waterway=river width=44", xy{0, 0}, xy{40, 0}, xy{200, 90})
		},
	} {
		var town sketch
		draw(&town)
		town.addTaggedNode(xy{5, 1}, "natural", "tree")
		town.addTaggedNode(xy{5, 3}, "natural", "tree")
		plan := town.land()
		for north := -3; north <= 3; north += 2 {
			if isWet := waterAt(plan, xy{0, north}.point()) == district.Water; isWet != (north*north == 1) {
				t.Errorf("%s: %d north is wrong", name, north)
			}
		}
		if len(plan.Grounds) != 1 || len(plan.Roads) > 0 || len(plan.Fixtures) != 1 || plan.Fixtures[0].At[0] != (xy{5, 3}).point() {
			t.Errorf("%s: %d waters, and %v, %v", name, len(plan.Grounds), plan.Roads, plan.Fixtures)
		}
	}
}

func TestPathsLeadOverNeighbouringSquaresAroundWhatStandsOnThem(t *testing.T) {
	var town sketch
	town.addWay("highway=residential name=West", xy{-30, 0}, xy{-10, 0})
	town.addWay("highway=residential name=East", xy{30, 0}, xy{10, 0})
	town.addBox("highway=pedestrian area=yes", xy{-10, -5}, xy{0, 5})
	town.addBox("highway=pedestrian area=yes", xy{0, -5}, xy{10, 5})
	town.addBox("building=church", xy{-7, -2}, xy{-3, 3})
	town.addBox("natural=water", xy{4, -1}, xy{6, 1})
	plan := town.land()
	across := walkBetween(plan, xy{-10, 0}.point(), xy{10, 0}.point())
	if !isWalked(plan, "West") || !isWalked(plan, "East") || across > 250*district.Metre {
		t.Errorf("it is %d m across", across.Metres())
	}
	if walksInto(plan, plan.Buildings[0].Outline) || walksInto(plan, plan.Grounds[2].Outline) {
		t.Error("a path leads through the church or the pond")
	}
}

func TestPathsOnASquareKeepOffTheRampOfATunnel(t *testing.T) {
	var town sketch
	town.addBox("highway=pedestrian area=yes", xy{0, -5}, xy{10, 5})
	town.addWay("highway=footway", xy{-10, 0}, xy{0, 0})
	town.addWay("highway=footway tunnel=yes layer=-2", xy{0, 0}, xy{20, 0})
	town.addWay("highway=footway", xy{20, 0}, xy{20, 1}, xy{10, 1}, xy{10, 0})
	plan := town.land()
	across := walkBetween(plan, xy{0, 0}.point(), xy{10, 0}.point())
	plan.Edges = slices.DeleteFunc(plan.Edges, func(edge district.Edge) bool { return edge.Level != district.OnGround })
	ramp := district.Polygon{cornersOf(district.Rect{Min: metresAt(4, -2), Max: metresAt(12, 2)})}
	if across > 130*district.Metre || walksInto(plan, ramp) {
		t.Errorf("it is %d m across, or a path leads over the ramp", across.Metres())
	}
}

func TestASquareWithManyEntrancesGetsFewPaths(t *testing.T) {
	const entrances = 36
	var town sketch
	town.addBox("highway=pedestrian area=yes name=Square", xy{-10, -10}, xy{10, 10})
	for along := -8; along <= 8; along += 2 {
		for _, side := range []int{-1, 1} {
			town.addWay("highway=footway", xy{along, 10 * side}, xy{along, 15 * side})
			town.addWay("highway=footway", xy{10 * side, along}, xy{15 * side, along})
		}
	}
	plan := town.land()
	streets := countWhere(plan.Edges, func(edge district.Edge) bool { return edge.Street == "" })
	const edgesPerStreet = 3
	if paths := len(plan.Edges) - streets; streets != entrances*edgesPerStreet || paths > 15*entrances {
		t.Errorf("%d edges of streets, and %d of paths", streets, paths)
	}
}

// Scribbles on a coarse grid are full of what breaks geometry: shared points, overlaps, and outlines that cross themselves.
func TestAnyScribbleGivesASoundPlan(t *testing.T) {
	kinds := []string{
		"highway=residential", "highway=footway tunnel=yes", "highway=steps bridge=yes", "highway=pedestrian area=yes",
		"building=yes", "natural=coastline", "natural=water", "man_made=pier", "waterway=river width=30",
	}
	for seed := range uint64(150) {
		dice := rand.New(rand.NewPCG(seed, 0))
		spacing := []int{2, 10, 50}[seed%3]
		var town sketch
		town.addWay("highway=residential", xy{0, 0}, xy{spacing, 0})
		for range 20 {
			var nodes []xy
			for range 2 + dice.IntN(4) {
				nodes = append(nodes, xy{spacing * (dice.IntN(7) - 3), spacing * (dice.IntN(7) - 3)})
			}
			if dice.IntN(4) == 0 {
				nodes = append(nodes, missingNode)
			}
			town.addWay(kinds[dice.IntN(len(kinds))], append(nodes, nodes[0])[:len(nodes)+dice.IntN(2)]...)
		}
		plan := town.land()
		plan.Places = []district.Place{{ID: "any"}}
		plan.Starts = []district.Start{{}}
		// The one sure street may end indoors at both ends, and so be left out.
		if _, err := district.New(*plan); err != nil && len(plan.Nodes) > 0 {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

// realLand surveys a real map twice: from all of its file, and from a cut.
func realLand(t *testing.T, name string, centre district.LatLon) *district.Plan {
	site := SiteAround(centre, 1400*district.Metre)
	var plans []*district.Plan
	for _, how := range []osm.Reading{{}, {Within: new(site.World())}} {
		plan := &district.Plan{Area: site.PlayArea()}
		fillPlan(plan, testenv.Must(osm.Read(t.Context(), testenv.Content(t, "maps/"+name), how)), Project(centre))
		plans = append(plans, plan)
	}
	if !reflect.DeepEqual(plans[0], plans[1]) {
		t.Errorf("the cut of %s differs from the whole", name)
	}
	checkEdgesLieOnRoads(t, plans[0])
	return plans[0]
}

// checkEdgesLieOnRoads holds what the terrain relies on: feet off the ground find a road of their level under them.
func checkEdgesLieOnRoads(t *testing.T, plan *district.Plan) {
	const rounding district.Length = 4
	for _, edge := range plan.Edges {
		middle := plan.Nodes[edge.A].Toward(plan.Nodes[edge.B], 1, 2)
		carries := func(road district.Road) bool {
			return road.Level == edge.Level && slices.ContainsFunc(slices.Collect(stretchesOf(road.Line)), func(s district.Segment) bool {
				return s.Nearest(middle).Within(rounding, middle)
			})
		}
		if edge.Level != district.OnGround && !slices.ContainsFunc(plan.Roads, carries) {
			t.Errorf("no road carries %+v at %v", edge, middle)
		}
	}
}

func TestPragueHasItsRiverItsBridgeAndItsPassages(t *testing.T) {
	plan := realLand(t, "praha-centrum.osm.pbf", district.LatLon{Lat: 50.0868, Lon: 14.4125})
	passages := countWhere(plan.Edges, func(edge district.Edge) bool { return edge.Passage })
	tunnels := countWhere(plan.Edges, func(edge district.Edge) bool { return edge.Level < district.OnGround })
	if passages < 200 || tunnels > passages/10 {
		t.Errorf("%d edges of passages, and %d of tunnels", passages, tunnels)
	}
	overTheRiver := countWhere(plan.Edges, func(edge district.Edge) bool {
		return edge.Street == "Karlův most" && edge.Level > district.OnGround && waterAt(plan, plan.Nodes[edge.A]) == district.Water
	})
	if overTheRiver < 10 {
		t.Errorf("%d edges of Karlův most are over the river", overTheRiver)
	}
}

func TestMonacoHasItsHarbour(t *testing.T) {
	centre := district.LatLon{Lat: 43.7365, Lon: 7.4235}
	plan := realLand(t, "monaco.osm.pbf", centre)
	harbour := Project(centre).PointOf(district.LatLon{Lat: 43.7355, Lon: 7.4255})
	casino := Project(centre).PointOf(district.LatLon{Lat: 43.7394, Lon: 7.4280})
	if waterAt(plan, harbour) != district.Sea || waterAt(plan, casino) != "" {
		t.Errorf("the harbour is %q, and the casino %q", waterAt(plan, harbour), waterAt(plan, casino))
	}
}

func TestMaltaIsCutAsItIsReadWhole(t *testing.T) {
	realLand(t, "other/malta-large.osm.pbf", district.LatLon{Lat: 35.897, Lon: 14.512})
}

// BenchmarkLand surveys two parts of Malta. The larger play area is ten times the smaller.
func BenchmarkLand(b *testing.B) {
	m := testenv.Must(osm.Read(b.Context(), testenv.Content(b, "maps/other/malta-large.osm.pbf"), osm.Reading{}))
	projection := Project(district.LatLon{Lat: 35.895, Lon: 14.47})
	measure := func(side district.Length) float64 {
		began := b.Elapsed()
		fillPlan(&district.Plan{Area: district.Rect{}.Grow(side / 2)}, m, projection)
		return (b.Elapsed() - began).Seconds()
	}
	for b.Loop() {
		small := measure(900 * district.Metre)
		b.ReportMetric(measure(2846*district.Metre)/small, "time-ratio")
	}
}

// fillPlan is addLand with a context that never ends, so that it cannot fail.
func fillPlan(plan *district.Plan, m *osm.Map, projection Projection) {
	testenv.Must(0, addLand(context.Background(), plan, m, projection))
}
