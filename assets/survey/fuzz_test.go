package survey

import (
	"fmt"
	"math"
	"testing"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

func FuzzParsePlace(f *testing.F) {
	seeds := []string{
		"50,0241; 14,4462", `50°1′26.8″ s. š., 14°26′46″ v. d.`, "GPS: N50.0241E14.4462", "geo:50.02,14.44", "https://osm.org/go/0J0lCkb",
		"https://www.openstreetmap.org/?mlat=50.02&mlon=14.44#map=16/50.0241/14.4462", "mapy.cz/zakladni?x=14.44&y=50.02",
	}
	testenv.Fuzz(f, seeds, func(t *testing.T, text []byte) {
		at, err := ParsePlace(string(text))
		if err != nil {
			return
		}
		again, err := ParsePlace(fmt.Sprintf("%.7f, %.7f", at.Lat, at.Lon))
		if isNear := math.Abs(again.Lat-at.Lat)+math.Abs(again.Lon-at.Lon) < 1e-6; err != nil || !isNear {
			t.Errorf("%v is read back as %v, %v", at, again, err)
		}
	})
}

// The file is laid over a grid of streets, so that a district can be made of whatever it has.
func FuzzSurvey(f *testing.F) {
	feature := func(tags, shape, coordinates string) string {
		const layout = `{"type": "FeatureCollection", "features": [{"type": "Feature", "properties": {%s},
			"geometry": {"type": %q, "coordinates": %s}}]}`
		return fmt.Sprintf(layout, tags, shape, coordinates)
	}
	const line, ring = `[[-0.02, 0.0003], [0.0004, 0.0005], [0.02, 0.001]]`, `[[[0, 0], [0.0005, 0], [0.0005, 0.0004], [0, 0]]]`
	seeds := []string{
		feature(`"highway": "primary", "bridge": "yes", "layer": 2, "width": 9, "lanes": 3`, "LineString", line),
		feature(`"waterway": "river", "width": 30`, "LineString", line),
		feature(`"natural": "coastline"`, "LineString", line),
		feature(`"building": "church", "height": 20, "min_height": 3, "building:levels": 4, "roof:height": 5`, "Polygon", ring),
		feature(`"highway": "pedestrian", "area": "yes", "name": "Rynek"`, "Polygon", ring),
	}
	testenv.Fuzz(f, seeds, func(t *testing.T, data []byte) {
		m, err := osm.Decode(t.Context(), "map.geojson", data, osm.Reading{})
		if err != nil {
			return
		}
		addGrid(m, district.Point{}, 4)
		built, err := Build(m, SiteAround(district.LatLon{}, 600*district.Metre))
		if err != nil {
			return
		}
		if _, err := district.Decode(testenv.Must(built.Encode())); err != nil {
			t.Errorf("the district cannot be read back: %v", err)
		}
	})
}
