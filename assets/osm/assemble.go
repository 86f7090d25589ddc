package osm

import (
	"context"
	"maps"
	"slices"

	"github.com/paulmach/orb"
)

// assembler holds a file's elements until all of it is read, since a way may come before its nodes.
type assembler struct {
	*Map
	limits limits
	extent extent
	// held is about how many bytes the elements take.
	held      int64
	nodes     map[int64]orb.Point
	spotTags  map[int64]Tags
	ways      map[int64]*heldElement
	relations map[int64]*heldElement
}

// heldElement is a way or a relation, with its tags ready to be looked up.
type heldElement struct {
	tags     Tags
	nodes    []int64
	geometry []orb.Point
	members  []member
}

func newAssembler(limits limits) *assembler {
	return &assembler{
		Map:       &Map{},
		limits:    limits,
		nodes:     map[int64]orb.Point{},
		spotTags:  map[int64]Tags{},
		ways:      map[int64]*heldElement{},
		relations: map[int64]*heldElement{},
	}
}

// observe must be shown each element of the file once, whether it is added or not.
func (a *assembler) observe(e *element) {
	if e.kind == unreadableType || e.kind == nodeType && isMissing(e.point) {
		a.Note(Unreadable)
		return
	}
	if e.kind == nodeType {
		a.extent.add(e.point)
	}
	a.extent.add(e.geometry...)
	for _, part := range e.members {
		a.extent.add(part.geometry...)
	}
}

// add may be given an element twice, once with its tags and once without. It keeps the element's lists.
func (a *assembler) add(e *element) error {
	var tags Tags
	if len(e.tags) > 0 {
		tags = e.tags.Map()
	}
	switch {
	case e.kind == nodeType && !isMissing(e.point):
		a.nodes[e.id] = e.point
		if isSpot(tags) {
			a.spotTags[e.id] = tags
		} else {
			tags = nil
		}
	case e.kind == wayType && (a.ways[e.id] == nil || tags != nil):
		a.ways[e.id] = &heldElement{tags: tags, nodes: e.nodes, geometry: e.geometry}
	case e.kind == relationType && tags.Is("type", "multipolygon"):
		a.relations[e.id] = &heldElement{tags: tags, members: e.members}
	default:
		return nil
	}
	return a.hold(sizeOf(e, tags))
}

// hold counts some bytes against the limit.
func (a *assembler) hold(size int) error {
	a.held += int64(size)
	if a.held > a.limits.held {
		return a.limits.errTooMuch
	}
	return nil
}

// The bytes that things take in memory, roughly.
const (
	nodeSize   = 48
	waySize    = 128
	memberSize = 56
	idSize     = 8
	pointSize  = 16
	tagMapSize = 340
	tagSize    = 24
)

func sizeOf(e *element, tags Tags) int {
	size := nodeSize
	if e.kind != nodeType {
		size = waySize + idSize*len(e.nodes) + pointSize*len(e.geometry)
	}
	for _, part := range e.members {
		size += memberSize + len(part.role) + pointSize*len(part.geometry)
	}
	if tags != nil {
		size += tagMapSize
	}
	for key, value := range tags {
		size += tagSize + len(key) + len(value)
	}
	return size
}

// assemble does relations before ways, since a relation may take over its ways' tags.
func (a *assembler) assemble(ctx context.Context) (*Map, error) {
	a.Extent = a.extent.bound()
	for _, id := range slices.Sorted(maps.Keys(a.spotTags)) {
		a.Spots = append(a.Spots, Spot{Tags: a.spotTags[id], Point: a.extent.unwrap(a.nodes[id])})
	}
	for _, id := range slices.Sorted(maps.Keys(a.relations)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := a.addMultipolygon(a.relations[id]); err != nil {
			return nil, err
		}
	}
	for _, id := range slices.Sorted(maps.Keys(a.ways)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		way := a.ways[id]
		if isLine(way.tags) || isArea(way.tags) {
			a.addWay(way.tags, a.pointsOf(way))
		}
	}
	a.sort()
	return a.Map, nil
}

// pointsOf has missingPoint for each node that the file lacks.
func (a *assembler) pointsOf(way *heldElement) []orb.Point {
	points := slices.Clone(way.geometry)
	if len(points) == 0 {
		points = slices.Repeat([]orb.Point{missingPoint}, len(way.nodes))
		for i, id := range way.nodes {
			if point, found := a.nodes[id]; found {
				points[i] = point
			}
		}
	}
	for i, point := range points {
		points[i] = a.extent.unwrap(point)
	}
	return points
}

func (a *assembler) addMultipolygon(relation *heldElement) error {
	var outerWays, innerWays [][]orb.Point
	tags := relation.tags
	mayBeBuilding := !isArea(relation.tags) || relation.tags.Has("building")
	for _, part := range relation.members {
		if part.kind != wayType {
			continue
		}
		way := a.ways[part.ref]
		if way == nil {
			way = &heldElement{geometry: part.geometry}
		}
		points := a.pointsOf(way)
		// Any number of relations may share one long way.
		if err := a.hold(pointSize * len(points)); err != nil {
			return err
		}
		if part.role == "inner" {
			innerWays = append(innerWays, points)
			continue
		}
		outerWays = append(outerWays, points)
		// Older maps tag the outer way. The relation takes its place, or it would fill the courtyard.
		if mayBeBuilding && !hasGap(points) && way.tags.Has("building") {
			if !isArea(tags) {
				tags = way.tags
			}
			way.tags = nil
		}
	}
	if isArea(tags) {
		a.addPolygons(tags, outerWays, innerWays)
	}
	return nil
}
