package osm

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"stiny/tools/testenv"
)

func geoJSON(features ...string) []byte {
	return []byte(`{"type": "FeatureCollection", "features": [` + strings.Join(features, ",") + "]}")
}

func featureOf(properties, shape, coordinates string) string {
	return fmt.Sprintf(`{"properties": %s, "geometry": {"type": %q, "coordinates": %s}}`, properties, shape, coordinates)
}

func TestANullCoordinateCutsAStreetAndWarns(t *testing.T) {
	for _, null := range []string{"null", "[16.2, null]", "[null, 49]", "[16.2]", "[]"} {
		street := featureOf(`{"highway": "path"}`, "LineString", `[["16", "49"], [16.1, 49], `+null+", [16.3, 49], [16.4, 49, 250]]")
		m := testenv.Must(Decode(t.Context(), "map.geojson", geoJSON(street), Reading{}))
		if len(m.Lines) != 2 || m.Extent != (orb.Bound{Min: orb.Point{16, 49}, Max: orb.Point{16.4, 49}}) || m.Flaws[Gap] != 1 {
			t.Errorf("%s: %+v", null, m)
		}
	}
}

func TestOneBadFeatureCostsOnlyItself(t *testing.T) {
	const block, courtyard = "[[0, 0], [3, 0], [3, 3], [0, 3], [0, 0]]", "[[1, 1], [2, 1], [2, 2], [1, 1]]"
	m := testenv.Must(Decode(t.Context(), "map.geojson", geoJSON(
		featureOf(`{"building": "yes"}`, "MultiPolygon", "[["+block+","+courtyard+"]]"),
		featureOf(`{"building": "yes"}`, "Polygon", "[[[0, 0], [3, null], [3, 3], [0, 0]]]"),
		featureOf(`{"natural": "tree"}`, "Point", "[1, null]"),
		featureOf(`{"highway": "path"}`, "LineString", `[["east", 1], [2, 2]]`),
		featureOf(`7`, "Point", "[1, 1]"),
		featureOf(`null`, "Point", "[1, 1]"),
		`{"properties": {"highway": "path"}, "geometry": null}`,
	), Reading{}))
	if len(m.Areas) != 1 || len(m.Areas[0].Polygon) != 2 || !maps.Equal(m.Flaws, map[Flaw]int{Unclosed: 1, Unreadable: 3}) {
		t.Errorf("%+v", m)
	}
}

func TestTagsPackedIntoOnePropertyAreRead(t *testing.T) {
	for _, packed := range []string{
		`"\"name\"=>\"U \\\"dubu\\\", 2\",\"highway\"=>\"steps\",\"width\"=>\"3\""`,
		`{"name": "U \"dubu\", 2", "width": 3}`,
	} {
		street := featureOf(`{"highway": "path", "name": null, "other_tags": `+packed+"}", "LineString", "[[16, 49], [16.1, 49]]")
		m := testenv.Must(Decode(t.Context(), "map.geojson", geoJSON(street), Reading{}))
		if want := (Tags{"highway": "path", "name": `U "dubu", 2`, "width": "3"}); !maps.Equal(m.Lines[0].Tags, want) {
			t.Errorf("%s: %v", packed, m.Lines[0].Tags)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	const line = "[[16, 49], [16.1, 49]]"
	filesByWords := map[string][]byte{
		"Overture":        geoJSON(featureOf(`{"class": "residential", "version": 0, "sources": [{}]}`, "LineString", line)),
		"WGS 84":          geoJSON(featureOf(`{"highway": "path"}`, "LineString", "[[-742000, -1043000], [-742100, -1043000]]")),
		"no streets":      geoJSON(featureOf(`{"species": "oak"}`, "LineString", line)),
		"is empty":        []byte("\ufeff \r\n"),
		"not XML or JSON": []byte("lat,lon"),
		"a web page":      []byte("<!DOCTYPE html><html>"),
		"is incomplete":   []byte(`{"elements": [], "remark": "runtime error: Query timed out"}`),
		"after its end":   []byte(`{"elements": []} {}`),
	}
	for words, data := range filesByWords {
		if _, err := Decode(t.Context(), "map.json", data, Reading{}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: %v", words, err)
		}
	}
}

func TestTrueAndFalseAreYesAndNo(t *testing.T) {
	street := featureOf(`{"highway": "path", "bridge": false, "lit": true, "name": "false"}`, "LineString", "[[16, 49], [16.1, 49]]")
	m := testenv.Must(Decode(t.Context(), "map.geojson", geoJSON(street), Reading{}))
	if want := (Tags{"highway": "path", "bridge": "no", "lit": "yes", "name": "false"}); !maps.Equal(m.Lines[0].Tags, want) {
		t.Error(m.Lines[0].Tags)
	}
}

func TestAPBFMayKeepPositionsOnItsWays(t *testing.T) {
	course := orb.LineString{{16, 49}, {16.1, 49.1}}
	street := element{kind: wayType, id: 1, tags: listOf(Tags{"highway": "path"}), nodes: []int64{1, 2}, geometry: course}
	var file bytes.Buffer
	writePBF(&file, slices.Values([]element{street}), 1)
	for _, how := range []Reading{{}, {Within: new(course[0].Bound())}} {
		m, err := Decode(t.Context(), "map.pbf", file.Bytes(), how)
		if err != nil || len(m.Lines) != 1 || !m.Lines[0].Points.Equal(course) {
			t.Errorf("within %v: %+v, %v", how.Within, m, err)
		}
	}
}

func TestAnOpenOutlineIsCountedBesideAWholeOne(t *testing.T) {
	const file = `{"elements": [{"type": "relation", "id": 1, "tags": {"type": "multipolygon", "building": "yes"}, "members": [
		{"type": "way", "ref": 1, "geometry": [{"lat": 1, "lon": 1}, {"lat": 1, "lon": 2}, {"lat": 2, "lon": 2}, {"lat": 1, "lon": 1}]},
		{"type": "way", "ref": 2, "geometry": [{"lat": 5, "lon": 5}, {"lat": 5, "lon": 6}, {"lat": 6, "lon": 6}]}]}]}`
	m := testenv.Must(Decode(t.Context(), "map.json", []byte(file), Reading{}))
	if len(m.Areas) != 1 || !maps.Equal(m.Flaws, map[Flaw]int{Unclosed: 1}) {
		t.Errorf("%+v", m)
	}
}
