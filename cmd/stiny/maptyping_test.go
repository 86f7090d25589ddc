package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

// installTown installs a flat copy of the practice district.
func (s shell) installTown(name, title string) {
	d := *builtin.Practice()
	d.Name = name
	d.Title = title
	d.Heights = nil
	d.Area = district.Bounds(district.Point{X: -600_00, Y: -700_00}, district.Point{X: 600_00, Y: 700_00})
	testenv.Write(s.t, s.mapPath(name), testenv.Must(d.Encode()))
}

func TestAMapIsFoundByItsTitle(t *testing.T) {
	s := shell{t, t.TempDir()}
	s.installTown("here", "St. Jiří / sever")
	s.installTown("one", "Twin town")
	s.installTown("two", "Twin Town")
	s.installTown("third", "One")
	for typed, want := range map[string]string{"old town": "oldtown", "st. jiri / sever": "here", "One": "one"} {
		if d, err := content.Home(s.home).Map(typed, nil); err != nil || d.Name != want {
			t.Errorf("%q does not open %s: %v", typed, want, err)
		}
	}
	for typed, want := range map[string]string{
		"twin town":   "choose from one, two",
		"new town":    "choose from practice, oldtown, here, one, third, two",
		"missing.osm": "there is no such file",
	} {
		if r := s.run("run", "--map", typed); r.status != exitFailed || !strings.Contains(r.stderr, want) {
			t.Errorf("%q: %+v", typed, r)
		}
	}
	r := s.succeed("map", "remove", "St. Jiří / sever")
	if s.storedMap("here") != "" || !strings.Contains(r.stdout, "Removed the map here. Its file is kept as "+s.mapPath("here")+".removed") {
		t.Errorf("%+v", r)
	}
}

func TestATitleServesAsTheNameOfAnImportedMap(t *testing.T) {
	t.Parallel()
	s := shell{t, t.TempDir()}
	r := s.succeed("map", "import", townFile(t, "map.osm", townLatitude), "--name", "Monte Carlo")
	d := testenv.Must(content.Home(s.home).Map("monte-carlo", nil))
	if d.Title != "Monte Carlo" || !strings.Contains(r.stdout, "`stiny play --map monte-carlo`") {
		t.Errorf("%q: %+v", d.Title, r)
	}
}

func TestTheListOfMapsDescribesThemOnlyOnATerminal(t *testing.T) {
	s := shell{t, t.TempDir()}
	s.installTown("here", "My town")
	if r := s.succeed("map", "list"); r.stdout != "practice\noldtown\nhere\n" {
		t.Errorf("%+v", r)
	}
	rows, _ := (&world{home: content.Home(s.home)}).mapTable()
	if !strings.HasSuffix(rows[1], "with hills") || rows[2] != "here\tMy town\t1.2 by 1.4 km\tflat" {
		t.Errorf("%q", rows)
	}
}

func TestFetchTakesAPlaceAndASizeAsPeopleTypeThem(t *testing.T) {
	var query string
	s := newShellAt(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		query = r.FormValue("data")
		w.WriteHeader(http.StatusForbidden)
	}))
	asked := func(flags string) string {
		query = ""
		r := s.run(append([]string{"map", "fetch"}, strings.Fields(flags)...)...)
		if query == "" {
			t.Errorf("%s: %+v", flags, r)
		}
		return query
	}
	want := asked("--center=-33.5,-70.25 --size 1500")
	for _, flags := range []string{
		"--center -33.5, -70.25 --size 1.5km",
		"--center=-33.5, -70.25 --size 1500m",
		"-33.5, -70.25 --size 1.5 km",
		"--size 1500 33.5 S 70.25 W",
		"https://www.openstreetmap.org/#map=16/-33.5/-70.25 --size 1.5KM",
	} {
		if got := asked(flags); got != want {
			t.Errorf("%s asks for %.70q", flags, got)
		}
	}
	if asked("-33.5,-70.25 --size 1km") == want {
		t.Error("the size is not used")
	}
}

func TestAMistakeAboutAMapIsAnsweredWithWhatToType(t *testing.T) {
	s := newShellAt(t, http.NotFoundHandler())
	file := func(name string) string { return testenv.Write(t, filepath.Join(t.TempDir(), name), "x") }
	for _, c := range []struct {
		args []string
		says string
	}{
		{[]string{"map", "fetch", "Barcelona"}, "give --center the address"},
		{[]string{"map", "fetch", "50,14", "--center", "49,14"}, "given twice"},
		{[]string{"map", "fetch", "50,14", "--size", "NaN"}, "like 800, 800m or 1.5km"},
		{[]string{"map", "fetch", "50,14", "--size", "5km"}, "from 400 to 3000 metres"},
		{[]string{"map", "import", "--center", "43.73,", "7.42", "1.osm"}, "1.osm: there is no such file"},
		{[]string{"map", "import", file("ada.glb")}, "stiny content import"},
		{[]string{"content", "import", file("monaco.osm.pbf")}, "stiny map import"},
		{[]string{"content", "import", filepath.Dir(file("monaco.osm.pbf"))}, "stiny map import"},
		{[]string{"content", "import", file("N50E014.hgt.gz")}, "stiny map heights"},
		{[]string{"content", "install", "--only", "hills"}, "heights"},
	} {
		if r := s.run(c.args...); r.status == 0 || !strings.Contains(r.stderr, c.says) {
			t.Errorf("%v: %+v", c.args, r)
		}
	}
}

func TestAFailedFetchSpeaksOfNoFile(t *testing.T) {
	const oneStreet = `<osm><node id="1" lat="49.2" lon="14.44"/><node id="2" lat="49.21" lon="14.45"/>` +
		`<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="residential"/></way></osm>`
	town := gridTown(townLatitude)
	for _, c := range []struct{ centre, answer, says string }{
		{"14.446,49.204", town, "swapped"},
		{"10,10", town, "outside"},
		{"49.204,14.446", `{"elements":[]}`, "no streets"},
		{"49.204,14.446", oneStreet, "too few streets"},
		{"49.204,14.446", town[:len(town)/2], "cut short"},
		{"49.204,14.446", "", "empty"},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, c.answer) }))
		r := shell{t, t.TempDir()}.run("map", "fetch", c.centre, "--overpass", server.URL)
		server.Close()
		isSaid := func(words string) bool { return strings.Contains(r.stderr, words) }
		if r.status != exitFailed || !isSaid(c.says) || slices.ContainsFunc([]string{"file", "export", "--center"}, isSaid) {
			t.Errorf("%s: %+v", c.says, r)
		}
	}
}

func TestInstallingOnlyTheMapsOfTheContentNamesThemAndSaysHowToPlay(t *testing.T) {
	t.Parallel()
	url, _ := townServer(t, lhotkaLatitude)
	r := shell{t, t.TempDir()}.run("content", "install", "--only", "map,heights", "--mirror", url, "--overpass", url)
	namesOnlyLhotka := strings.Contains(r.stdout, "`stiny play --map lhotka`") && !strings.Contains(r.stdout, "praha")
	if !namesOnlyLhotka || strings.Contains(r.stderr, "clips") {
		t.Errorf("%+v", r)
	}
}

func TestAnImportDescribesOnlyWhatItsLandHas(t *testing.T) {
	for want, result := range map[string]mapImportResult{
		"":                   {WaterKM2: 0.0002},
		"It has 1 bridge.\n": {Bridges: 1},
		"It has 40 m of relief, 0.250 km² of water and 6 passages.\n": {ReliefM: 40, WaterKM2: 0.25, Passages: 6},
	} {
		if got := result.describeLand(); got != want {
			t.Errorf("%+v: %q", result, got)
		}
	}
}
