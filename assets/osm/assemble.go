package osm

import (
	"maps"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// assembler holds a file's elements until all of it is read, since a way may come before its nodes.
type assembler struct {
	*Map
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
	if isOffEarth(point) {
		a.Note(Unreadable)
		return
	}
	a.nodes[id] = point
	if isSpot(tags) {
		a.spotTags[id] = tags
	}
}

// assemble does relations before ways, since a relation may take over its ways' tags.
func (a *assembler) assemble() *Map {
	for _, id := range slices.Sorted(maps.Keys(a.spotTags)) {
		a.addSpot(a.spotTags[id], a.nodes[id])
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
		points = append(points, point)
	}
	return points
}

func (a *assembler) addMultipolygon(relation *element) {
	var outerWays, innerWays [][]orb.Point
	tags := relation.Tags
	mayBeBuilding := !isArea(relation.Tags) || relation.Tags.Has("building")
	for _, member := range relation.Members {
		way := a.ways[member.Ref]
		if way == nil {
			way = &element{Geometry: member.Geometry}
		}
		points := a.pointsOf(way)
		if member.Type != wayType || len(points) < 2 || slices.ContainsFunc(points, isOffEarth) {
			continue
		}
		if member.Role == "inner" {
			innerWays = append(innerWays, points)
			continue
		}
		outerWays = append(outerWays, points)
		// Older maps tag the outer way. The relation takes its place, or it would fill the courtyard.
		if mayBeBuilding && way.Tags.Has("building") {
			if !isArea(tags) {
				tags = way.Tags
			}
			way.Tags = nil
		}
	}
	if isArea(tags) {
		a.addPolygons(tags, joinIntoRings(outerWays), joinIntoRings(innerWays))
	}
}

// addPolygons gives each outline the holes that lie in it.
func (m *Map) addPolygons(tags Tags, outlines, holes []orb.Ring) {
	if len(outlines) == 0 {
		m.Note(Unclosed)
	}
	for _, outline := range outlines {
		polygon := orb.Polygon{outline}
		for _, hole := range holes {
			if planar.RingContains(outline, hole[0]) {
				polygon = append(polygon, hole)
			}
		}
		m.Areas = append(m.Areas, Area{Tags: tags, Polygon: polygon})
	}
}

// joinIntoRings joins ways end to end, and keeps the chains that close.
func joinIntoRings(ways [][]orb.Point) []orb.Ring {
	var rings []orb.Ring
	for len(ways) > 0 {
		var chain orb.Ring
		chain, ways = extendChain(ways[0], ways[1:])
		if chain.Closed() {
			rings = append(rings, chain)
		}
	}
	return rings
}

// extendChain adds ways to a chain until it closes or none fits, and returns the ways that are left.
func extendChain(chain orb.Ring, ways [][]orb.Point) (orb.Ring, [][]orb.Point) {
	for chain[0] != chain[len(chain)-1] {
		end := chain[len(chain)-1]
		index := slices.IndexFunc(ways, func(way []orb.Point) bool { return way[0] == end || way[len(way)-1] == end })
		if index < 0 {
			break
		}
		next := ways[index]
		if next[0] != end {
			slices.Reverse(next)
		}
		chain = append(chain, next[1:]...)
		ways = slices.Delete(ways, index, index+1)
	}
	return chain, ways
}
