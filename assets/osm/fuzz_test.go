package osm

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"stiny/tools/testenv"
)

// Whatever is read, whole or in part, has only lines and rings that can be drawn.
func FuzzDecode(f *testing.F) {
	forms := formsOf(slices.Collect(city(1)))
	seeds := [][]byte{
		forms["city.osm"],
		forms["city.osm.pbf"],
		[]byte(`{"elements": [{"type": "way", "id": 1, "tags": {"highway": "steps"},
			"geometry": [{"lat": 50, "lon": 179.9}, null, {"lat": 50, "lon": 179.99}, {"lat": 50, "lon": -179.99}]}]}`),
		geoJSON(featureOf(`{"other_tags": "\"building\"=>\"yes\""}`, "Polygon", `[[[14, 50], [14.001, 50], [14, 50.001], [14, 50]]]`)),
	}
	testenv.Fuzz(f, seeds, func(t *testing.T, data []byte) {
		name := "map.osm"
		if bytes.Contains(data, []byte("OSMHeader")) {
			name = "map.osm.pbf"
		}
		whole, err := Decode(t.Context(), name, data, Reading{})
		if err != nil {
			return
		}
		checkDrawable(t, whole)
		part, err := Decode(t.Context(), name, data, Reading{Within: &whole.Extent})
		if err == nil {
			checkDrawable(t, part)
		}
	})
}

func checkDrawable(t *testing.T, m *Map) {
	for _, line := range m.Lines {
		if len(line.Points) < 2 || slices.ContainsFunc(line.Points, isMissing) {
			t.Errorf("a line is %v", line.Points)
		}
	}
	isNoRing := func(ring orb.Ring) bool { return !ring.Closed() || slices.ContainsFunc(ring, isMissing) }
	for _, area := range m.Areas {
		if len(area.Polygon) == 0 || slices.ContainsFunc(area.Polygon, isNoRing) {
			t.Errorf("an area is %v", area.Polygon)
		}
	}
}

func TestAFileIsUnpackedByWhatItIsAndNotByItsName(t *testing.T) {
	forms := formsOf(slices.Collect(city(1)))
	want := testenv.Must(Decode(t.Context(), "city.osm", forms["city.osm"], Reading{}))
	for name, data := range map[string][]byte{"unpacked.osm.gz": forms["city.osm"], "packed.osm": forms["city.osm.gz"]} {
		if got, err := Decode(t.Context(), name, data, Reading{}); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}
