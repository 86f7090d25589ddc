package survey

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

func TestHeightsLevelsAndColoursAsPeopleTypeThem(t *testing.T) {
	lengths := map[string]district.Length{
		"12": 1200, "12,5": 1250, "12.5m": 1250, " 12 M ": 1200, "9;12": 1200, "~7": 700,
		"40'": 1219, `6'6"`: 198, "40 ft": 1219,
		"": 0, "tall": 0, "-3": 0, "NaN": 0, "1e9": 0, "9999": 0,
	}
	for text, want := range lengths {
		if got := lengthOf(text); got != want {
			t.Errorf("%q is %d cm, not %d", text, got, want)
		}
	}
	counts := map[string]int{"2;3": 3, "2-3": 3, "2,5": 3, "4": 4, "-1": 0, "many": 0}
	for text, want := range counts {
		if got := countOf(text); got != want {
			t.Errorf("%q is %d levels, not %d", text, got, want)
		}
	}
	paints := map[string]district.Paint{
		"#22150A": 0x22150a, "#f00": 0xff0000,
		"Light Grey": 0xd3d3d3, "red": 0xff0000, "black": 1, "brickish": 0,
	}
	for text, want := range paints {
		if got := paintOf(text); got != want {
			t.Errorf("%q is %x, not %x", text, got, want)
		}
	}
}

// xy is a node of a sketch, in steps of about 11 m east and north.
type xy [2]int

// missingNode is left out of a sketch's file.
var missingNode = xy{999, 0}

var (
	sketchProjection = Project(district.LatLon{})
	sketchArea       = district.Rect{}.Grow(500 * district.Metre)
)

// sketch writes OSM XML, with ways before their nodes.
type sketch struct {
	xml   strings.Builder
	nodes []xy
	ways  int
}

// addWay takes tags such as "a=b c=d", and returns the way's id.
func (s *sketch) addWay(tags string, nodes ...xy) int {
	s.ways++
	fmt.Fprintf(&s.xml, "<way id='-%d'>", s.ways)
	for _, node := range nodes {
		if !slices.Contains(s.nodes, node) {
			s.nodes = append(s.nodes, node)
		}
		fmt.Fprintf(&s.xml, "<nd ref='-%d'/>", slices.Index(s.nodes, node)+1)
	}
	for tag := range strings.FieldsSeq(tags) {
		key, value, _ := strings.Cut(tag, "=")
		fmt.Fprintf(&s.xml, "<tag k='%s' v='%s'/>", key, value)
	}
	s.xml.WriteString("</way>")
	return -s.ways
}

func (s *sketch) read() *osm.Map {
	text := "<osm>" + s.xml.String()
	for i, node := range s.nodes {
		if node != missingNode {
			lon, lat := float64(node[0])/1e4, float64(node[1])/1e4
			text += fmt.Sprintf("<node id='-%d' lat='%f' lon='%f'/>", i+1, lat, lon)
		}
	}
	return testenv.Must(osm.Decode(context.Background(), "sketch.osm", []byte(text+"</osm>"), osm.Reading{}))
}

func TestOnlyWhatReallyJoinsAndMayBeWalkedIsInTheNetwork(t *testing.T) {
	joinsByTags := map[string]bool{
		"highway=path":                            true,
		"highway=path tunnel=building_passage":    true,
		"highway=service access=private foot=yes": true,
		"highway=path bridge=yes":                 false,
		"highway=path tunnel=yes":                 false,
		"highway=service access=private":          false,
		"highway=motorway":                        false,
	}
	for tags, wantJoined := range joinsByTags {
		var crossroads sketch
		crossroads.addWay("highway=residential name=Главная", xy{-30, 0}, xy{0, 0}, xy{30, 0})
		crossroads.addWay(tags, xy{0, -10}, xy{0, 0}, xy{0, 10})
		plan := &district.Plan{Area: sketchArea}
		fillPlan(plan, crossroads.read(), sketchProjection)
		nodes, edges := plan.Nodes, plan.Edges
		joined := district.Bounds(nodes...).Height() > 0
		hasMainStreet := slices.ContainsFunc(edges, func(edge district.Edge) bool { return edge.Street == "Главная" })
		if joined != wantJoined || !hasMainStreet {
			t.Errorf("%s: joined is %v", tags, joined)
		}
	}
}

func TestOneBadObjectCostsOnlyItself(t *testing.T) {
	var town sketch
	town.addWay("highway=residential", xy{0, 0}, xy{1, 0}, missingNode, xy{5, 0}, xy{6, 0})
	// Of these buildings the first is sound, the second is unclosed, and the third crosses itself.
	town.addWay("building=yes height=12,5", xy{0, 2}, xy{1, 2}, xy{1, 3}, xy{0, 2})
	town.addWay("building=yes", xy{2, 2}, xy{3, 2}, xy{3, 3})
	town.addWay("building=yes", xy{4, 2}, xy{7, 4}, xy{7, 2}, xy{4, 3}, xy{4, 2})
	southEastHalf := town.addWay("", xy{10, 0}, xy{16, 0}, xy{16, 6})
	northWestHalf := town.addWay("", xy{10, 0}, xy{10, 6}, xy{16, 6})
	courtyard := town.addWay("", xy{12, 2}, xy{14, 2}, xy{14, 4}, xy{12, 2})
	fmt.Fprintf(&town.xml, `
		<relation id='1'>
			<member type='way' ref='%d' role='outer'/>
			<member type='way' ref='%d' role='outer'/>
			<member type='way' ref='%d' role='inner'/>
			<tag k='type' v='multipolygon'/>
			<tag k='building' v='yes'/>
		</relation>
		<node id='7' lat='north' lon='0'/>
		<way id='8' action='delete'><nd ref='-1'/><nd ref='-2'/><tag k='highway' v='path'/></way>`,
		southEastHalf, northWestHalf, courtyard)
	m := town.read()
	plan := &district.Plan{Area: sketchArea}
	fillPlan(plan, m, sketchProjection)
	if len(plan.Roads) != 2 || len(plan.Buildings) != 2 || plan.Buildings[0].Height != 1250 || len(plan.Buildings[1].Outline) != 2 {
		t.Errorf("%+v", plan)
	}
	wantFlaws := map[osm.Flaw]int{osm.Gap: 1, osm.Unclosed: 1, osm.Unreadable: 1, tangled: 1}
	if !maps.Equal(m.Flaws, wantFlaws) {
		t.Error(m.Warnings())
	}
}
