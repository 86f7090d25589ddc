package content

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

func other(t testing.TB, name string) string { return testenv.Content(t, "maps/other/"+name) }

func TestEveryFormOfAMapGivesTheSameDistrict(t *testing.T) {
	plan := func(name string) district.Plan {
		return testenv.Must(Survey(other(t, name), Cut{Side: 1500 * district.Metre})).Plan
	}
	brno := plan("brno-vinohrady.osm")
	// The JSON file does not hold the rails, fences and car parks, nor any relation.
	json := plan("brno-vinohrady.body-skel.json")
	json.Roads, json.Fixtures, json.Grounds = brno.Roads, brno.Fixtures, brno.Grounds
	if !reflect.DeepEqual(brno, plan("brno-vinohrady.osm.bz2")) || !reflect.DeepEqual(brno, json) {
		t.Error("the forms of Brno differ")
	}
	edited := plan("brno-vinohrady.josm-edited.osm")
	deleted := len(brno.Buildings) - len(edited.Buildings)
	if edited.Buildings = brno.Buildings; deleted != 5 || !reflect.DeepEqual(brno, edited) {
		t.Errorf("the edited Brno lacks %d buildings, or differs otherwise", deleted)
	}
	if !reflect.DeepEqual(plan("barcelona.overpass.json"), plan("barcelona.out-geom.json")) {
		t.Error("the layouts of Overpass differ")
	}
}

func TestAWrongCentreIsNamed(t *testing.T) {
	for words, centre := range map[string]district.LatLon{"swapped; write --center 57.1": {Lat: -2.1, Lon: 57.148}, "outside the file": {Lat: 50, Lon: 14}} {
		if _, err := Survey(other(t, "aberdeen.overpass-turbo.geojson"), Cut{Centre: &centre}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%v: %v", centre, err)
		}
	}
}

func TestAFileOfPlacesMovesRenamesAndAdds(t *testing.T) {
	survey := func(text string) (Surveyed, error) {
		return Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), Cut{Places: testenv.Write(t, filepath.Join(t.TempDir(), "places.toml"), text)})
	}
	d := testenv.Must(survey("\ufeff[[Place]]\r\nID = 'Ales'\r\nname = 'U dubu'\r\n[[place]]\r\nid = 'pub'\r\nroles = ['Exit']\r\nat = { lat = 50.0230, lon = 14.4490 }\r\n"))
	if pub, _ := d.Place("pub"); d.Places[0].Name != "U dubu" || !d.Places[0].Is(district.Cache) || !pub.Is(district.Exit) {
		t.Error(d.Places)
	}
	for words, text := range map[string]string{
		"outside the play area": "[[place]]\nid = 'ales'\nat = { lat = 14.449, lon = 50.023 }", `unknown key "place.title"`: "[[place]]\ntitle = 'x'",
		"line 2": "[[place]]\nid = ales", "choose from cache": "[[place]]\nid = 'ales'\nroles = ['pub']",
	} {
		if _, err := survey(text); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: %v", words, err)
		}
	}
}

func TestASmallFileThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	var member bytes.Buffer
	packer := gzip.NewWriter(&member)
	testenv.Must(packer.Write(bytes.Repeat([]byte(" "), 1<<20)))
	testenv.Must(0, packer.Close())
	bomb := testenv.Write(t, filepath.Join(t.TempDir(), "bomb.osm.gz"), bytes.Repeat(member.Bytes(), 4000))
	sparse := testenv.Write(t, filepath.Join(t.TempDir(), "large.osm.bz2"), "")
	testenv.Must(0, os.Truncate(sparse, 9<<20))
	for _, path := range []string{bomb, sparse} {
		var err error
		if spent := testenv.Allocated(func() { _, err = osm.Read(path) }); err == nil || !strings.Contains(err.Error(), "over the limit") || spent > 4*osm.LargestText {
			t.Errorf("%v, after %d bytes", err, spent)
		}
	}
}

// BenchmarkMalta cuts two districts, one with ten times the area of the other.
func BenchmarkMalta(b *testing.B) {
	centre := district.LatLon{Lat: 35.895, Lon: 14.47}
	for b.Loop() {
		var seconds, peaks [2]float64
		for i, side := range []district.Length{900, 2846} {
			began := time.Now()
			peaks[i] = testenv.PeakMegabytes(func() {
				testenv.Must(Survey(other(b, "malta-large.osm.pbf"), Cut{Centre: &centre, Side: side * district.Metre}))
			})
			seconds[i] = time.Since(began).Seconds()
		}
		b.ReportMetric(peaks[1], "peak-MB")
		b.ReportMetric(peaks[1]/peaks[0], "memory-ratio")
		b.ReportMetric(seconds[1]/seconds[0], "time-ratio")
	}
}
