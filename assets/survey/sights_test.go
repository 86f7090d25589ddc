package survey

import (
	"slices"
	"testing"

	"stiny/assets/osm"
	"stiny/engine/district"
)

func TestStatuesAndTramStopsAreKeptAndPlaquesAreNot(t *testing.T) {
	v := view{spots: []viewedSpot{
		{tags: osm.Tags{"historic": "monument"}, point: district.Point{X: 1}},
		{tags: osm.Tags{"tourism": "artwork", "artwork_type": "bust"}, point: district.Point{X: 2}},
		{tags: osm.Tags{"railway": "tram_stop"}, point: district.Point{X: 3}},
		{tags: osm.Tags{"historic": "memorial", "memorial": "plaque"}},
		{tags: osm.Tags{"tourism": "artwork"}, point: district.Point{X: 4}},
		{tags: osm.Tags{"tourism": "artwork", "artwork_type": "mural"}},
	}}
	want := []district.Sight{
		{At: district.Point{X: 1}, Kind: district.Statue},
		{At: district.Point{X: 2}, Kind: district.Bust},
		{At: district.Point{X: 3}, Kind: district.TramStop},
		{At: district.Point{X: 4}, Kind: district.Artwork},
	}
	if got := v.sights(); !slices.Equal(got, want) {
		t.Errorf("the sights are %+v", got)
	}
}
