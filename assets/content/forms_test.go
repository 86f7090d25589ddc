package content

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

func otherMap(t testing.TB, name string) string { return testenv.Content(t, "maps/other/"+name) }

// failsWith reports whether there is an error, and it has some words.
func failsWith(err error, words string) bool {
	return err != nil && strings.Contains(err.Error(), words)
}

func TestEveryFormOfAMapGivesTheSameDistrict(t *testing.T) {
	planOf := func(name string) district.Plan {
		surveyed := testenv.Must(Survey(otherMap(t, name), MapOptions{Side: 1500 * district.Metre}))
		return surveyed.Plan
	}
	brno := planOf("brno-vinohrady.osm")
	compressed := planOf("brno-vinohrady.osm.bz2")
	// The JSON file does not hold the rails, fences, car parks, statues and most shops, nor any relation.
	fromJSON := planOf("brno-vinohrady.body-skel.json")
	fromJSON.Roads = brno.Roads
	fromJSON.Fixtures = brno.Fixtures
	fromJSON.Grounds = brno.Grounds
	fromJSON.Shops = brno.Shops
	fromJSON.Sights = brno.Sights
	if !reflect.DeepEqual(brno, compressed) || !reflect.DeepEqual(brno, fromJSON) {
		t.Error("the forms of Brno differ")
	}
	edited := planOf("brno-vinohrady.josm-edited.osm")
	deleted := len(brno.Buildings) - len(edited.Buildings)
	edited.Buildings = brno.Buildings
	// A building that was deleted may have been a shop.
	shops := len(brno.Shops)
	brno.Shops = slices.DeleteFunc(brno.Shops, func(shop district.Shop) bool { return !slices.Contains(edited.Shops, shop) })
	if closed := shops - len(brno.Shops); closed > deleted {
		t.Errorf("the edited Brno lacks %d shops", closed)
	}
	if deleted != 5 || !reflect.DeepEqual(brno, edited) {
		t.Errorf("the edited Brno lacks %d buildings, or differs otherwise", deleted)
	}
	if !reflect.DeepEqual(planOf("barcelona.overpass.json"), planOf("barcelona.out-geom.json")) {
		t.Error("the layouts of Overpass differ")
	}
}

func TestEveryFormIsCutAroundACentreAsItIsReadWhole(t *testing.T) {
	for _, name := range []string{
		"brno-vinohrady.osm.bz2", "brno-vinohrady.josm-edited.osm", "brno-vinohrady.body-skel.json",
		"barcelona.out-geom.json", "aberdeen.overpass-turbo.geojson",
	} {
		whole := testenv.Must(osm.Read(t.Context(), otherMap(t, name), osm.Reading{}))
		// A small box leaves most of the file out, and much of the rest reaches out of it.
		box := whole.Lines[len(whole.Lines)/2].Points[0].Bound().Pad(0.0005)
		cut := testenv.Must(osm.Read(t.Context(), otherMap(t, name), osm.Reading{Within: &box}))
		isSmaller := len(cut.Lines) < len(whole.Lines)/2
		for _, m := range []*osm.Map{whole, cut} {
			m.Lines = slices.DeleteFunc(m.Lines, func(line osm.Line) bool { return !box.Intersects(line.Points.Bound()) })
			m.Areas = slices.DeleteFunc(m.Areas, func(area osm.Area) bool { return !box.Intersects(area.Polygon.Bound()) })
		}
		if !isSmaller || !reflect.DeepEqual(whole.Lines, cut.Lines) || !reflect.DeepEqual(whole.Areas, cut.Areas) {
			t.Errorf("the cut of %s differs, or has too much", name)
		}
	}
}

func TestAWrongCentreIsNamed(t *testing.T) {
	centresByError := map[string]district.LatLon{
		"swapped; write --center 57.1": {Lat: -2.1, Lon: 57.148},
		"outside the file":             {Lat: 50, Lon: 14},
	}
	for words, centre := range centresByError {
		_, err := Survey(otherMap(t, "aberdeen.overpass-turbo.geojson"), MapOptions{Centre: &centre})
		if !failsWith(err, words) {
			t.Errorf("%v: %v", centre, err)
		}
	}
}

func TestAFileOfPlacesMovesRenamesAndAdds(t *testing.T) {
	surveyWith := func(places string) (BuiltMap, error) {
		path := testenv.Write(t, filepath.Join(t.TempDir(), "places.toml"), places)
		return Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), MapOptions{Places: path})
	}
	const fromNotepad = "\ufeff[[Place]]\r\nID = 'Ales'\r\nname = 'U dubu'\r\n" +
		"[[place]]\r\nid = 'pub'\r\nroles = ['Exit']\r\nat = { lat = 50.0230, lon = 14.4490 }\r\n"
	changed := testenv.Must(surveyWith(fromNotepad))
	renamed := changed.Places[0]
	added, _ := changed.Place("pub")
	if renamed.Name != "U dubu" || !renamed.Is(district.Cache) || !added.Is(district.Exit) {
		t.Error(changed.Places)
	}
	placesByError := map[string]string{
		"outside the play area":     "[[place]]\nid = 'ales'\nat = { lat = 14.449, lon = 50.023 }",
		`unknown key "place.title"`: "[[place]]\ntitle = 'x'",
		"line 2":                    "[[place]]\nid = ales",
		"the id of a character":     "[[place]]\nid = 'Hugo'\nat = { lat = 50.0230, lon = 14.4490 }",
		"choose from cache":         "[[place]]\nid = 'ales'\nroles = ['pub']",
	}
	for words, places := range placesByError {
		if _, err := surveyWith(places); !failsWith(err, words) {
			t.Errorf("%s: %v", words, err)
		}
	}
}

func TestASmallFileThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	var packedMebibyte bytes.Buffer
	packer := gzip.NewWriter(&packedMebibyte)
	testenv.Must(packer.Write(bytes.Repeat([]byte(" "), 1<<20)))
	testenv.Must(0, packer.Close())
	bomb := testenv.Write(t, filepath.Join(t.TempDir(), "bomb.osm.gz"), bytes.Repeat(packedMebibyte.Bytes(), 4000))
	sparse := testenv.Write(t, filepath.Join(t.TempDir(), "large.osm.bz2"), "")
	testenv.Must(0, os.Truncate(sparse, 9<<20))
	for _, path := range []string{bomb, sparse} {
		var err error
		allocated := testenv.Allocated(func() { _, err = osm.Read(t.Context(), path, osm.Reading{}) })
		if !failsWith(err, "over the limit") || allocated > 4*osm.MaxTextSize {
			t.Errorf("%v, after %d bytes", err, allocated)
		}
	}
}

// BenchmarkMalta cuts two districts, one with ten times the area of the other.
func BenchmarkMalta(b *testing.B) {
	measure := func(side district.Length) (seconds, peakMegabytes float64) {
		cut := MapOptions{Centre: &district.LatLon{Lat: 35.895, Lon: 14.47}, Side: side}
		began := time.Now()
		peakMegabytes = testenv.PeakMegabytes(func() { testenv.Must(Survey(otherMap(b, "malta-large.osm.pbf"), cut)) })
		return time.Since(began).Seconds(), peakMegabytes
	}
	for b.Loop() {
		smallSeconds, smallPeak := measure(900 * district.Metre)
		largeSeconds, largePeak := measure(2846 * district.Metre)
		b.ReportMetric(largePeak, "peak-MB")
		b.ReportMetric(largePeak/smallPeak, "memory-ratio")
		b.ReportMetric(largeSeconds/smallSeconds, "time-ratio")
	}
}
