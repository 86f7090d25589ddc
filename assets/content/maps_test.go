package content_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

func lhotka(t *testing.T) *district.District {
	surveyed := testenv.Must(content.Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), content.MapOptions{}))
	return surveyed.District
}

func positionOf(d *district.District, id district.PlaceID) district.Point {
	place, _ := d.Place(id)
	return d.Nodes[place.Node]
}

func TestLhotkaIsWhereItIsOnEarth(t *testing.T) {
	d := lhotka(t)
	buildings := survey.BuildingsInPlay(&d.Plan)
	if d.Name != "lhotka" || d.Invented || buildings < 560 || buildings > 600 {
		t.Errorf("%q has %d buildings", d.Name, buildings)
	}
	width := d.Area.Width().Metres()
	height := d.Area.Height().Metres()
	if width != 1003 || height != 1001 {
		t.Errorf("the play area is %d by %d m", width, height)
	}
	streetsOfPlaces := map[district.PlaceID]string{"north": "Sulická", "east": "Hurbanova", "library": "Štúrova"}
	for id, street := range streetsOfPlaces {
		passesPlace := func(road district.Road) bool {
			surroundings := district.Bounds(road.Line...).Grow(20 * district.Metre)
			return road.Name == street && surroundings.Contains(positionOf(d, id))
		}
		if !slices.ContainsFunc(d.Roads, passesPlace) {
			t.Errorf("%s is not by %s", id, street)
		}
	}
	northWest := district.Point{X: -350 * district.Metre, Y: 450 * district.Metre}
	southEast := district.Point{X: 250 * district.Metre, Y: -250 * district.Metre}
	if !d.Wooded(northWest, northWest) || d.Wooded(southEast, southEast) {
		t.Error("the forest is not in the north-west")
	}
}

func TestBothMapsHaveTheSamePlacesAndSoundStarts(t *testing.T) {
	t.Run("practice", func(t *testing.T) { checkPlacesAndStarts(t, builtin.Practice()) })
	t.Run("lhotka", func(t *testing.T) { checkPlacesAndStarts(t, lhotka(t)) })
}

func checkPlacesAndStarts(t *testing.T, d *district.District) {
	for i, spot := range builtin.Lhotka().Places {
		place := d.Places[i]
		if place.ID != spot.ID || place.Name != spot.Name {
			t.Errorf("got %+v for %+v", place, spot)
		}
	}
	const far = 300 * district.Metre
	if positionOf(d, "north").Y < far || positionOf(d, "south").Y > -far {
		t.Error("the north or south exit is on the wrong side")
	}
	if positionOf(d, "east").X < far || positionOf(d, "west").X > -far {
		t.Error("the east or west exit is on the wrong side")
	}
	if !positionOf(d, "ales").Within(30*district.Metre, district.Point{}) {
		t.Error("the middle cache is not in the middle")
	}
	if len(d.Starts) < 8 {
		t.Errorf("only %d starts", len(d.Starts))
	}
	for _, start := range d.Starts {
		if d.Nodes[start.Detectives[0]].Within(200*district.Metre, d.Nodes[start.Shadows[0]]) {
			t.Errorf("the teams start together in %v", start)
		}
	}
}

func TestThePracticeDistrictSaysWhatItIsAndNoStreetRunsThroughAHouse(t *testing.T) {
	d := builtin.Practice()
	buildings := survey.BuildingsInPlay(&d.Plan)
	if !d.Invented || d.Credit != "" || buildings < 400 {
		t.Errorf("invented %v, credit %q, %d buildings", d.Invented, d.Credit, buildings)
	}
	for _, edge := range d.Edges {
		if d.Walled(d.Nodes[edge.A], d.Nodes[edge.B]) {
			t.Fatalf("%q runs through a house at %v", edge.Street, d.Nodes[edge.A])
		}
	}
}

func TestAnInstalledLhotkaBecomesTheDefault(t *testing.T) {
	home := content.Home(filepath.Join(t.TempDir(), "Jiří Novák"))
	if first := testenv.Must(home.Map("", nil)); first.Name != "practice" {
		t.Errorf("at first the default is %q", first.Name)
	}
	installed := lhotka(t)
	if _, err := home.ReplaceMap(t.Context(), installed); err != nil {
		t.Fatal(err)
	}
	want := testenv.Must(installed.Encode())
	for _, name := range []string{"", "Lhotka"} {
		opened := testenv.Must(home.Map(name, nil))
		if !bytes.Equal(testenv.Must(opened.Encode()), want) {
			t.Errorf("%q opens another district", name)
		}
	}
	testenv.Write(t, home.Path("maps", "Copy.json"), want)
	if _, err := home.Map("COPY", nil); err != nil {
		t.Error(err)
	}
}

func TestAMapCannotBeInstalledOutsideHomeOrPassForAnother(t *testing.T) {
	home := content.Home(t.TempDir())
	for _, name := range []string{"../escape", "a/b", "practice", "lhotka"} {
		plan := builtin.Practice().Plan
		plan.Name = name
		plan.Origin.Lat = 49
		_, err := home.ReplaceMap(t.Context(), testenv.Must(district.New(plan)))
		if err == nil || !strings.Contains(err.Error(), "--name") {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestATruncatedMapIsRefusedWhereverItIsCut(t *testing.T) {
	whole := testenv.Must(os.ReadFile(testenv.Content(t, "maps/lhotka.osm.pbf")))
	lengths := []int{1, 4, 17, len(whole) - 1}
	for part := range 25 {
		lengths = append(lengths, 100+len(whole)*part/25)
	}
	// The scanner would take these for a clean end: just after a block's length, and just after its header.
	headerStart := bytes.LastIndex(whole, []byte("\x0a\x07OSMData"))
	headerLength := int(whole[headerStart-1])
	lengths = append(lengths, headerStart, headerStart+headerLength)

	path := filepath.Join(t.TempDir(), "cut.osm.pbf")
	for _, length := range lengths {
		testenv.Write(t, path, whole[:length])
		_, err := content.Survey(path, content.MapOptions{})
		if err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("cut at %d: %v", length, err)
		}
	}
}
