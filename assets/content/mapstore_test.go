package content

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

// town is a map of a name. Those at different latitudes are different maps.
func town(name string, latitude float64) *district.District {
	d := *builtin.Practice()
	d.Name = name
	d.Title = name
	d.Origin.Lat = latitude
	return &d
}

func gridFile(t *testing.T) string {
	return testenv.Write(t, filepath.Join(t.TempDir(), "lhotka.json"), streetGrid())
}

func TestMapsAddedAtOnceAreAllKept(t *testing.T) {
	home := Home(t.TempDir())
	names := make([]string, 4)
	var imports sync.WaitGroup
	for i := range names {
		imports.Go(func() {
			added := testenv.Must(home.AddMap(t.Context(), town("map", float64(i))))
			names[i] = added.Name
		})
	}
	imports.Wait()
	var titles []string
	for i, name := range names {
		d := testenv.Must(home.Map(name, nil))
		if d.Origin.Lat != float64(i) || slices.Contains(titles, d.Title) {
			t.Errorf("%s is the town %q at %v", name, d.Title, d.Origin)
		}
		titles = append(titles, d.Title)
	}
}

func TestANameIsTakenInAnySpellingOfItsFile(t *testing.T) {
	namesByFile := map[string]string{"Town": "town", "z\u030Ciz\u030Ckov": "žižkov"}
	for file, name := range namesByFile {
		home := Home(t.TempDir())
		path := testenv.Write(t, home.Path("maps", file+mapSuffix), testenv.Must(town(name, 1).Encode()))
		added := testenv.Must(home.AddMap(t.Context(), town(name, 2)))
		replaced := testenv.Must(home.ReplaceMap(t.Context(), town(name, 3)))
		if added.Name != name+"-2" || replaced.Change != MapReplaced || testenv.Must(readMap(path)).Origin.Lat != 3 {
			t.Errorf("beside %s, one map became %s and another was %s", file, added.Name, replaced.Change)
		}
	}
}

func TestAFileNamedLikeTheGamesOwnMapsGetsANumber(t *testing.T) {
	home := Home(t.TempDir())
	for _, name := range []string{builtin.PracticeName, LhotkaName} {
		added := testenv.Must(home.AddMap(t.Context(), town(name, 1)))
		if added.Name != name+"-2" {
			t.Errorf("%s became %s", name, added.Name)
		}
	}
}

func TestOnlyLatinLettersLoseTheirAccentsInAName(t *testing.T) {
	namesByFile := map[string]string{
		"Z\u030Ciz\u030Ckov.osm": "zizkov",
		"Žižkov.osm":             "zizkov",
		"Malá Strana (1).osm.gz": "mala-strana-1",
		"Серги\u0306.osm":        "сергй",
		"दिल्ली.osm":             "दिल्ली",
		"\u030C_ .osm":           "map",
	}
	for file, want := range namesByFile {
		got := withoutAccents(titleOfFile(file))
		if got != want || checkName(got) != nil {
			t.Errorf("%q gives %q, not %q", file, got, want)
		}
	}
}

func TestAnInterruptStopsTheRefereeAndInstallsNothing(t *testing.T) {
	file := gridFile(t)
	server := newOverpass(t, answerWith(streetGrid()))
	commands := map[string]func(context.Context, Home, Referee) error{
		"--map FILE": func(ctx context.Context, home Home, referee Referee) error {
			_, err := home.MapContext(ctx, file, referee)
			return err
		},
		"map fetch": func(ctx context.Context, _ Home, referee Referee) error {
			_, err := Fetch(ctx, server.addTo(Hosts{}), MapOptions{Centre: lhotkaCentre, Referee: referee}, nil)
			return err
		},
		"content import": func(ctx context.Context, home Home, referee Referee) error {
			_, err := home.Import(ctx, filepath.Dir(file), false, referee, ignoreProgress)
			return err
		},
		"content install": func(ctx context.Context, home Home, referee Referee) error {
			_, err := home.Install(ctx, server.addTo(Hosts{pins: []pin{}, Referee: referee}), ignoreProgress)
			return err
		},
	}
	for name, work := range commands {
		t.Run(name, func(t *testing.T) {
			home := Home(t.TempDir())
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			var told []error
			err := work(ctx, home, func(given context.Context, _ *district.District, _ engine.Seed, _ int) (int, int, error) {
				cancel()
				told = append(told, given.Err())
				return 0, 0, given.Err()
			})
			if !errors.Is(err, context.Canceled) || !slices.Equal(told, []error{context.Canceled}) || home.installedNames() != nil {
				t.Errorf("%v, with the maps %v; the referee was told %v", err, home.installedNames(), told)
			}
		})
	}
}

func TestALhotkaImportedDuringADownloadIsKept(t *testing.T) {
	home := Home(t.TempDir())
	own := town(LhotkaName, builtin.Lhotka().Origin.Lat)
	referee := func(context.Context, *district.District, engine.Seed, int) (int, int, error) {
		_, err := home.ReplaceMap(t.Context(), own)
		return batchSize / 2, 0, err
	}
	hosts := newOverpass(t, answerWith(streetGrid())).addTo(Hosts{pins: []pin{}, Referee: referee})
	report := testenv.Must(home.Install(t.Context(), hosts, ignoreProgress))
	installed := testenv.Must(home.Map(LhotkaName, nil))
	if report.Failures != nil || len(report.Installed) != 0 || installed.Title != own.Title {
		t.Error(report)
	}
}

func TestMendingLhotkaKeepsEveryDamagedFile(t *testing.T) {
	home := Home(t.TempDir())
	hosts := newOverpass(t, answerWith(streetGrid())).addTo(Hosts{pins: []pin{}})
	cases := []struct{ damaged, keptAs string }{
		{damaged: `{"format":1,"name":"lho`, keptAs: "lhotka.json.damaged"},
		{damaged: `{"format":1}`, keptAs: "lhotka.json-2.damaged"},
	}
	for _, c := range cases {
		testenv.Write(t, home.Path("maps", "lhotka.json"), c.damaged)
		report := testenv.Must(home.Install(t.Context(), hosts, ignoreProgress))
		kept, _ := os.ReadFile(home.Path("maps", c.keptAs))
		if !home.hasLhotka() || string(kept) != c.damaged || len(report.Notes) != 1 {
			t.Errorf("%s holds %q, after %v", c.keptAs, kept, report)
		}
	}
}

func TestALhotkaOfANewerFormatIsNotMended(t *testing.T) {
	const newer = `{"format":99}`
	home := Home(t.TempDir())
	path := testenv.Write(t, home.Path("maps", "lhotka.json"), newer)
	testenv.Must(home.Import(t.Context(), filepath.Dir(gridFile(t)), false, nil, ignoreProgress))
	d, problem := home.DefaultMap()
	after := testenv.Must(os.ReadFile(path))
	if string(after) != newer || d.Name != builtin.PracticeName || problem == nil {
		t.Errorf("the default is %s: %v", d.Name, problem)
	}
}

func TestAMapThatWasInstalledWithoutItsBoatsAndDistantHillsIsStillTheSameMap(t *testing.T) {
	home := Home(t.TempDir())
	level := func(district.Point) district.Length { return 0 }
	first := town("map", 1)
	first.Shops = []district.Shop{{Trade: district.Cafe}}
	first.Heights = district.SampleHeights(first.Area, 100*district.Metre, level)
	testenv.Must(home.AddMap(t.Context(), first))
	again := *first
	again.Sights = []district.Sight{{Kind: district.Artwork}}
	again.Waterfront.Pontoons = [][]district.Point{{{}, {X: 100}}}
	again.Heights = new(*first.Heights)
	again.Heights.Beyond = first.Heights
	if stored := testenv.Must(home.AddMap(t.Context(), &again)); stored.Change != MapUnchanged || stored.Name != "map" {
		t.Errorf("it is %s as %s", stored.Change, stored.Name)
	}
}

func TestAMapThatWasInstalledWithoutItsShopsIsStillTheSameMap(t *testing.T) {
	home := Home(t.TempDir())
	testenv.Must(home.AddMap(t.Context(), town("map", 1)))
	again := town("map", 1)
	again.Shops = []district.Shop{{Trade: district.Cafe}}
	again.Buildings = slices.Clone(again.Buildings)
	again.Buildings[0].Looks.Roofing = district.Slate
	if stored := testenv.Must(home.AddMap(t.Context(), again)); stored.Change != MapUnchanged || stored.Name != "map" {
		t.Errorf("it is %s as %s", stored.Change, stored.Name)
	}
}
