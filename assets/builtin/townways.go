package builtin

import (
	"cmp"
	"slices"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine/district"
)

// townWay is a street, a bridge, steps or the like, as it is drawn.
type townWay struct {
	Name        string
	Kind        kindName
	Left, Right frontage
	Line        []metres
}

// joinedWay is a way whose course has a point at each of its junctions.
type joinedWay struct {
	townWay
	kind   kind
	course polyline
}

func (w joinedWay) isOnGround() bool { return !w.kind.Tags.Has("bridge", "tunnel") }

func (w joinedWay) halfWidth() district.Length { return w.kind.Clear * district.Metre / 2 }

// joinedWays joins a bridge or a tunnel at its ends only.
func (d *townDrawing) joinedWays() []joinedWay {
	ways := make([]joinedWay, len(d.Ways))
	courses := make([]polyline, len(d.Ways))
	for i, drawn := range d.Ways {
		ways[i] = joinedWay{townWay: drawn, kind: d.kind(drawn.Kind)}
		courses[i] = ways[i].kind.courseOf(drawn.Line)
	}
	joinEnds(courses)
	onGround := make([]polyline, len(ways))
	for i := range ways {
		ways[i].course = courses[i]
		if ways[i].isOnGround() {
			onGround[i] = courses[i]
		}
	}
	joinCrossings(onGround)
	for i := range ways {
		if ways[i].isOnGround() {
			ways[i].course = slices.Compact(onGround[i])
		}
	}
	return ways
}

// buildHouses begins with those over the passages. After that, the earlier a way is drawn, the more room its houses have.
func (d *townDrawing) buildHouses(town *rowBuilder, ways []joinedWay) {
	var passages []joinedWay
	for _, way := range ways {
		if way.kind.Over != "" {
			passages = append(passages, way)
		} else {
			town.keepClear(way.course, way.halfWidth())
		}
	}
	for _, passage := range passages {
		for _, course := range []polyline{passage.course, passage.course.reversed()} {
			town.buildOver(district.Segment{A: course[0], B: course[1]}, d.Rows[passage.kind.Over])
		}
		town.keepClear(passage.course, passage.halfWidth())
	}
	for _, way := range ways {
		if way.Left != "" {
			town.buildOnLeft(way.course, way.halfWidth(), d.Rows[way.Left])
		}
		if way.Right != "" {
			town.buildOnLeft(way.course.reversed(), way.halfWidth(), d.Rows[way.Right])
		}
	}
	town.buildWings()
}

// asLines cuts a way at the walls that it passes, and tags the pieces inside a building, as a mapper would.
func (w joinedWay) asLines(buildings []footprint, projection survey.Projection) []osm.Line {
	outdoors := withTags(w.kind.Tags, osm.Tags{"name": w.Name})
	if !w.isOnGround() {
		return []osm.Line{{Tags: outdoors, Points: inDegrees(w.course, projection)}}
	}
	bounds := district.Bounds(w.course...)
	var nearby []district.Polygon
	for _, building := range buildings {
		if building.tags.Has("building") && district.Bounds(building.outline...).Overlaps(bounds) {
			nearby = append(nearby, district.Polygon{building.outline})
		}
	}
	var lines []osm.Line
	for _, piece := range cutAtWalls(w.course, nearby) {
		tags := outdoors
		middle := piece[0].Toward(piece[1], 1, 2)
		if slices.ContainsFunc(nearby, func(building district.Polygon) bool { return building.Contains(middle) }) {
			tags = withTags(outdoors, osm.Tags{"tunnel": "building_passage"})
		}
		lines = append(lines, osm.Line{Tags: tags, Points: inDegrees(piece, projection)})
	}
	return lines
}

func cutAtWalls(course polyline, buildings []district.Polygon) []polyline {
	var pieces []polyline
	piece := polyline{course[0]}
	for _, stretch := range course.segments() {
		for _, doorway := range wallCrossings(stretch, buildings) {
			pieces = append(pieces, append(piece, doorway))
			piece = polyline{doorway}
		}
		piece = append(piece, stretch.B)
	}
	return append(pieces, piece)
}

// wallCrossings come in order along the stretch. Two walls that stand back to back count once.
func wallCrossings(stretch district.Segment, buildings []district.Polygon) []district.Point {
	var crossings []district.Point
	for _, building := range buildings {
		for wall := range building.Sides() {
			if crossing, crossed := stretch.Crossing(wall); crossed {
				crossings = append(crossings, crossing)
			}
		}
	}
	slices.SortFunc(crossings, func(a, b district.Point) int { return cmp.Compare(stretch.A.Distance(a), stretch.A.Distance(b)) })
	return slices.CompactFunc(crossings, func(a, b district.Point) bool { return a.Within(district.Metre/10, b) })
}
