package osm

import (
	"maps"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/paulmach/osm"
)

// areaKeys are the tags that make an outline worth keeping.
var areaKeys = []string{"building", "landuse", "natural", "leisure", "amenity"}

type way struct {
	tags  osm.Tags
	nodes []osm.NodeID
}

// objects holds a file's contents until all of it is read, since a way may
// come before its nodes.
type objects struct {
	bounds    orb.Bound
	nodes     map[osm.NodeID]orb.Point
	ways      map[osm.WayID]way
	relations []*osm.Relation
}

func newObjects() *objects {
	return &objects{nodes: map[osm.NodeID]orb.Point{}, ways: map[osm.WayID]way{}}
}

func (o *objects) add(object osm.Object) {
	switch object := object.(type) {
	case *osm.Bounds:
		o.bounds = orb.Bound{Min: orb.Point{object.MinLon, object.MinLat}, Max: orb.Point{object.MaxLon, object.MaxLat}}
	case *osm.Node:
		o.nodes[object.ID] = object.Point()
	case *osm.Way:
		o.ways[object.ID] = way{object.Tags, object.Nodes.NodeIDs()}
	case *osm.Relation:
		if object.Tags.Find("type") == "multipolygon" && isArea(object.Tags) {
			o.relations = append(o.relations, object)
		}
	}
}

func isArea(tags osm.Tags) bool {
	return slices.ContainsFunc(areaKeys, tags.HasTag) || tags.HasTag("highway") && tags.Find("area") == "yes"
}

func (o *objects) assemble() *Map {
	m := &Map{Bounds: o.bounds}
	gaps, broken := 0, 0
	for _, id := range slices.Sorted(maps.Keys(o.ways)) {
		w := o.ways[id]
		pieces := o.pieces(w.nodes)
		if w.tags.HasTag("highway") {
			for _, piece := range pieces {
				m.Lines = append(m.Lines, Line{w.tags.Map(), piece})
			}
			if len(pieces) != 1 || len(pieces[0]) != len(w.nodes) {
				gaps++
			}
		}
		if ring, whole := o.ring(w.nodes); whole && isArea(w.tags) {
			m.Areas = append(m.Areas, Area{w.tags.Map(), orb.Polygon{ring}})
		} else if w.tags.HasTag("building") {
			broken++
		}
	}
	for _, relation := range o.relations {
		polygons := o.polygons(relation)
		for _, polygon := range polygons {
			m.Areas = append(m.Areas, Area{relation.Tags.Map(), polygon})
		}
		if len(polygons) == 0 {
			broken++
		}
	}
	m.warn(gaps, "streets cut where their nodes are missing")
	m.warn(broken, "outlines left out as unclosed or incomplete")
	return m
}

// pieces splits a way wherever a node is missing, so that no street jumps a gap.
func (o *objects) pieces(nodes []osm.NodeID) []orb.LineString {
	pieces := []orb.LineString{nil}
	for _, id := range nodes {
		if point, found := o.nodes[id]; found {
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], point)
		} else {
			pieces = append(pieces, nil)
		}
	}
	return slices.DeleteFunc(pieces, func(piece orb.LineString) bool { return len(piece) < 2 })
}

func (o *objects) ring(nodes []osm.NodeID) (orb.Ring, bool) {
	pieces := o.pieces(nodes)
	if len(pieces) != 1 || len(pieces[0]) != len(nodes) {
		return nil, false
	}
	ring := orb.Ring(pieces[0])
	return ring, ring.Closed()
}

// polygons gives each outer ring of a multipolygon the holes that lie in it.
func (o *objects) polygons(relation *osm.Relation) []orb.Polygon {
	var outer, inner [][]osm.NodeID
	for _, member := range relation.Members {
		switch w := o.ways[osm.WayID(member.Ref)]; {
		case member.Type != osm.TypeWay || len(w.nodes) < 2:
		case member.Role == "inner":
			inner = append(inner, w.nodes)
		default:
			outer = append(outer, w.nodes)
		}
	}
	var polygons []orb.Polygon
	holes := o.rings(inner)
	for _, ring := range o.rings(outer) {
		polygon := orb.Polygon{ring}
		for _, hole := range holes {
			if planar.RingContains(ring, hole[0]) {
				polygon = append(polygon, hole)
			}
		}
		polygons = append(polygons, polygon)
	}
	return polygons
}

// rings joins ways end to end, and keeps the chains that close.
func (o *objects) rings(ways [][]osm.NodeID) []orb.Ring {
	var rings []orb.Ring
	for len(ways) > 0 {
		chain := slices.Clone(ways[0])
		ways = ways[1:]
		for chain[0] != chain[len(chain)-1] {
			end := chain[len(chain)-1]
			i := slices.IndexFunc(ways, func(w []osm.NodeID) bool { return w[0] == end || w[len(w)-1] == end })
			if i < 0 {
				break
			}
			next := slices.Clone(ways[i])
			if next[0] != end {
				slices.Reverse(next)
			}
			chain, ways = append(chain, next[1:]...), slices.Delete(ways, i, i+1)
		}
		if ring, whole := o.ring(chain); whole {
			rings = append(rings, ring)
		}
	}
	return rings
}
