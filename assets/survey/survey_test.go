package survey

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

func TestHeightsLevelsAndColoursAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]district.Length{
		"12": 1200, "12,5": 1250, "12.5m": 1250, " 12 M ": 1200, "40'": 1219, `6'6"`: 198, "40 ft": 1219, "9;12": 1200, "~7": 700,
		"": 0, "tall": 0, "-3": 0, "NaN": 0, "1e9": 0, "9999": 0,
	} {
		if got := lengthOf(text); got != want {
			t.Errorf("%q is %d cm, not %d", text, got, want)
		}
	}
	for text, want := range map[string]int{"2;3": 3, "2-3": 3, "2,5": 3, "4": 4, "-1": 0, "many": 0} {
		if got := countOf(text); got != want {
			t.Errorf("%q is %d levels, not %d", text, got, want)
		}
	}
	for text, want := range map[string]district.Paint{"#22150A": 0x22150a, "#f00": 0xff0000, "Light Grey": 0xd3d3d3, "red": 0xff0000, "black": 1, "brickish": 0} {
		if got := paintOf(text); got != want {
			t.Errorf("%q is %x, not %x", text, got, want)
		}
	}
}

// sketch writes OSM XML, with ways before their nodes. Points are in steps of
// about 11 m.
type sketch struct {
	ways  strings.Builder
	nodes [][2]int
	count int
}

func (s *sketch) way(tags string, points ...[2]int) int {
	s.count++
	fmt.Fprintf(&s.ways, "<way id='-%d'>", s.count)
	for _, p := range points {
		if !slices.Contains(s.nodes, p) {
			s.nodes = append(s.nodes, p)
		}
		fmt.Fprintf(&s.ways, "<nd ref='-%d'/>", slices.Index(s.nodes, p)+1)
	}
	for tag := range strings.FieldsSeq(tags) {
		key, value, _ := strings.Cut(tag, "=")
		fmt.Fprintf(&s.ways, "<tag k='%s' v='%s'/>", key, value)
	}
	s.ways.WriteString("</way>")
	return -s.count
}

func (s *sketch) read() *osm.Map {
	text := "<osm>" + s.ways.String()
	for i, p := range s.nodes {
		if p[0] < 999 {
			text += fmt.Sprintf("<node id='-%d' lat='%f' lon='%f'/>", i+1, float64(p[1])/1e4, float64(p[0])/1e4)
		}
	}
	return testenv.Must(osm.Decode("sketch.osm", []byte(text+"</osm>")))
}

type p = [2]int

func TestOnlyWhatReallyJoinsAndMayBeWalkedIsInTheNetwork(t *testing.T) {
	for tags, joined := range map[string]bool{
		"highway=path": true, "highway=path tunnel=building_passage": true, "highway=service access=private foot=yes": true,
		"highway=path bridge=yes": false, "highway=path tunnel=yes": false, "highway=service access=private": false, "highway=motorway": false,
	} {
		var s sketch
		s.way("highway=residential name=Главная", p{-30, 0}, p{0, 0}, p{30, 0})
		s.way(tags, p{0, -10}, p{0, 0}, p{0, 10})
		nodes, edges := walkableNetwork(s.read().Lines, Project(district.LatLon{}), district.Rect{}.Grow(500*district.Metre))
		if got := district.Bounds(nodes...).Height() > 0; got != joined || !slices.ContainsFunc(edges, func(e district.Edge) bool { return e.Street == "Главная" }) {
			t.Errorf("%s: joined is %v", tags, got)
		}
	}
}

func TestOneBadObjectCostsOnlyItself(t *testing.T) {
	var s sketch
	s.way("highway=residential", p{0, 0}, p{1, 0}, p{999, 0}, p{5, 0}, p{6, 0})
	s.way("building=yes height=12,5", p{0, 2}, p{1, 2}, p{1, 3}, p{0, 2})
	s.way("building=yes", p{2, 2}, p{3, 2}, p{3, 3})
	s.way("building=yes", p{4, 2}, p{7, 4}, p{7, 2}, p{4, 3}, p{4, 2})
	halves, yard := [2]int{s.way("", p{10, 0}, p{16, 0}, p{16, 6}), s.way("", p{10, 0}, p{10, 6}, p{16, 6})}, s.way("", p{12, 2}, p{14, 2}, p{14, 4}, p{12, 2})
	fmt.Fprintf(&s.ways, `<relation id='1'><member type='way' ref='%d' role='outer'/><member type='way' ref='%d' role='outer'/><member type='way' ref='%d' role='inner'/>
		<tag k='type' v='multipolygon'/><tag k='building' v='yes'/></relation><node id='7' lat='north' lon='0'/>
		<way id='8' action='delete'><nd ref='-1'/><nd ref='-2'/><tag k='highway' v='path'/></way>`, halves[0], halves[1], yard)
	m, plan := s.read(), &district.Plan{}
	addScenery(plan, m, Project(district.LatLon{}), district.Rect{}.Grow(500*district.Metre))
	if len(plan.Roads) != 2 || len(plan.Buildings) != 2 || plan.Buildings[0].Height != 1250 || len(plan.Buildings[1].Outline) != 2 {
		t.Errorf("%+v", plan)
	}
	if want := (map[osm.Flaw]int{osm.Gap: 1, osm.Unclosed: 1, osm.Unreadable: 1, tangled: 1}); fmt.Sprint(m.Flaws) != fmt.Sprint(want) {
		t.Error(m.Warnings())
	}
}
