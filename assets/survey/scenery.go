package survey

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"

	"stiny/assets/osm"
	"stiny/engine/district"
)

const tangled osm.Flaw = "buildings left out as crossing themselves or enclosing nothing"

var fixtures = map[district.FixtureKind][]string{
	district.Tree: {"tree"}, district.TreeRow: {"tree_row"}, district.Lamp: {"street_lamp"}, district.Bench: {"bench"}, district.BusStop: {"bus_stop"}, district.Crossing: {"crossing"},
	district.Fence: {"fence", "guard_rail", "handrail"}, district.Hedge: {"hedge"}, district.Wall: {"wall", "city_wall", "retaining_wall"},
}

func fixtureOf(tags osm.Tags) district.FixtureKind {
	if tags.Is("crossing", "unmarked", "no") {
		return ""
	}
	return cmp.Or(kindOf(fixtures, tags, "natural"), kindOf(fixtures, tags, "barrier"), kindOf(fixtures, tags, "amenity"), kindOf(fixtures, tags, "highway"))
}

func addScenery(plan *district.Plan, m *osm.Map, projection Projection, world district.Rect) {
	bound := projection.bound(world)
	for _, spot := range m.Spots {
		if kind := fixtureOf(spot.Tags); kind != "" && bound.Contains(spot.Point) {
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
		switch outline := outlineOf(clipped, projection); {
		case isBuilding(area.Tags) && len(clipped) > 0 && (outline == nil || outline[0].Tangled()):
			m.Note(tangled)
		case outline == nil:
		case isBuilding(area.Tags):
			plan.Buildings = append(plan.Buildings, buildingOf(area.Tags, outline))
		case coverOf(area.Tags) != "":
			plan.Grounds = append(plan.Grounds, district.Ground{Cover: coverOf(area.Tags), Outline: outline})
		}
	}
	markParts(plan.Buildings)
}

func addLine(plan *district.Plan, tags osm.Tags, points []district.Point) {
	switch road := roadOf(tags); {
	case len(points) < 2:
	case road.Class != "":
		road.Line = points
		plan.Roads = append(plan.Roads, road)
	case fixtureOf(tags) != "" && !tags.Has("highway"):
		plan.Fixtures = append(plan.Fixtures, district.Fixture{Kind: fixtureOf(tags), At: points})
	}
}

// outlineOf returns nil for a polygon that encloses nothing.
func outlineOf(polygon orb.Polygon, projection Projection) district.Polygon {
	var outline district.Polygon
	for i, ring := range polygon {
		points := district.Ring(projection.points(ring))
		if len(points) > 1 && points[0] == points[len(points)-1] {
			points = points[1:]
		}
		if points.Area() == 0 {
			if i == 0 {
				return nil
			}
			continue
		}
		if (points.Area() > 0) != (i == 0) {
			slices.Reverse(points)
		}
		outline = append(outline, points)
	}
	return outline
}
