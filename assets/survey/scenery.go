package survey

import (
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"

	"stiny/assets/osm"
	"stiny/engine/district"
)

func roads(lines []osm.Line, projection Projection, world district.Rect) []district.Road {
	var found []district.Road
	for _, line := range lines {
		class, known := classOf(line.Tags)
		if !known || line.Tags["tunnel"] == "yes" || line.Tags["area"] == "yes" {
			continue
		}
		for _, piece := range clip.LineString(projection.bound(world), line.Points.Clone()) {
			if points := projection.points(piece); len(points) >= 2 {
				found = append(found, district.Road{Name: nameOf(line.Tags), Class: class, Line: points})
			}
		}
	}
	return found
}

func buildingsAndGrounds(areas []osm.Area, projection Projection, world district.Rect) ([]district.Building, []district.Ground) {
	var buildings []district.Building
	var grounds []district.Ground
	bound := projection.bound(world)
	for _, area := range areas {
		if !area.Polygon.Bound().Intersects(bound) {
			continue
		}
		outline := outlineOf(clip.Polygon(bound, area.Polygon.Clone()), projection)
		switch cover, covered := coverOf(area.Tags); {
		case outline == nil:
		case isBuilding(area.Tags):
			buildings = append(buildings, district.Building{Outline: outline, Height: heightOf(area.Tags)})
		case covered:
			grounds = append(grounds, district.Ground{Cover: cover, Outline: outline})
		}
	}
	return buildings, grounds
}

// outlineOf returns nil for a polygon that encloses nothing.
func outlineOf(polygon orb.Polygon, projection Projection) district.Polygon {
	var outline district.Polygon
	for i, ring := range polygon {
		points := projection.points(ring)
		if len(points) > 1 && points[0] == points[len(points)-1] {
			points = points[1:]
		}
		if len(points) < 3 || ring.Orientation() == 0 {
			if i == 0 {
				return nil
			}
			continue
		}
		if (ring.Orientation() == orb.CCW) != (i == 0) {
			slices.Reverse(points)
		}
		outline = append(outline, points)
	}
	return outline
}
