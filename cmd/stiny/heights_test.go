package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stiny/assets/content"
	"stiny/assets/elevation"
	"stiny/tools/fakeland"
	"stiny/tools/testenv"
)

// No test may reach the public server of heights, in this process or in one that it starts. One that wants heights names its own server.
func init() { _ = os.Setenv("STINY_TERRAIN_URL", noTerrain) }

func TestMapterhornIsAskedUnlessAMirrorOrAnotherServerIsNamed(t *testing.T) {
	const mirror, tiles = "http://127.0.0.1/mirror", "http://127.0.0.1/tiles"
	cases := []struct{ mirror, terrain, want string }{
		{want: elevation.Mapterhorn},
		{mirror: mirror, want: mirror},
		{mirror: mirror, terrain: tiles, want: tiles},
		{terrain: "None", want: ""},
	}
	for _, c := range cases {
		flags := hostFlags{Mirror: c.mirror, terrainFlag: terrainFlag{Terrain: c.terrain}}
		if got := flags.hosts(nil).TerrainURL(); got != c.want {
			t.Errorf("%+v: %q", c, got)
		}
	}
}

func TestAMapThatWasFetchedFlatGetsItsHeightsLaterAndKeepsThem(t *testing.T) {
	t.Parallel()
	s := shell{t, t.TempDir()}
	overpass, _ := townServer(t, lhotkaLatitude)
	slope := fakeland.Slope(50.025, 14.446)
	tiles := httptest.NewServer(slope.Server(12))
	defer tiles.Close()
	noTiles := httptest.NewServer(http.NotFoundHandler())
	defer noTiles.Close()
	// With the user's own places, the import tries no other layouts.
	fetch := []string{"map", "fetch", "--center", "geo:50.025,14.446", "--overpass", overpass, "--name", "town", "--places", ownPlaces(t)}

	flat := printed[mapImportResult](s, 0, append(fetch, "--terrain", noTiles.URL)...)
	if flat.ReliefM != 0 || !strings.Contains(strings.Join(flat.Warnings, "\n"), "`stiny map heights town`") {
		t.Errorf("with no tiles: %+v", flat)
	}
	run := s.summary(0, classic("--map", "town")...)

	// The slope rises by 45 m to the north and 28 m to the east, less what lies between the edges and the nearest samples.
	r := s.succeed("map", "heights", "Town", "--terrain", tiles.URL+"/{z}/{x}/{y}.webp")
	if !strings.Contains(r.stdout, "72 m of relief") || !strings.Contains(r.stderr, "reading the heights") {
		t.Errorf("%+v", r)
	}
	s.succeed("verify", run.Run)

	raised := s.storedMap("town")
	cut := testenv.Write(t, filepath.Join(t.TempDir(), "N50E014.hgt"), "cut")
	r = s.run("map", "heights", "town", "--elevation", cut)
	if r.status != exitFailed || !strings.Contains(r.stderr, "N50E014.hgt: it is cut short") || s.storedMap("town") != raised {
		t.Errorf("with a cut file: %+v", r)
	}
	if again := printed[mapImportResult](s, 0, fetch...); again.ReliefM != 72 || again.Change != content.MapReplaced {
		t.Errorf("after changing its places: %+v", again)
	}
}
