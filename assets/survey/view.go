package survey

import (
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// view is the part of a map that touches a district's world, in game coordinates.
type view struct {
	source     *osm.Map
	projection Projection
	world      district.Rect
	// bound is the world in the map's degrees.
	bound orb.Bound

	spots []viewedSpot
	lines []viewedLine
	areas []viewedArea
}

type viewedSpot struct {
	tags  osm.Tags
	point district.Point
}

// viewedLine is cut off at the edge of the world. It has at least two points.
type viewedLine struct {
	tags   osm.Tags
	points []district.Point
}

type viewedArea struct {
	osm.Area
	// outline is cut off at the edge of the world. It is nil for an area that encloses nothing.
	outline district.Polygon
}

func newView(m *osm.Map, projection Projection, world district.Rect) *view {
	v := &view{source: m, projection: projection, world: world, bound: m.Facing(projection.bound(world))}
	for _, spot := range m.Spots {
		if v.bound.Contains(spot.Point) {
			v.spots = append(v.spots, viewedSpot{tags: spot.Tags, point: projection.point(spot.Point)})
		}
	}
	for _, line := range m.Lines {
		if line.Points.Bound().Intersects(v.bound) {
			v.addLine(line)
		}
	}
	for _, area := range m.Areas {
		if !area.Polygon.Bound().Intersects(v.bound) {
			continue
		}
		clipped := clip.Polygon(v.bound, area.Polygon.Clone())
		if len(clipped) > 0 {
			v.areas = append(v.areas, viewedArea{Area: area, outline: v.outlineOf(clipped)})
		}
	}
	return v
}

func (v *view) addLine(line osm.Line) {
	for _, piece := range clip.LineString(v.bound, line.Points.Clone()) {
		points := v.projection.points(piece)
		if len(points) >= 2 {
			v.lines = append(v.lines, viewedLine{tags: line.Tags, points: points})
		}
	}
}

func (v *view) outlineOf(polygon orb.Polygon) district.Polygon {
	var rings [][]district.Point
	for _, ring := range polygon {
		rings = append(rings, v.projection.points(ring))
	}
	return polygonOf(rings...)
}

// polygonOf has the outer ring run anticlockwise and the holes clockwise. It returns nil for a polygon that encloses nothing.
func polygonOf(rings ...[]district.Point) district.Polygon {
	outer := ringOf(rings[0])
	if outer.Area() == 0 {
		return nil
	}
	if outer.Area() < 0 {
		slices.Reverse(outer)
	}
	outline := district.Polygon{outer}
	for _, inner := range rings[1:] {
		hole := ringOf(inner)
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
func ringOf(points []district.Point) district.Ring {
	if isClosed(points) {
		return points[1:]
	}
	return points
}
