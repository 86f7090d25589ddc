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
	return testenv.Must(content.Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), content.Cut{})).District
}

func TestLhotkaIsWhereItIsOnEarth(t *testing.T) {
	d := lhotka(t)
	if count := survey.BuildingsInPlay(&d.Plan); d.Name != "lhotka" || d.Invented || count < 560 || count > 600 {
		t.Errorf("%q has %d buildings", d.Name, count)
	}
	if w, h := d.Area.Width().Metres(), d.Area.Height().Metres(); w != 1003 || h != 1001 {
		t.Errorf("the play area is %d by %d m", w, h)
	}
	for id, street := range map[district.PlaceID]string{"north": "Sulická", "east": "Hurbanova", "library": "Štúrova"} {
		place, _ := d.Place(id)
		if !slices.ContainsFunc(d.Roads, func(r district.Road) bool {
			return r.Name == street && district.Bounds(r.Line...).Grow(20*district.Metre).Contains(d.Nodes[place.Node])
		}) {
			t.Errorf("%s is not by %s", id, street)
		}
	}
	northWest, southEast := district.Point{X: -35_000, Y: 45_000}, district.Point{X: 25_000, Y: -25_000}
	if !d.Wooded(northWest, northWest) || d.Wooded(southEast, southEast) {
		t.Error("the forest is not in the north-west")
	}
}

func TestBothMapsHaveTheSamePlacesAndSoundStarts(t *testing.T) {
	check := func(t *testing.T, d *district.District) {
		for i, spot := range builtin.Lhotka().Places {
			if place := d.Places[i]; place.ID != spot.ID || place.Name != spot.Name {
				t.Errorf("got %+v for %+v", place, spot)
			}
		}
		at := func(id district.PlaceID) district.Point {
			place, _ := d.Place(id)
			return d.Nodes[place.Node]
		}
		if at("north").Y < 30_000 || at("south").Y > -30_000 || at("east").X < 30_000 || at("west").X > -30_000 || !at("ales").Within(3000, district.Point{}) {
			t.Error("an exit is on the wrong side")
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
	t.Run("practice", func(t *testing.T) { check(t, builtin.Practice()) })
	t.Run("lhotka", func(t *testing.T) { check(t, lhotka(t)) })
}

func TestThePracticeDistrictSaysWhatItIsAndNoStreetRunsThroughAHouse(t *testing.T) {
	d := builtin.Practice()
	if !d.Invented || d.Credit != "" || survey.BuildingsInPlay(&d.Plan) < 400 {
		t.Errorf("invented %v, credit %q, %d buildings", d.Invented, d.Credit, survey.BuildingsInPlay(&d.Plan))
	}
	for _, e := range d.Edges {
		if d.Walled(d.Nodes[e.A], d.Nodes[e.B]) {
			t.Fatalf("%q runs through a house at %v", e.Street, d.Nodes[e.A])
		}
	}
}

func TestAnInstalledLhotkaBecomesTheDefault(t *testing.T) {
	home, d := content.Home(filepath.Join(t.TempDir(), "Jiří Novák")), lhotka(t)
	if got := testenv.Must(home.Map("", nil)); got.Name != "practice" {
		t.Errorf("at first the default is %q", got.Name)
	}
	if err := home.InstallMap(d); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"", "Lhotka"} {
		if !bytes.Equal(testenv.Must(testenv.Must(home.Map(name, nil)).Encode()), testenv.Must(d.Encode())) {
			t.Errorf("%q opens another district", name)
		}
	}
	testenv.Write(t, home.Path("maps", "Copy.json"), testenv.Must(d.Encode()))
	if _, err := home.Map("COPY", nil); err != nil {
		t.Error(err)
	}
}

func TestAMapCannotBeInstalledOutsideHomeOrPassForAnother(t *testing.T) {
	home := content.Home(t.TempDir())
	for _, name := range []string{"../escape", "a/b", "practice", "lhotka"} {
		plan := builtin.Practice().Plan
		plan.Name, plan.Origin.Lat = name, 49
		if err := home.InstallMap(testenv.Must(district.New(plan))); err == nil || !strings.Contains(err.Error(), "--name") {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestATruncatedMapIsRefusedWhereverItIsCut(t *testing.T) {
	whole, path := testenv.Must(os.ReadFile(testenv.Content(t, "maps/lhotka.osm.pbf"))), filepath.Join(t.TempDir(), "cut.osm.pbf")
	cuts := []int{1, 4, 17, len(whole) - 1}
	for part := range 25 {
		cuts = append(cuts, 100+len(whole)*part/25)
	}
	// The scanner would take these for a clean end: just after a block's length,
	// and just after its header.
	last := bytes.LastIndex(whole, []byte("\x0a\x07OSMData"))
	for _, cut := range append(cuts, last, last+int(whole[last-1])) {
		if err := os.WriteFile(path, whole[:cut], 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := content.Survey(path, content.Cut{}); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("cut at %d: %v", cut, err)
		}
	}
}
