package content

import (
	"crypto/md5"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"stiny/assets/material"
	"stiny/tools/testenv"
)

// polyHavenHosts serves the sky and one material as the publisher does, in files that differ from the pinned copies.
// With corrupt, the files differ from its catalogue too.
func polyHavenHosts(t *testing.T, corrupt bool) Hosts {
	type listing struct {
		URL  string `json:"url"`
		MD5  string `json:"md5"`
		Size int    `json:"size"`
	}
	type formats map[string]listing
	type resolutions map[string]formats

	routes := http.NewServeMux()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.UserAgent(), "stiny/") {
			t.Errorf("%s was asked for by %q", r.URL, r.UserAgent())
		}
		routes.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	publish := func(ourCopy, name, format string) resolutions {
		data := testenv.Must(os.ReadFile(testenv.Content(t, "polyhaven/"+ourCopy)))
		data = append(data, "as published"...)
		file := listing{URL: server.URL + "/dl/" + name, MD5: fmt.Sprintf("%x", md5.Sum(data)), Size: len(data)}
		if corrupt {
			data[len(data)-1]++
		}
		routes.HandleFunc("/dl/"+name, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(data) })
		return resolutions{"1k": formats{format: file}}
	}
	list := func(scan string, files map[string]resolutions) {
		routes.HandleFunc("/files/"+scan, func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(files) })
	}
	list(skyScan, map[string]resolutions{"hdri": publish("hdri/venice_sunset_1k.hdr", "venice_sunset_1k.hdr", "hdr")})
	list("asphalt_02", map[string]resolutions{
		"Diffuse": publish("asphalt_02/asphalt_02_diff_1k.jpg", "asphalt_02_under_another_name_1k.jpg", "jpg"),
		"nor_gl":  publish("asphalt_02/asphalt_02_nor_gl_1k.jpg", "asphalt_02_nor_gl_1k.jpg", "jpg"),
		"Rough":   publish("asphalt_02/asphalt_02_rough_1k.jpg", "asphalt_02_rough_1k.jpg", "jpg"),
	})
	pins := pinsMatching(publishedPins(), "asphalt_02", skyScan)
	return Hosts{pins: pins, polyHaven: server.URL + "/files/", Overpass: server.URL + "/none"}
}

func TestPolyHavensOwnHashIsTheAuthority(t *testing.T) {
	home := Home(t.TempDir())
	report := testenv.Must(home.Install(t.Context(), polyHavenHosts(t, false), ignoreProgress))
	if report.Installed[MaterialGroup] != 2 || home.Sky() == nil || !isScanned(home, material.Asphalt) {
		t.Error(report)
	}
}

func TestAFileThatMatchesNeitherItsPinNorTheCatalogueIsRefused(t *testing.T) {
	home := Home(t.TempDir())
	report := testenv.Must(home.Install(t.Context(), polyHavenHosts(t, true), ignoreProgress))
	refusals := strings.Count(fmt.Sprint(report.Failures), errWrongHash.Error())
	if report.Installed[MaterialGroup] != 0 || home.Sky() != nil || refusals != 2 {
		t.Error(report)
	}
}
