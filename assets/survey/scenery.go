package survey

import (
	"slices"

	"stiny/assets/osm"
	"stiny/engine/district"
)

var fixtureKinds = map[district.FixtureKind][]string{
	district.Tree:     {"tree"},
	district.TreeRow:  {"tree_row"},
	district.Lamp:     {"street_lamp"},
	district.Bench:    {"bench"},
	district.BusStop:  {"bus_stop"},
	district.Crossing: {"crossing"},
	district.Fence:    {"fence", "guard_rail", "handrail"},
	district.Hedge:    {"hedge"},
	district.Wall:     {"wall", "city_wall", "retaining_wall"},
}

func fixtureOf(tags osm.Tags) district.FixtureKind {
	if tags.Is("crossing", "unmarked", "no") {
		return ""
	}
	for _, key := range []string{"natural", "barrier", "amenity", "highway"} {
		if kind := kindOf(fixtureKinds, tags, key); kind != "" {
			return kind
		}
	}
	return ""
}

// covers is searched in order, so the more particular tag wins.
var covers = []struct {
	key    string
	values []string
	cover  district.Cover
}{
	{key: "natural", values: []string{"wood"}, cover: district.Forest},
	{key: "landuse", values: []string{"forest"}, cover: district.Forest},
	{key: "leisure", values: []string{"pitch", "playground", "track"}, cover: district.Pitch},
	{key: "leisure", values: []string{"park"}, cover: district.Park},
	{key: "landuse", values: []string{"cemetery", "orchard"}, cover: district.Park},
	{key: "leisure", values: []string{"garden"}, cover: district.Lawn},
	{key: "landuse", values: []string{"grass", "village_green", "recreation_ground", "meadow"}, cover: district.Lawn},
	{key: "landuse", values: []string{"farmland"}, cover: district.Field},
	{key: "amenity", values: []string{"parking"}, cover: district.Paving},
	{key: "highway", values: []string{"service"}, cover: district.Paving},
	{key: "highway", values: []string{"pedestrian", "footway"}, cover: district.Square},
}

// coverOf is empty for an area that is not seen on the ground.
func coverOf(tags osm.Tags) district.Cover {
	if isBuilding(tags) || isUnderground(tags) || tags.Has("indoor") {
		return ""
	}
	if tags.IsWater() {
		if isCovered(tags) {
			return ""
		}
		return district.Water
	}
	if tags.Has("highway") && levelOf(tags) != district.OnGround {
		return ""
	}
	for _, candidate := range covers {
		if tags.Is(candidate.key, candidate.values...) {
			return candidate.cover
		}
	}
	if tags.IsPier() {
		return district.Square
	}
	if isSquare(tags) {
		return district.Paving
	}
	return ""
}

func (v *view) dryGrounds() []district.Ground {
	var grounds []district.Ground
	for _, area := range v.areas {
		cover := coverOf(area.Tags)
		if area.outline != nil && cover != "" && !cover.IsWater() {
			grounds = append(grounds, district.Ground{Cover: cover, Outline: area.outline})
		}
	}
	return grounds
}

// fixtures leaves out the trees that a map has standing in water.
func (v *view) fixtures(waters []district.Ground) []district.Fixture {
	nearWaters := newIndex(waters, func(water district.Ground) district.Rect { return water.Outline.Bounds() })
	var found []district.Fixture
	for _, spot := range v.spots {
		kind := fixtureOf(spot.tags)
		if kind == "" || kind == district.Tree && isInWater(spot.point, nearWaters.near(district.Bounds(spot.point))) {
			continue
		}
		found = append(found, district.Fixture{Kind: kind, At: []district.Point{spot.point}})
	}
	for _, line := range v.lines {
		kind := fixtureOf(line.tags)
		if kind != "" && !line.tags.Has("highway") && visibleClassOf(line.tags) == "" {
			found = append(found, district.Fixture{Kind: kind, At: line.points})
		}
	}
	return found
}

func isInWater(point district.Point, waters []district.Ground) bool {
	return slices.ContainsFunc(waters, func(water district.Ground) bool { return water.Outline.Contains(point) })
}
