package main

import (
	"encoding/json"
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
			if strings.Contains(path, "kendzi") || strings.Contains(path, "nuerburgring") {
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

func TestBenchReportsEveryViewWithinTheDrawCalls(t *testing.T) {
	s := shell{t, t.TempDir()}
	r := s.run("bench", "--json", "--frames", "2", "--quality", "low", "--map", testenv.Content(t, "maps/lhotka.osm.pbf"))
	var result benchResult
	err := json.Unmarshal([]byte(r.stdout), &result)
	if err != nil || len(result.Frames) != 3 || result.Renderer == "" || result.Matches == 0 {
		t.Fatalf("%+v", r)
	}
	for _, f := range result.Frames {
		if f.DrawCalls > 150 || f.Triangles < 10_000 || f.Median <= 0 {
			t.Errorf("%+v", f)
		}
	}
}
