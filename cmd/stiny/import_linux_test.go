package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"stiny/tools/testenv"
)

func TestTheMenuNamesADamagedLhotkaAndWaitsForABusyOverpass(t *testing.T) {
	busy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) }))
	defer busy.Close()
	d := newDesktop(t)
	path := testenv.Write(t, filepath.Join(d.home, "maps", "lhotka.json"), damagedMap)
	d.open("--mirror", busy.URL, "--overpass", busy.URL)
	d.sees("Lhotka cannot be opened")
	d.sees("lhotka.json")
	d.sees("Powered by Poly Haven")
	d.click("download")
	d.sees("Waiting for the busy map server")
	d.click("download.cancel")
	d.sees("Download about")
	if read(path) != damagedMap {
		t.Error("the damaged file was changed")
	}
}
