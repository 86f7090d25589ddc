package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"math"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"stiny/assets/gltf"
	"stiny/tools/testenv"
)

func TestEveryMapHostsAMatchOrIsRefusedWithTheCause(t *testing.T) {
	for _, path := range testenv.Glob(t, "maps/other/*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			s := shell{t, t.TempDir()}
			r := s.run("map", "import", path, "--name", "here")
			if strings.Contains(path, "nuerburgring") {
				if r.status != exitFailed || !strings.Contains(r.stderr, "too few streets") {
					t.Errorf("%+v", r)
				}
				return
			}
			if summary := s.summary(0, "run", "--map", "here"); summary.Winner == nil {
				t.Errorf("%+v", summary)
			}
		})
	}
}

func TestFetchAsksOnceForABoxSouthWestNorthEast(t *testing.T) {
	var queries []string
	answer := testenv.Content(t, "maps/other/aberdeen.overpass-turbo.geojson")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		queries = append(queries, r.FormValue("data"))
		http.ServeFile(w, r, answer)
	}))
	defer server.Close()
	s := shell{t, t.TempDir()}
	r := s.run("map", "fetch", "--center", "57.148,-2.1", "--overpass", server.URL)
	if r.status != 0 || len(queries) != 1 || !strings.Contains(queries[0], "[bbox:57.137") || !strings.Contains(queries[0], ",-2.119") {
		t.Errorf("%+v, after %q", r, queries)
	}
	if r := s.run("map", "fetch", "--center", "-33.9,18.4", "--overpass", server.URL); !strings.Contains(r.stderr, "outside") {
		t.Errorf("%+v", r)
	}
}

func TestExportWritesAValidCity(t *testing.T) {
	s, out := shell{t, t.TempDir()}, filepath.Join(t.TempDir(), "city.glb")
	if r := s.run("map", "export", "--out", out); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	if m := testenv.Must(gltf.Read(out)); m.Triangles() < 50_000 || !strings.Contains(m.Origin.Copyright, "not the real map") {
		t.Error(m.Triangles(), m.Origin)
	}
	testenv.ValidateGLB(t, out)
}

func TestBenchReportsEveryViewWithinItsDrawCallsAndAllocations(t *testing.T) {
	s := shell{t, t.TempDir()}
	r := s.run("bench", "--json", "--frames", "4", "--quality", "low", "--map", testenv.Content(t, "maps/lhotka.osm.pbf"))
	var result benchResult
	err := json.Unmarshal([]byte(r.stdout), &result)
	if err != nil || len(result.Frames) != 3 || result.Renderer == "" || result.Matches == 0 {
		t.Fatalf("%+v", r)
	}
	for _, f := range result.Frames {
		allocatesLittle := f.Allocations > 0 && f.Allocations < 60 && f.AllocatedBytes < 40_000
		if f.DrawCalls > 150 || f.Triangles < 10_000 || f.Median <= 0 || !allocatesLittle {
			t.Errorf("%+v", f)
		}
	}
}

// The survey's own tests look at these towns closely. Here the import also chooses the play area, and reports what is in it.
func TestAnImportReportsTheWholeOfEachMadeUpTown(t *testing.T) {
	type report struct {
		Buildings, Bridges, Passages int
		StreetKm                     float64 `json:"street_km"`
	}
	for name, want := range map[string]report{
		"square-multipolygon.osm":    {Buildings: 56, StreetKm: 13.8},
		"river-relation-clipped.osm": {Buildings: 56, StreetKm: 13.8, Bridges: 3},
		"building-passage.osm":       {Buildings: 60, StreetKm: 6, Passages: 60},
		"antimeridian.osm":           {Buildings: 64, StreetKm: 14.4},
		"grid-500m-6km.osm":          {Buildings: 25, StreetKm: 6},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := shell{t, t.TempDir()}.succeed("map", "import", "../../assets/survey/testdata/"+name+".gz", "--json")
			var got report
			testenv.Must(0, json.Unmarshal([]byte(r.stdout), &got))
			got.StreetKm = math.Round(10*got.StreetKm) / 10
			if got != want {
				t.Error(r.stdout)
			}
		})
	}
}

func TestAFileTooLargeToReadWholeIsCutAroundACentre(t *testing.T) {
	t.Parallel()
	// Blanks that are stored as they are take the file over the limit, and are quick to read.
	var file bytes.Buffer
	packer := testenv.Must(gzip.NewWriterLevel(&file, gzip.NoCompression))
	testenv.Must(packer.Write([]byte(strings.Repeat(" ", 17<<20) + gridTown(townLatitude))))
	testenv.Must(0, packer.Close())
	path := testenv.Write(t, filepath.Join(t.TempDir(), "city.osm.gz"), file.Bytes())
	s := shell{t, t.TempDir()}
	if r := s.run("map", "import", path); r.status != exitFailed || !strings.Contains(r.stderr, "with --center") {
		t.Errorf("%+v", r)
	}
	s.succeed("map", "import", path, "--center", "49.2043,14.446")
}
