package content

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"stiny/assets/builtin"
	"stiny/assets/elevation"
	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/tools/fakeland"
	"stiny/tools/testenv"
)

var lhotkaSlope = fakeland.Slope(lhotkaCentre.Lat, lhotkaCentre.Lon)

// isOnTheSlope is for a play area of about a kilometre, which rises by 45 m to the north and 28 m to the east.
func isOnTheSlope(d *district.District) bool {
	relief := survey.Relief(&d.Plan).Metres()
	return relief >= 70 && relief <= 74
}

func serve(t *testing.T, handler http.HandlerFunc) (url string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// gridHosts has a grid of streets for a map, and nothing else but heights.
func gridHosts(t *testing.T, terrain http.HandlerFunc) Hosts {
	return newOverpass(t, answerWith(streetGrid())).addTo(Hosts{pins: []pin{}, Terrain: serve(t, terrain)})
}

// firstFormatLhotka is flat, and has a place of the user's own.
func firstFormatLhotka(t *testing.T) *district.District {
	own := *testenv.Must(Survey(gridFile(t), MapOptions{})).District
	own.Format = district.FirstFormat
	own.Places[0].Name = "U dubu"
	return &own
}

func TestAnInstalledLhotkaIsOfferedHeightsAndKeepsAllElse(t *testing.T) {
	hgtFolder := filepath.Dir(testenv.Write(t, filepath.Join(t.TempDir(), "N50E014.hgt"), lhotkaSlope.HGT(50, 14, 1201)))
	waysByCredit := map[string]func(Home) (*Report, error){
		"mapterhorn.com": func(home Home) (*Report, error) {
			return home.Install(t.Context(), gridHosts(t, lhotkaSlope.Server(12)), ignoreProgress)
		},
		"SRTM": func(home Home) (*Report, error) {
			return home.Import(t.Context(), hgtFolder, false, nil, ignoreProgress)
		},
	}
	flat := testenv.Must(firstFormatLhotka(t).Encode())
	for credit, install := range waysByCredit {
		home := Home(t.TempDir())
		testenv.Write(t, home.Path("maps", "lhotka.json"), flat)
		if offer := stockOf(home, HeightsGroup); offer.Installed != 0 || offer.Bytes == 0 {
			t.Errorf("at first: %+v", offer)
		}
		report := testenv.Must(install(home))
		raised := testenv.Must(home.Map("", nil))
		if report.Failures != nil || report.Installed[MapGroup] != 0 || stockOf(home, HeightsGroup).Installed != 1 {
			t.Errorf("%s: %+v", credit, report)
		}
		if !isOnTheSlope(raised) || !strings.Contains(raised.Credit, credit) || !strings.Contains(raised.Credit, "OpenStreetMap") {
			t.Errorf("%s: a relief of %d cm, credited %q", credit, survey.Relief(&raised.Plan), raised.Credit)
		}
		rest := district.District{Plan: elevation.WithoutHeights(raised.Plan)}
		rest.Format = district.FirstFormat
		if !bytes.Equal(testenv.Must(rest.Encode()), flat) {
			t.Errorf("%s: more than the heights has changed", credit)
		}
		if again := testenv.Must(install(home)); len(again.Installed) > 0 {
			t.Errorf("%s: installed again: %v", credit, again.Installed)
		}
	}
}

func TestAFailureOfTheHeightsCostsOnlyThemAndIsMadeUpFor(t *testing.T) {
	home := Home(t.TempDir())
	progress := progressLog{t: t}
	report := testenv.Must(home.Install(t.Context(), gridHosts(t, refuseWith(http.StatusBadGateway, "")), progress.add))
	failures := fmt.Sprint(report.Failures)
	if !strings.Contains(failures, "lhotka (heights): tile 13/") || testenv.Must(home.Map(LhotkaName, nil)).Heights != nil {
		t.Errorf("with a failing server: %s", failures)
	}
	progress = progressLog{t: t}
	report = testenv.Must(home.Install(t.Context(), gridHosts(t, lhotkaSlope.Server(13)), progress.add))
	if report.Failures != nil || !isOnTheSlope(testenv.Must(home.Map(LhotkaName, nil))) || progress.last.Done != progress.last.Total {
		t.Errorf("%+v, ending at %+v", report, progress.last)
	}
}

func TestAMirrorThatHasOnlyLhotkaIsWhole(t *testing.T) {
	mirror := serve(t, func(w http.ResponseWriter, r *http.Request) { http.NotFound(w, r) })
	home := Home(t.TempDir())
	testenv.Must(home.ReplaceMap(t.Context(), firstFormatLhotka(t)))
	report := testenv.Must(home.Install(t.Context(), Hosts{Mirror: mirror, pins: []pin{}}, ignoreProgress))
	notes := errors.Join(report.Notes...).Error()
	if report.Failures != nil || !strings.Contains(notes, "praha-centrum.osm.pbf") || !strings.Contains(notes, "lhotka is flat") {
		t.Errorf("%+v", report)
	}
}

func TestFetchReportsEachStepAndGetsHeightsOrSaysWhyNot(t *testing.T) {
	var steps []MapStep
	cut := MapOptions{Centre: lhotkaCentre, Title: " Staré\tMěsto\u202e ", OnProgress: func(now MapProgress) {
		if now.Done < 0 || now.Done > 1 {
			t.Errorf("%+v", now)
		}
		steps = append(steps, now.Step)
	}}
	raised := testenv.Must(Fetch(t.Context(), gridHosts(t, lhotkaSlope.Server(12)), cut, nil))
	if !isOnTheSlope(raised.District) || raised.HeightsProblem != nil || raised.Name != "stare-mesto" || raised.Title != "Staré Město" {
		t.Errorf("%s, titled %q: %v", raised.Name, raised.Title, raised.HeightsProblem)
	}
	steps = slices.Compact(steps)
	if !slices.Equal(steps, []MapStep{FetchingMap, ReadingMap, PlacingPlaces, ReadingHeights}) {
		t.Errorf("the steps were %v", steps)
	}
	flat := testenv.Must(Fetch(t.Context(), gridHosts(t, http.NotFound), cut, nil))
	if flat.Heights != nil || !errors.Is(flat.HeightsProblem, elevation.ErrNotServed) || strings.Contains(flat.Credit, "heights") {
		t.Errorf("credited %q: %v", flat.Credit, flat.HeightsProblem)
	}

	home := Home(t.TempDir())
	var changes []MapChange
	for _, built := range []BuiltMap{flat, raised, raised, flat} {
		changes = append(changes, testenv.Must(home.AddMap(t.Context(), built.District)).Change)
	}
	installed := testenv.Must(home.Map(flat.Name, nil))
	if !slices.Equal(changes, []MapChange{MapAdded, MapGivenHeights, MapUnchanged, MapUnchanged}) || !isOnTheSlope(installed) {
		t.Errorf("fetching again gave %v, and the maps %v", changes, home.Maps())
	}
}

func TestAnInterruptAmongTheTilesChangesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	hosts := gridHosts(t, func(w http.ResponseWriter, r *http.Request) {
		cancel()
		lhotkaSlope.Server(13)(w, r)
	})
	if _, err := Fetch(ctx, hosts, MapOptions{Centre: lhotkaCentre}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt passed for a flat map: %v", err)
	}
}

func TestADroppedFolderGivesItsMapAndItsHeights(t *testing.T) {
	hgt := lhotkaSlope.HGT(50, 14, 1201)
	dropped := fstest.MapFS{
		"trip/._town.json":         {Data: []byte("of macOS")},
		"trip/N49E014.hgt.gz":      {Data: []byte("of elsewhere")},
		"trip/town.json":           {Data: []byte(streetGrid())},
		"trip/deeper/another.json": {Data: []byte("{}")},
		"trip/srtm/N50E014.hgt":    {Data: hgt},
	}
	file, found := FindMapFS(dropped)
	if !found || file != "trip/town.json" {
		t.Fatalf("it found %q", file)
	}
	cut := MapOptions{Centre: lhotkaCentre}
	if built := testenv.Must(SurveyFS(t.Context(), dropped, file, cut)); !isOnTheSlope(built.District) || built.Name != "town" {
		t.Errorf("%s: %v", built.Name, built.HeightsProblem)
	}
	dropped["trip/srtm/N50E014.hgt"].Data = hgt[:1000]
	built := testenv.Must(SurveyFS(t.Context(), dropped, file, cut))
	if built.Heights != nil || !failsWith(built.HeightsProblem, "cut short") {
		t.Errorf("with a cut file: %v", built.HeightsProblem)
	}
}

func TestUnusableElevationIsRefusedBeforeTheSlowWork(t *testing.T) {
	cutFile := testenv.Write(t, filepath.Join(t.TempDir(), "N50E014.hgt"), "cut")
	elsewhere := testenv.Write(t, filepath.Join(t.TempDir(), "N10E010.hgt"), "")
	pathsByError := map[string]string{
		"cut short":          cutFile,
		"needs tile N50E014": elsewhere,
		"holds no heights":   t.TempDir(),
		"no such file":       cutFile + ".gone",
	}
	for words, path := range pathsByError {
		cut := MapOptions{Elevation: path, OnProgress: func(now MapProgress) {
			if now.Step == PlacingPlaces || now.Step == FetchingMap {
				t.Errorf("%s: it came to %s", words, now.Step)
			}
		}}
		_, importErr := Survey(gridFile(t), cut)
		cut.Centre = lhotkaCentre
		_, fetchErr := Fetch(t.Context(), gridHosts(t, lhotkaSlope.Server(12)), cut, nil)
		if !failsWith(importErr, words) || !failsWith(fetchErr, words) || !failsWith(fetchErr, path) {
			t.Errorf("%s: %v, and %v", words, importErr, fetchErr)
		}
	}
}

// gridPraha stands in for the real Prague, with a grid of streets in Lhotka.
func gridPraha() realMap {
	site := builtin.Lhotka()
	site.Name, site.Title = "praha", "Praha"
	return realMap{site: site}
}

func TestTheUsersOwnPrahaKeepsItsNameAndTheRealOneGetsANumber(t *testing.T) {
	hosts := gridHosts(t, lhotkaSlope.Server(12))
	hosts.realMaps = []realMap{gridPraha()}
	for _, own := range [][]byte{testenv.Must(town("praha", 1).Encode()), []byte(`{"format":1,"name":"pra`)} {
		home := Home(t.TempDir())
		path := testenv.Write(t, home.Path("maps", "praha.json"), own)
		report := testenv.Must(home.Install(t.Context(), hosts, ignoreProgress))
		if !bytes.Equal(testenv.Must(os.ReadFile(path)), own) || !isOnTheSlope(testenv.Must(home.Map("praha-2", nil))) {
			t.Errorf("%+v", report)
		}
		testenv.Must(0, os.Remove(path))
		if again := testenv.Must(home.Install(t.Context(), hosts, ignoreProgress)); len(again.Installed) > 0 {
			t.Errorf("once the name is free, it installs %v", again.Installed)
		}

		testenv.Must(0, os.Truncate(home.Path("maps", "praha-2.json"), 1000))
		testenv.Must(home.Install(t.Context(), hosts, ignoreProgress))
		if _, problems := home.CheckMaps(); problems != nil || !slices.Equal(home.installedNames(), []string{"praha-2"}) {
			t.Errorf("after mending there are %v: %v", home.installedNames(), problems)
		}
	}
}

func TestTheUsersOwnOldTownKeepsItsNameAndTheBoardStaysPlayable(t *testing.T) {
	home := Home(t.TempDir())
	if added := testenv.Must(home.AddMap(t.Context(), town(builtin.OldTownName, 1))); added.Name != "oldtown-2" {
		t.Errorf("a file of that name became %s", added.Name)
	}
	if board := testenv.Must(home.Map("OldTown", nil)); board != builtin.OldTown() {
		t.Errorf("the name opens %s", board.Title)
	}
	testenv.Must(home.ReplaceMap(t.Context(), town(builtin.OldTownName, 2)))
	own := testenv.Must(home.Map("oldtown", nil))
	board := testenv.Must(home.Map("oldtown-built-in", nil))
	if own.Origin.Lat != 2 || board.Title != builtin.OldTown().Title || board.Name != "oldtown-built-in" {
		t.Errorf("the user's is at %v, and the board is %s", own.Origin, board.Name)
	}
	if names, _ := home.CheckMaps(); !slices.Equal(names, []string{"practice", "oldtown-built-in", "oldtown-2", "oldtown"}) {
		t.Errorf("the maps are %v", names)
	}
}

func TestABusyOverpassIsNotAskedForTheNextMapMeanwhile(t *testing.T) {
	busy, grid := refuseWith(http.StatusTooManyRequests, ""), answerWith(streetGrid())
	cases := map[string]struct {
		answers                 []http.HandlerFunc
		requests, pauses, ready int
	}{
		"busy once":   {answers: []http.HandlerFunc{busy, grid}, requests: 3, pauses: 1, ready: 2},
		"always busy": {answers: []http.HandlerFunc{busy}, requests: 3, pauses: 2, ready: 0},
	}
	for name, c := range cases {
		server := newOverpass(t, c.answers...)
		hosts := server.addTo(Hosts{pins: []pin{}, Terrain: serve(t, lhotkaSlope.Server(11))})
		hosts.realMaps = []realMap{onlyLhotka[0], gridPraha()}
		progress := progressLog{t: t}
		report := testenv.Must(Home(t.TempDir()).Install(t.Context(), hosts, progress.add))
		if len(server.askedAt) != c.requests || len(server.pauses) != c.pauses {
			t.Errorf("%s: %d requests, with pauses of %v", name, len(server.askedAt), server.pauses)
		}
		if report.Installed[MapGroup] != c.ready || report.Installed[HeightsGroup] != c.ready || len(report.Failures) != 2-c.ready {
			t.Errorf("%s: %+v", name, report)
		}
	}
}

func TestOverpassIsAskedForCoastsSquaresAndRiversAcrossTheAntimeridian(t *testing.T) {
	var query string
	server := newOverpass(t, func(w http.ResponseWriter, r *http.Request) {
		query = r.FormValue("data")
		w.WriteHeader(http.StatusBadRequest)
	})
	_, _ = Fetch(t.Context(), server.addTo(Hosts{}), MapOptions{Centre: &district.LatLon{Lat: -16.8, Lon: 179.999}}, nil)
	wanted := []string{",179.98", ",-179.98", "natural=coastline", "relation[highway]", "relation[waterway=riverbank]", "pier"}
	for _, words := range wanted {
		if !strings.Contains(query, words) {
			t.Errorf("no %s in %s", words, query)
		}
	}
}

func TestAFileThatCoversPraguesCentreGivesPrahaUnlessAnAreaIsAskedFor(t *testing.T) {
	file := testenv.Content(t, "maps/praha-centrum.osm.pbf")
	whole := testenv.Must(Survey(file, MapOptions{}))
	if whole.Name != "praha" || whole.Places[0].Name != builtin.Praha().Places[0].Name {
		t.Errorf("it gives %s, with the place %s", whole.Name, whole.Places[0].Name)
	}
	if part := testenv.Must(Survey(file, MapOptions{Side: 500 * district.Metre})); part.Name != "praha-centrum" {
		t.Errorf("a part of it is called %s", part.Name)
	}
}
