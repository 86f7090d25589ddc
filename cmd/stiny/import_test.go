package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/gltf"
	"stiny/engine"
	"stiny/tools/testenv"
)

// The latitudes of the southern edges of made-up towns. One of them lies where Lhotka does.
const (
	lhotkaLatitude = 50.0207
	townLatitude   = 49.2
	otherLatitude  = 48.9
)

// gridTown is an OpenStreetMap export of a square kilometre with a street every 100 m or so.
func gridTown(south float64) string {
	const streets = 11
	var text strings.Builder
	text.WriteString("<osm>")
	for i := range streets * streets {
		row, column := float64(i/streets), float64(i%streets)
		fmt.Fprintf(&text, `<node id="%d" lat="%.5f" lon="%.5f"/>`, 1+i, south+0.00086*row, 14.4393+0.00134*column)
	}
	addStreet := func(id, first, step int) {
		fmt.Fprintf(&text, `<way id="%d"><tag k="highway" v="residential"/>`, id)
		for i := range streets {
			fmt.Fprintf(&text, `<nd ref="%d"/>`, first+i*step)
		}
		text.WriteString("</way>")
	}
	for i := range streets {
		addStreet(1+2*i, 1+i*streets, 1)
		addStreet(2+2*i, 1+i, streets)
	}
	text.WriteString("</osm>")
	return text.String()
}

func townFile(t *testing.T, name string, south float64) string {
	return testenv.Write(t, filepath.Join(t.TempDir(), name), gridTown(south))
}

// townServer answers every request with a town, and counts them.
func townServer(t *testing.T, south float64) (url string, requests *int) {
	requests = new(int)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		*requests++
		_, _ = w.Write([]byte(gridTown(south)))
	}))
	t.Cleanup(server.Close)
	return server.URL, requests
}

func ownPlaces(t *testing.T) string {
	const places = "[[place]]\nid = 'pub'\nname = 'U dubu'\nat = { lat = 50.0230, lon = 14.4490 }\n"
	return testenv.Write(t, filepath.Join(t.TempDir(), "places.toml"), places)
}

// succeed runs a command that must not fail.
func (s shell) succeed(args ...string) result {
	s.t.Helper()
	r := s.run(args...)
	if r.status != 0 {
		s.t.Fatalf("%v: %+v", args, r)
	}
	return r
}

func (s shell) mapPath(name string) string { return filepath.Join(s.home, "maps", name+".json") }

// storedMap returns the text of a map's file, or nothing.
func (s shell) storedMap(name string) string {
	data, _ := os.ReadFile(s.mapPath(name))
	return string(data)
}

func TestTwoTownsExportedUnderOneFileNameAreBothKept(t *testing.T) {
	t.Parallel()
	s := shell{t, t.TempDir()}
	s.succeed("map", "import", townFile(t, "map.osm", townLatitude))
	first := s.storedMap("map")
	second := townFile(t, "map.osm", otherLatitude)

	r := s.succeed("map", "import", second)
	if s.storedMap("map") != first || s.storedMap("map-2") == "" || !strings.Contains(r.stdout, "Installed the map map-2") {
		t.Errorf("a second town: %+v", r)
	}
	r = s.succeed("map", "import", second, "--json")
	if s.storedMap("map-3") != "" || !strings.Contains(r.stdout, `"name":"map-2"`) || !strings.Contains(r.stdout, `"change":"unchanged"`) {
		t.Errorf("the same town again: %+v", r)
	}
	r = s.succeed("map", "import", second, "--name", "Map")
	if s.storedMap("map") == first || !strings.Contains(r.stdout, "Replaced the map map:") {
		t.Errorf("with --name: %+v", r)
	}
}

func TestASecondFetchKeepsTheFirst(t *testing.T) {
	t.Parallel()
	s := shell{t, t.TempDir()}
	url, _ := townServer(t, lhotkaLatitude)
	fetch := []string{"map", "fetch", "--center", "50.025,14.446", "--overpass", url}
	s.succeed(append(fetch, "--places", ownPlaces(t))...)
	r := s.succeed(fetch...)
	if !strings.Contains(s.storedMap("map-50_025-14_446"), "U dubu") || s.storedMap("map-50_025-14_446-2") == "" {
		t.Errorf("%+v", r)
	}
}

func TestTheUsersOwnPlacesInLhotkaOutliveEveryImport(t *testing.T) {
	file := townFile(t, "lhotka.osm", lhotkaLatitude)
	url, _ := townServer(t, lhotkaLatitude)
	emptyMirror := httptest.NewServer(http.NotFoundHandler())
	defer emptyMirror.Close()
	// Format 1 does not say which places are the user's, so the file alone must be enough.
	own := testenv.Must(testenv.Must(content.Survey(file, content.MapOptions{Places: ownPlaces(t)})).Encode())
	for name, c := range map[string]struct {
		args []string
		says string
	}{
		"content import":  {[]string{"content", "import", filepath.Dir(file)}, "Lhotka is kept"},
		"content install": {[]string{"content", "install", "--mirror", emptyMirror.URL, "--overpass", url}, "Powered by Poly Haven"},
		"map import":      {[]string{"map", "import", file}, "lhotka-2"},
	} {
		t.Run(name, func(t *testing.T) {
			s := shell{t, t.TempDir()}
			testenv.Write(t, s.mapPath("lhotka"), own)
			r := s.run(c.args...)
			if s.storedMap("lhotka") != string(own) {
				t.Error("Lhotka was replaced")
			}
			if !strings.Contains(r.stderr, c.says) {
				t.Errorf("it said %.300q", r.stderr)
			}
		})
	}
}

func modelFile(t *testing.T, look engine.SeatID) string {
	data := testenv.Must(gltf.Encode(builtin.Looks()[look].Model()))
	return testenv.Write(t, filepath.Join(t.TempDir(), "model.glb"), data)
}

func TestCastingAgainKeepsTheEarlierModelAndSaysWhere(t *testing.T) {
	s := shell{t, t.TempDir()}
	s.succeed("content", "import", modelFile(t, "nora"), "--as", "ada")
	first := testenv.Must(os.ReadFile(filepath.Join(s.home, "content", "characters", "chosen", "ada.glb")))
	r := s.succeed("content", "import", modelFile(t, "ela"), "--as", "ada")
	path := filepath.Join(s.home, "content", "characters", "guests", "ada-earlier.glb")
	kept, _ := os.ReadFile(path)
	if !bytes.Equal(kept, first) || !strings.Contains(r.stderr, path) {
		t.Errorf("%+v", r)
	}
}

func TestAnInterruptedImportChangesNothing(t *testing.T) {
	file := townFile(t, "lhotka.osm", lhotkaLatitude)
	url, _ := townServer(t, lhotkaLatitude)
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for name, args := range map[string][]string{
		"map import": {"map", "import", file, "--name", "town"},
		"map fetch":  {"map", "fetch", "--center", "50.025,14.446", "--overpass", url, "--name", "town"},
		"run":        {"run", "--map", file},
		"arena":      {"arena", "--map", file},
		"a folder":   {"content", "import", filepath.Dir(file)},
		"a model":    {"content", "import", modelFile(t, "nora"), "--as", "ada"},
	} {
		t.Run(name, func(t *testing.T) {
			s := shell{t, t.TempDir()}
			testenv.Write(t, s.mapPath("town"), testenv.Must(builtin.Practice().Encode()))
			before := s.files()
			var out bytes.Buffer
			status := execute(args, &world{ctx: interrupted, home: content.Home(s.home), stdout: &out, stderr: &out})
			if status != exitPaused || s.files() != before || !strings.Contains(out.String(), "nothing was changed") {
				t.Errorf("exit status %d: %s", status, &out)
			}
		})
	}
}

func TestAccentsInAFileNameGiveOneNameHoweverTheyAreSpelt(t *testing.T) {
	t.Parallel()
	s := shell{t, t.TempDir()}
	for _, name := range []string{"Z\u030Ciz\u030Ckov.osm", "Žižkov.osm"} {
		r := s.succeed("map", "import", townFile(t, name, townLatitude))
		if !strings.Contains(r.stdout, "the map zizkov:") {
			t.Errorf("%q: %+v", name, r)
		}
	}
	if played := s.summary(0, classic("--map", "Žižkov")...); played.Map != "zizkov" {
		t.Errorf("played on %s", played.Map)
	}

	accented := *builtin.Practice()
	accented.Name = "žižkov"
	testenv.Write(t, s.mapPath("žižkov"), testenv.Must(accented.Encode()))
	for _, name := range []string{"Žižkov", "z\u030Ciz\u030Ckov"} {
		if played := s.summary(0, classic("--map", name)...); played.Map != "žižkov" {
			t.Errorf("%q is played on %s", name, played.Map)
		}
	}
}

func TestBadFlagsOfAnImportAreRefusedBeforeAnyWork(t *testing.T) {
	s := shell{t, t.TempDir()}
	url, requests := townServer(t, townLatitude)
	fetch := []string{"map", "fetch", "--center", "49.204,14.446", "--overpass", url}
	for _, name := range []string{"?!", "../up", "Practice", "Practice!", strings.Repeat("long ", 20)} {
		// Were the file read first, the error would be that it is missing.
		r := s.run("map", "import", filepath.Join(s.home, "missing.osm"), "--name", name)
		if r.status != exitFailed || !strings.Contains(r.stderr, "--name") {
			t.Errorf("%q: %+v", name, r)
		}
	}
	for _, flags := range [][]string{{"--name", "a/b"}, {"--name", "lhotka"}, {"--places", "missing.toml"}} {
		r := s.run(append(fetch, flags...)...)
		if r.status != exitFailed || *requests > 0 || !strings.Contains(r.stderr, flags[1]) {
			t.Errorf("%v: %+v, after %d requests", flags, r, *requests)
		}
	}
}

const damagedMap = `{"format":1,"name":"lho`

func TestADamagedLhotkaIsNamedAndLeftAndThePracticeDistrictTakesItsPlace(t *testing.T) {
	t.Parallel()
	s := shell{t, t.TempDir()}
	path := testenv.Write(t, s.mapPath("lhotka"), damagedMap)
	out := filepath.Join(t.TempDir(), "city.glb")
	for _, c := range []struct {
		args   []string
		status int
	}{
		{[]string{"map", "export", "--out", out}, 0},
		{classic(), 0},
		{[]string{"map", "list"}, 0},
		{[]string{"content", "status"}, 0},
		{[]string{"map", "export", "--out", out, "--map", "lhotka"}, exitFailed},
		{[]string{"run", "--map", "lhotka"}, exitFailed},
		// Results on another map would pass for results on Lhotka.
		{[]string{"arena", "--matches", "1"}, exitFailed},
	} {
		r := s.run(c.args...)
		if r.status != c.status || !strings.Contains(r.stderr, path) || s.storedMap("lhotka") != damagedMap {
			t.Errorf("%v: exit status %d: %s", c.args, r.status, r.stderr)
		}
	}
	if r := s.run("map", "list"); r.stdout != "practice\noldtown\n" {
		t.Errorf("the maps that can be played: %+v", r)
	}
}

func TestDoctorReportsEveryDamagedMap(t *testing.T) {
	s, _ := newShell(t, nil)
	lhotka := testenv.Write(t, s.mapPath("lhotka"), damagedMap)
	town := testenv.Write(t, s.mapPath("town"), `{"format":1}`)
	r := s.run("doctor", "--offline")
	if r.status != exitFailed || !strings.Contains(r.stdout, lhotka) || !strings.Contains(r.stdout, town) {
		t.Errorf("%+v", r)
	}
}

func TestAnImportThatHasNothingToDoSaysSo(t *testing.T) {
	const nothingToDo = "All of it is installed already.\n"
	s := shell{t, t.TempDir()}
	folder := filepath.Dir(townFile(t, "lhotka.osm", lhotkaLatitude))
	if first := s.succeed("content", "import", folder, "--keep"); strings.Contains(first.stdout, nothingToDo) {
		t.Errorf("the first import prints %q", first.stdout)
	}
	if again := s.succeed("content", "import", folder, "--keep"); again.stdout != nothingToDo {
		t.Errorf("the second import prints %q", again.stdout)
	}
}

func TestATypedMirrorOutranksTheServersOfTheEnvironment(t *testing.T) {
	inVariables, askedInVariables := townServer(t, lhotkaLatitude)
	t.Setenv("STINY_OVERPASS_URL", inVariables)
	t.Setenv("STINY_TERRAIN_URL", inVariables+"/{z}/{x}/{y}.png")
	mirror, askedMirror := townServer(t, lhotkaLatitude)
	shell{t, t.TempDir()}.run("content", "install", "--only", "map", "--mirror", mirror)
	if *askedInVariables > 0 || *askedMirror == 0 {
		t.Errorf("the mirror had %d requests, and the other server %d", *askedMirror, *askedInVariables)
	}

	flags := hostFlags{Mirror: mirror}
	flags.Overpass = inVariables
	flags.Terrain = inVariables
	if hosts := flags.hosts([]string{"mirror", "overpass"}); hosts.Overpass != inVariables || hosts.TerrainURL() != mirror {
		t.Errorf("with --overpass too: %+v", hosts)
	}
	if hosts := flags.hosts([]string{"mirror", "terrain"}); hosts.Overpass != "" || hosts.TerrainURL() != inVariables {
		t.Errorf("with --terrain too: %+v", hosts)
	}
}
