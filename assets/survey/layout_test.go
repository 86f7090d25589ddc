package survey

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

const blockSide = 100 * district.Metre

// addGrid draws a street every 100 m, so many blocks each way from a middle.
func addGrid(m *osm.Map, middle district.Point, blocks district.Length) {
	for i := -blocks; i <= blocks; i++ {
		var eastward, northward []district.Point
		for j := -blocks; j <= blocks; j++ {
			eastward = append(eastward, district.Point{X: middle.X + j*blockSide, Y: middle.Y + i*blockSide})
			northward = append(northward, district.Point{X: middle.X + i*blockSide, Y: middle.Y + j*blockSide})
		}
		addStreet(m, osm.Tags{"highway": "residential", "name": fmt.Sprint("Row ", i)}, eastward...)
		addStreet(m, osm.Tags{"highway": "residential", "name": fmt.Sprint("Column ", i)}, northward...)
	}
}

func addStreet(m *osm.Map, tags osm.Tags, points ...district.Point) {
	line := osm.Line{Tags: tags}
	for _, point := range points {
		at := Project(townCorner).LatLonOf(point)
		line.Points = append(line.Points, orb.Point{at.Lon, at.Lat})
	}
	m.Lines = append(m.Lines, line)
}

func gridLand(blocks district.Length) *Land {
	m := &osm.Map{}
	addGrid(m, district.Point{}, blocks)
	return testenv.Must(Cut(context.Background(), m, SiteAround(townCorner, (2*blocks+1)*blockSide)))
}

// shortestEscapes has the walk from each cache to its nearest exit.
func shortestEscapes(d *district.District) []district.Length {
	var escapes []district.Length
	for _, cache := range d.PlacesThatAre(district.Cache) {
		shortest := district.Unreachable
		for _, exit := range d.PlacesThatAre(district.Exit) {
			shortest = min(shortest, d.Between(cache.Node, exit.Node))
		}
		escapes = append(escapes, shortest)
	}
	return escapes
}

func TestALargerMapDoesNotLengthenTheWalks(t *testing.T) {
	for _, blocks := range []district.Length{6, 14} {
		d := testenv.Must(gridLand(blocks).Lay(Layout{}, nil))
		escapes := shortestEscapes(d)
		if slices.Min(escapes) < 150*district.Metre || slices.Max(escapes) > 600*district.Metre {
			t.Errorf("with %d blocks each way, the escapes are %v cm", blocks, escapes)
		}
		for _, place := range d.Places {
			if !strings.HasPrefix(place.Name, "Row") && !strings.HasPrefix(place.Name, "Column") && place.Is(district.Cache) {
				t.Errorf("the cache %q is not named after a street", place.Name)
			}
		}
	}
}

func TestThePlacesGoToTheVillageAndNotToTheMiddleOfTheMap(t *testing.T) {
	m := &osm.Map{}
	village := metresAt(900, 0)
	addGrid(m, village, 5)
	addStreet(m, osm.Tags{"highway": "tertiary"}, metresAt(-1400, 0), metresAt(400, 0))
	d := testenv.Must(Build(m, SiteAround(townCorner, district.LargestArea)))
	for _, place := range d.Places {
		if !d.Nodes[place.Node].Within(700*district.Metre, village) {
			t.Errorf("%s is at %v", place.ID, d.Nodes[place.Node])
		}
	}
}

func TestNoPlaceOrCampIsLaidOffOpenGround(t *testing.T) {
	plan := gridLand(6).plan
	// A third of the streets is a tunnel, a bridge or a passage.
	for i := range plan.Edges {
		switch i / 5 % 9 {
		case 0:
			plan.Edges[i].Level = -1
		case 3:
			plan.Edges[i].Level = 1
		case 6:
			plan.Edges[i].Passage = true
		}
	}
	land := newLand(Site{}, plan)
	for variant := range 4 {
		d := testenv.Must(land.Lay(Layout{Variant: variant}, nil))
		var nodes []district.NodeID
		for _, place := range d.Places {
			nodes = append(nodes, place.Node)
		}
		for _, start := range d.Starts {
			nodes = append(nodes, start.Detectives[0], start.Shadows[0])
		}
		for _, edge := range d.Edges {
			isOpenGround := edge.Level == district.OnGround && !edge.Passage
			if !isOpenGround && (slices.Contains(nodes, edge.A) || slices.Contains(nodes, edge.B)) {
				t.Errorf("variant %d has a place or a camp on %+v", variant, edge)
			}
		}
	}
}

// headStart is how much nearer to the caches the Shadows begin, on average.
func headStart(d *district.District) district.Length {
	var total district.Length
	caches := d.PlacesThatAre(district.Cache)
	for _, start := range d.Starts {
		for _, cache := range caches {
			total += d.Between(cache.Node, start.Detectives[0]) - d.Between(cache.Node, start.Shadows[0])
		}
	}
	return total / district.Length(len(d.Starts)*len(caches))
}

func TestAGreaterLeanHelpsTheShadows(t *testing.T) {
	land := gridLand(8)
	lay := func(layout Layout) *district.District { return testenv.Must(land.Lay(layout, nil)) }
	plain := lay(Layout{})
	least := headStart(lay(Layout{StartLean: LeastLean}))
	most := headStart(lay(Layout{StartLean: MostStartLean}))
	if least > headStart(plain)-200*district.Metre || most < headStart(plain)+200*district.Metre {
		t.Errorf("the head starts are %d, %d and %d cm", least, headStart(plain), most)
	}
	earlier := district.Unreachable
	for _, lean := range []int{LeastLean, 0, 170, MostPlaceLean} {
		longest := slices.Max(shortestEscapes(lay(Layout{PlaceLean: lean})))
		if longest >= earlier {
			t.Errorf("at a lean of %d the longest escape is %d cm, after %d", lean, longest, earlier)
		}
		earlier = longest
	}
	if lay(Layout{Variant: 1}).Network != plain.Network {
		t.Error("two layouts do not share their routes")
	}
}

func TestASitesOwnCampsAndPlaquesSurviveARenumberedMap(t *testing.T) {
	at := func(east, north district.Length) district.LatLon {
		return Project(townCorner).LatLonOf(metresAt(east, north))
	}
	site := SiteAround(townCorner, 1100*district.Metre)
	for i, id := range []district.PlaceID{"a", "b", "c", "d", "e", "f"} {
		roles := []district.Role{district.Cache, district.Memorial, district.Exit}
		site.Places = append(site.Places, Spot{ID: id, Name: "Old " + string(id), Roles: roles, At: at(100*district.Length(i), 0)})
	}
	site.Camps.Detectives = []district.LatLon{at(-400, 400), at(400, 400)}
	site.Camps.Shadows = []district.LatLon{at(-100, -200), at(200, -200)}
	site.Plaques = []district.Plaque{{Place: "b", Title: "Own", Text: "Once at {place}."}}
	m := &osm.Map{}
	addGrid(m, district.Point{}, 5)
	for range 2 {
		d := testenv.Must(Build(m, site))
		last := d.Starts[len(d.Starts)-1]
		if len(d.Starts) != 4 || d.Nodes[last.Detectives[0]] != metresAt(400, 400) || d.Nodes[last.Shadows[0]] != metresAt(200, -200) {
			t.Errorf("the starts are %v", d.Starts)
		}
		if d.Plaques[1].Text != "Once at Old b." || d.Plaques[0].Title == "Own" {
			t.Errorf("the plaques are %v", d.Plaques)
		}
		slices.Reverse(m.Lines)
	}
}

func TestAGridOf500MetresHasRoomForEveryLayout(t *testing.T) {
	m := readTown(t, "grid-500m-6km.osm")
	land := testenv.Must(Cut(t.Context(), m, testenv.Must(Densest(m, 1000*district.Metre))))
	if length := StreetLength(&land.plan).Metres(); length < 5990 {
		t.Errorf("only %d m of its streets are kept", length)
	}
	for lean := LeastLean; lean <= MostPlaceLean; lean += 50 {
		d, err := land.Lay(Layout{StartLean: lean, PlaceLean: lean}, nil)
		if err != nil || len(d.Starts) < fewestStarts {
			t.Errorf("at a lean of %d: %v", lean, err)
		}
	}
}
