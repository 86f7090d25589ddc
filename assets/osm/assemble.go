package osm

import (
	"maps"
	"slices"

	"github.com/paulmach/orb"
)

// assembler holds a file's elements until all of it is read, since a way may come before its nodes.
type assembler struct {
	*Map
	extent    extent
	nodes     map[int64]orb.Point
	spotTags  map[int64]Tags
	ways      map[int64]*element
	relations map[int64]*element
}

func newAssembler() *assembler {
	return &assembler{
		Map:       &Map{},
		nodes:     map[int64]orb.Point{},
		spotTags:  map[int64]Tags{},
		ways:      map[int64]*element{},
		relations: map[int64]*element{},
	}
}

// add may be given an element twice, once with its tags and once without.
func (a *assembler) add(added element) {
	// Only ways and relations are copied to the heap, since nodes come in millions.
	switch added.Type {
	case nodeType:
		a.addNode(added.ID, added.point(), added.Tags)
	case wayType:
		if a.ways[added.ID] == nil || len(added.Tags) > 0 {
			a.ways[added.ID] = new(added)
		}
	case relationType:
		if added.Tags.Is("type", "multipolygon") {
			a.relations[added.ID] = new(added)
		}
	}
}

func (a *assembler) addNode(id int64, point orb.Point, tags Tags) {
	if isMissing(point) {
		a.Note(Unreadable)
		return
	}
	a.extent.add(point)
	a.nodes[id] = point
	if isSpot(tags) {
		a.spotTags[id] = tags
	}
}

// assemble does relations before ways, since a relation may take over its ways' tags.
func (a *assembler) assemble() *Map {
	for _, id := range slices.Sorted(maps.Keys(a.spotTags)) {
		a.addSpot(a.spotTags[id], a.extent.unwrap(a.nodes[id]))
	}
	for _, id := range slices.Sorted(maps.Keys(a.relations)) {
		a.addMultipolygon(a.relations[id])
	}
	for _, id := range slices.Sorted(maps.Keys(a.ways)) {
		way := a.ways[id]
		if isLine(way.Tags) || isArea(way.Tags) {
			a.addWay(way.Tags, a.pointsOf(way))
		}
	}
	a.Extent = a.extent.bound()
	return a.Map
}

// pointsOf has missingPoint for each node that the file lacks.
func (a *assembler) pointsOf(way *element) []orb.Point {
	var points []orb.Point
	if len(way.Geometry) > 0 {
		for _, position := range way.Geometry {
			points = append(points, position.point())
		}
		return points
	}
	for _, id := range way.Nodes {
		point, found := a.nodes[id]
		if !found {
			point = missingPoint
		}
		points = append(points, a.extent.unwrap(point))
	}
	return points
}

func (a *assembler) addMultipolygon(relation *element) {
	var outerWays, innerWays [][]orb.Point
	tags := relation.Tags
	mayBeBuilding := !isArea(relation.Tags) || relation.Tags.Has("building")
	for _, member := range relation.Members {
		if member.Type != wayType {
			continue
		}
		way := a.ways[member.Ref]
		if way == nil {
			way = &element{Geometry: member.Geometry}
		}
		points := a.pointsOf(way)
		if member.Role == "inner" {
			innerWays = append(innerWays, points)
			continue
		}
		outerWays = append(outerWays, points)
		// Older maps tag the outer way. The relation takes its place, or it would fill the courtyard.
		if mayBeBuilding && !hasGap(points) && way.Tags.Has("building") {
			if !isArea(tags) {
				tags = way.Tags
			}
			way.Tags = nil
		}
	}
	if isArea(tags) {
		a.addPolygons(tags, outerWays, innerWays)
	}
}
