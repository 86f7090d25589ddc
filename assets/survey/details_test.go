package survey

import (
	"slices"
	"testing"

	"stiny/assets/osm"
	"stiny/engine/district"
)

func TestShopsOnTheStreetAreKeptWithTidyNames(t *testing.T) {
	house := district.Polygon{{{}, {X: 1000}, {X: 1000, Y: 800}, {Y: 800}}}
	v := view{
		spots: []viewedSpot{
			{tags: osm.Tags{"shop": "bakery", "name": "U\n zvonu"}, point: district.Point{X: 1}},
			{tags: osm.Tags{"shop": "kites"}, point: district.Point{X: 2}},
			{tags: osm.Tags{"shop": "books", "level": "2"}},
			{tags: osm.Tags{"shop": "vacant"}},
			{tags: osm.Tags{"amenity": "bench"}},
		},
		areas: []viewedArea{{Area: osm.Area{Tags: osm.Tags{"building": "yes", "amenity": "pub"}}, outline: house}},
	}
	want := []district.Shop{
		{At: district.Point{X: 1}, Trade: district.Bakery, Name: "U zvonu"},
		{At: district.Point{X: 2}, Trade: district.OtherTrade},
		{At: district.Point{X: 500, Y: 400}, Trade: district.Pub},
	}
	if got := v.shops(); !slices.Equal(got, want) {
		t.Errorf("the shops are %+v", got)
	}
}

func TestATowerKeepsItsLooksAndStillBlocks(t *testing.T) {
	tower := buildingOf(osm.Tags{"building": "yes", "man_made": "tower", "building:material": "sandstone", "roof:material": "copper"}, nil)
	want := district.Looks{Monument: district.Tower, Walling: district.Stone, Roofing: district.Copper}
	if tower.Looks != want || !tower.Blocks() {
		t.Errorf("the tower is %+v", tower)
	}
}
