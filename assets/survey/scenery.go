package survey

import (
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"

	"stiny/assets/osm"
	"stiny/engine/district"
)

const tangled osm.Flaw = "buildings left out as crossing themselves or enclosing nothing"

var fixtures = map[district.FixtureKind][]string{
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
		if kind := kindOf(fixtures, tags, key); kind != "" {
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
	{key: "natural", values: []string{"water"}, cover: district.Water},
	{key: "landuse", values: []string{"reservoir", "basin"}, cover: district.Water},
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

func coverOf(tags osm.Tags) district.Cover {
	if tags.Is("parking", "underground") {
		return ""
	}
	for _, candidate := range covers {
		if tags.Is(candidate.key, candidate.values...) {
			return candidate.cover
		}
	}
	return ""
}

// addScenery adds all of a map that is seen, cut off at the edge of the world.
func addScenery(plan *district.Plan, m *osm.Map, projection Projection, world district.Rect) {
	bound := projection.bound(world)
	for _, spot := range m.Spots {
		kind := fixtureOf(spot.Tags)
		if kind != "" && bound.Contains(spot.Point) {
			plan.Fixtures = append(plan.Fixtures, district.Fixture{Kind: kind, At: []district.Point{projection.point(spot.Point)}})
		}
	}
	for _, line := range m.Lines {
		if !line.Points.Bound().Intersects(bound) {
			continue
		}
		for _, piece := range clip.LineString(bound, line.Points.Clone()) {
			addLine(plan, line.Tags, projection.points(piece))
		}
	}
	for _, area := range m.Areas {
		if !area.Polygon.Bound().Intersects(bound) {
			continue
		}
		clipped := clip.Polygon(bound, area.Polygon.Clone())
		if len(clipped) > 0 {
			addArea(plan, m, area.Tags, outlineOf(clipped, projection))
		}
	}
	markBuildingsInParts(plan.Buildings)
}

func addLine(plan *district.Plan, tags osm.Tags, points []district.Point) {
	if len(points) < 2 {
		return
	}
	if road := roadOf(tags, points); road.Class != "" {
		plan.Roads = append(plan.Roads, road)
		return
	}
	kind := fixtureOf(tags)
	if kind != "" && !tags.Has("highway") {
		plan.Fixtures = append(plan.Fixtures, district.Fixture{Kind: kind, At: points})
	}
}

// addArea notes in the map a building that it has to leave out.
func addArea(plan *district.Plan, m *osm.Map, tags osm.Tags, outline district.Polygon) {
	if !isBuilding(tags) {
		cover := coverOf(tags)
		if outline != nil && cover != "" {
			plan.Grounds = append(plan.Grounds, district.Ground{Cover: cover, Outline: outline})
		}
		return
	}
	if outline == nil || outline[0].Tangled() {
		m.Note(tangled)
		return
	}
	plan.Buildings = append(plan.Buildings, buildingOf(tags, outline))
}

// outlineOf has the outer ring run anticlockwise and the holes clockwise. It returns nil for a polygon that encloses nothing.
func outlineOf(polygon orb.Polygon, projection Projection) district.Polygon {
	outer := ringOf(polygon[0], projection)
	if outer.Area() == 0 {
		return nil
	}
	if outer.Area() < 0 {
		slices.Reverse(outer)
	}
	outline := district.Polygon{outer}
	for _, inner := range polygon[1:] {
		hole := ringOf(inner, projection)
		if hole.Area() == 0 {
			continue
		}
		if hole.Area() > 0 {
			slices.Reverse(hole)
		}
		outline = append(outline, hole)
	}
	return outline
}

// ringOf does not repeat the point that closes the ring.
func ringOf(ring orb.Ring, projection Projection) district.Ring {
	points := projection.points(ring)
	if len(points) > 1 && points[0] == points[len(points)-1] {
		return points[1:]
	}
	return points
}
