package content

import (
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"stiny/tools/testenv"
)

func TestEveryRemovedMapIsKeptAndCanBeBroughtBack(t *testing.T) {
	home := Home(t.TempDir())
	var removals []RemovedMap
	for latitude := range 2 {
		testenv.Must(home.AddMap(t.Context(), town("town", float64(latitude))))
		removals = append(removals, testenv.Must(home.RemoveMap("Town")))
		if slices.Contains(home.Maps(), "town") {
			t.Fatal("it is still listed")
		}
	}
	if removals[0].KeptAs != home.Path("maps", "town.json.removed") {
		t.Errorf("%+v", removals[0])
	}
	for latitude, removed := range removals {
		testenv.Must(0, os.Rename(removed.KeptAs, removed.File))
		if d := testenv.Must(home.Map("town", nil)); d.Origin.Lat != float64(latitude) {
			t.Errorf("%s holds the town at %v", removed.KeptAs, d.Origin)
		}
	}
}

func TestOnlyAnInstalledMapCanBeRemoved(t *testing.T) {
	home := Home(t.TempDir())
	testenv.Must(home.AddMap(t.Context(), town("town", 1)))
	settings := testenv.Write(t, home.Path("settings.json"), "{}")
	for name, want := range map[string]string{
		"practice":    "built in",
		"OldTown":     "built in",
		"nowhere":     "choose from practice, oldtown, town",
		"":            "no map called",
		"../settings": "no map called",
	} {
		_, err := home.RemoveMap(name)
		if err == nil || !strings.Contains(err.Error(), want) || !exists(settings) {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestAnInstallOfSomeGroupsAsksForNoOtherAndKeepsWhatWasBegun(t *testing.T) {
	var asked []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked = append(asked, r.URL.Path)
		_, _ = w.Write([]byte(streetGrid()))
	}))
	defer server.Close()
	home := Home(t.TempDir())
	begun := testenv.Write(t, home.downloadPath("begun.tga"), "half")
	hosts := Hosts{Mirror: server.URL, Overpass: server.URL + "/overpass", Only: []Group{MapGroup}, realMaps: onlyLhotka}
	report := testenv.Must(home.Install(t.Context(), hosts, ignoreProgress))
	if !slices.Equal(asked, []string{"/overpass"}) || !home.hasLhotka() || !exists(begun) {
		t.Errorf("it asked for %v, with the report %+v", asked, report)
	}
}
