package survey

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

// townCorner is the south-west corner of most towns in testdata, which have a street every 100 m.
var townCorner = district.LatLon{Lat: 49, Lon: 16}

func readTown(t *testing.T, name string) *osm.Map {
	return testenv.Must(osm.Read(t.Context(), "testdata/"+name+".gz", osm.Reading{}))
}

// landOfTown has a town's corner as its origin.
func landOfTown(m *osm.Map, corner district.LatLon) *district.Plan {
	plan := &district.Plan{Area: district.Rect{Min: metresAt(-100, -100), Max: metresAt(900, 900)}}
	fillPlan(plan, m, Project(corner))
	return plan
}

func metresAt(east, north district.Length) district.Point {
	return district.Point{X: east * district.Metre, Y: north * district.Metre}
}

// waterAt is empty on land.
func waterAt(plan *district.Plan, point district.Point) district.Cover {
	for _, ground := range plan.Grounds {
		if ground.Cover.IsWater() && ground.Outline.Contains(point) {
			return ground.Cover
		}
	}
	return ""
}

func countWhere[Thing any](things []Thing, counts func(Thing) bool) int {
	count := 0
	for _, thing := range things {
		if counts(thing) {
			count++
		}
	}
	return count
}

func TestTheSeaLiesToTheRightOfACoastThatEndsInTheWorld(t *testing.T) {
	plan := landOfTown(readTown(t, "coastline.osm"), townCorner)
	for _, east := range []district.Length{-790, 400, 1590} {
		for north, want := range map[district.Length]district.Cover{-790: district.Sea, -50: district.Sea, 0: "", 1590: ""} {
			if got := waterAt(plan, metresAt(east, north)); got != want {
				t.Errorf("at %d, %d there is %q", east, north, got)
			}
		}
	}
}

func TestARiverThatTheExtractCutKeepsItsWidthAndItsBridges(t *testing.T) {
	plan := landOfTown(readTown(t, "river-relation-clipped.osm"), townCorner)
	width := 0
	for north := range district.Length(800) {
		if waterAt(plan, district.Point{X: 250 * district.Metre, Y: north*district.Metre + 50}) == district.Water {
			width++
		}
	}
	bridges := countWhere(plan.Roads, func(road district.Road) bool { return road.Bridge && road.Level == 1 })
	if width != 76 || bridges != 3 {
		t.Errorf("%d m wide, with %d bridges", width, bridges)
	}
	for _, edge := range plan.Edges {
		if (edge.Level == 1) != (edge.Street == "Most") {
			t.Errorf("%+v", edge)
		}
	}
}

func TestAStreetThroughAHouseIsAPassageOnTheGround(t *testing.T) {
	plan := landOfTown(readTown(t, "building-passage.osm"), townCorner)
	if passages := countWhere(plan.Roads, func(road district.Road) bool { return road.Passage && road.Level == 0 }); passages != 60 {
		t.Errorf("%d passages", passages)
	}
	for _, edge := range plan.Edges {
		middle := plan.Nodes[edge.A].Toward(plan.Nodes[edge.B], 1, 2)
		indoors := slices.ContainsFunc(plan.Buildings, func(house district.Building) bool { return house.Outline.Contains(middle) })
		if edge.Passage != indoors || edge.Level != district.OnGround {
			t.Errorf("at %v: %+v", middle, edge)
		}
	}
}

func TestASquareJoinsItsStreetsHoweverItIsMapped(t *testing.T) {
	multipolygon := readTown(t, "square-multipolygon.osm")
	closedWay := readTown(t, "square-multipolygon.osm")
	found := &closedWay.Areas[slices.IndexFunc(closedWay.Areas, func(area osm.Area) bool { return area.Tags.Has("highway") })]
	delete(found.Tags, "type")
	found.Polygon = found.Polygon[:1]
	closedWay.Lines = append(closedWay.Lines, osm.Line{Tags: found.Tags, Points: orb.LineString(found.Polygon[0])})

	for form, m := range map[string]*osm.Map{"multipolygon": multipolygon, "closed way": closedWay} {
		plan := landOfTown(m, townCorner)
		kilometres := float64(StreetLength(plan).Metres()) / 1000
		if math.Abs(kilometres-13.8) > 0.05 {
			t.Errorf("%s: %.2f km", form, kilometres)
		}
		if across := walkBetween(plan, metresAt(200, 200), metresAt(300, 300)); across > 145*district.Metre {
			t.Errorf("%s: it is %d m from corner to corner", form, across.Metres())
		}
	}
	hole := district.Polygon{cornersOf(district.Rect{Min: metresAt(245, 245), Max: metresAt(255, 255)})}
	if walksInto(landOfTown(multipolygon, townCorner), hole) {
		t.Error("a path leads through the hole")
	}
}

// walkBetween is the length of the shortest walk between the nodes that are nearest to two points.
func walkBetween(plan *district.Plan, from, to district.Point) district.Length {
	nearest := func(point district.Point) district.NodeID {
		node := slices.MinFunc(plan.Nodes, func(a, b district.Point) int { return int(a.Distance(point) - b.Distance(point)) })
		return district.NodeID(slices.Index(plan.Nodes, node))
	}
	return district.NewNetwork(plan.Nodes, plan.Edges).Between(nearest(from), nearest(to))
}

func walksInto(plan *district.Plan, outline district.Polygon) bool {
	return slices.ContainsFunc(plan.Edges, func(edge district.Edge) bool {
		return slices.ContainsFunc(pointsEveryMetre([]district.Point{plan.Nodes[edge.A], plan.Nodes[edge.B]}), outline.Contains)
	})
}

func TestWhatIsUndergroundIsNotOnTheSurface(t *testing.T) {
	plan := landOfTown(readTown(t, "underground-buildings-and-tunnel.osm"), townCorner)
	painted := countWhere(plan.Buildings, func(house district.Building) bool { return house.RoofPaint != 0 })
	if painted > 0 || len(plan.Buildings) != 57 {
		t.Errorf("%d buildings, of which %d belong under the ground", len(plan.Buildings), painted)
	}
	// The road's tunnel is kept for its mouths, and the metro is not.
	others := slices.DeleteFunc(plan.Roads, func(road district.Road) bool { return road.Class == district.Street })
	if len(others) != 1 || others[0].Class != district.Main || others[0].Level != -1 || others[0].Passage {
		t.Errorf("%+v", others)
	}
}

func TestNamesInOtherScriptsHaveTheirEnglish(t *testing.T) {
	m := readTown(t, "names-cjk-arabic.osm")
	m.Lines[0].Tags = osm.Tags{"highway": "residential", "name": "Главная", "name:en": "Main Street"}
	plan := landOfTown(m, district.LatLon{Lat: 35.6, Lon: 139.7})
	if plan.EnglishNames["桜通り四"] == "" || plan.EnglishNames["Главная"] != "" {
		t.Error(plan.EnglishNames)
	}
	for _, edge := range plan.Edges {
		if edge.Street != "Главная" && !strings.Contains(plan.EnglishNames[edge.Street], " Street ") {
			t.Fatalf("%q has no English", edge.Street)
		}
	}
}

func TestATownAcrossTheAntimeridianIsWholeFromEitherSide(t *testing.T) {
	whole := readTown(t, "antimeridian.osm")
	sites := []Site{testenv.Must(Densest(whole, 1000*district.Metre))}
	for _, lon := range []float64{179.9998, -179.9998} {
		sites = append(sites, SiteAround(district.LatLon{Lat: -16.7964, Lon: lon}, 1000*district.Metre))
	}
	for _, site := range sites {
		cut := testenv.Must(osm.Read(t.Context(), "testdata/antimeridian.osm.gz", osm.Reading{Within: new(site.World())}))
		plan := &testenv.Must(Build(whole, site)).Plan
		isOnEarth := math.Abs(plan.Origin.Lon) <= 180 && cut.Covers(orb.Point{site.Origin.Lon, site.Origin.Lat})
		if BuildingsInPlay(plan) != 64 || StreetLength(plan).Metres() < 14_300 || !isOnEarth {
			t.Errorf("%v: %d buildings, and %d m of streets", plan.Origin, BuildingsInPlay(plan), StreetLength(plan).Metres())
		}
		if !reflect.DeepEqual(plan, &testenv.Must(Build(cut, site)).Plan) {
			t.Errorf("%v: the cut differs", plan.Origin)
		}
	}
}

func TestHeightsThatOgrPackedIntoOtherTagsAreRead(t *testing.T) {
	plan := landOfTown(readTown(t, "ogr-other-tags.geojson"), townCorner)
	if tall := countWhere(plan.Buildings, func(house district.Building) bool { return house.Height == 22*district.Metre }); tall != 64 {
		t.Errorf("%d of %d buildings are 22 m high", tall, len(plan.Buildings))
	}
}

func TestOverturesSchemaIsRefusedByName(t *testing.T) {
	_, err := osm.Read(t.Context(), "testdata/overture.geojson.gz", osm.Reading{})
	if err == nil || !strings.Contains(err.Error(), "Overture") {
		t.Error(err)
	}
}
