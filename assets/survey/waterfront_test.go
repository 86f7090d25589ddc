package survey

import (
	"reflect"
	"testing"

	"stiny/assets/osm"
	"stiny/engine/district"
)

func TestMarinasPontoonsAndMooringsAreKept(t *testing.T) {
	basin := district.Polygon{{{}, {X: 1000}, {X: 1000, Y: 800}}}
	pontoon, quay, other := []district.Point{{}, {X: 1}}, []district.Point{{}, {X: 2}}, []district.Point{{}, {X: 3}}
	v := view{
		areas: []viewedArea{{Area: osm.Area{Tags: osm.Tags{"leisure": "marina"}}, outline: basin}},
		lines: []viewedLine{
			{tags: osm.Tags{"man_made": "pier"}, points: pontoon},
			{tags: osm.Tags{"mooring": "yes"}, points: quay},
			{tags: osm.Tags{"man_made": "pier", "highway": "footway"}, points: other},
			{tags: osm.Tags{"mooring": "ferry"}, points: other},
		},
	}
	want := district.Waterfront{
		Marinas:  []district.Polygon{basin},
		Pontoons: [][]district.Point{pontoon},
		Moorings: [][]district.Point{quay},
	}
	if got := v.waterfront(); !reflect.DeepEqual(got, want) {
		t.Errorf("it has %+v", got)
	}
}
