package osm

import (
	"maps"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// element is a node, a way or a relation, named as in Overpass's JSON.
type element struct {
	Type string
	ID   int64
	position
	Tags  Tags
	Nodes []int64
	// Geometry is a way's points, if the file gives them in place.
	Geometry []position
	Members  []member
}

type position struct {
	Lat, Lon *float64
}

// point rounds to OpenStreetMap's own precision, which each form stores its own way.
func (p position) point() orb.Point {
	if p.Lat == nil || p.Lon == nil {
		return nowhere
	}
	return orb.Point{math.Round(*p.Lon*1e7) / 1e7, math.Round(*p.Lat*1e7) / 1e7}
}

type member struct {
	Type, Role string
	Ref        int64
	Geometry   []position
}

// objects holds a file's contents until all of it is read, since a way may
// come before its nodes.
type objects struct {
	Map
	nodes     map[int64]orb.Point
	ways      map[int64]*element
	relations map[int64]*element
	spots     map[int64]Tags
}

func newObjects() *objects {
	return &objects{nodes: map[int64]orb.Point{}, ways: map[int64]*element{}, relations: map[int64]*element{}, spots: map[int64]Tags{}}
}

// add may be given an object twice, once with its tags and once without.
func (o *objects) add(e element) {
	switch {
	case e.Type == "node" && offEarth(e.point()):
		o.Note(Unreadable)
	case e.Type == "node":
		if o.nodes[e.ID] = e.point(); isSpot(e.Tags) {
			o.spots[e.ID] = e.Tags
		}
	case e.Type == "way" && (o.ways[e.ID] == nil || len(e.Tags) > 0):
		o.ways[e.ID] = new(e)
	case e.Type == "relation" && e.Tags.Is("type", "multipolygon"):
		o.relations[e.ID] = new(e)
	}
}

func (o *objects) assemble() *Map {
	for _, id := range slices.Sorted(maps.Keys(o.spots)) {
		o.addSpot(o.spots[id], o.nodes[id])
	}
	for _, id := range slices.Sorted(maps.Keys(o.relations)) {
		o.addMultipolygon(o.relations[id])
	}
	for _, id := range slices.Sorted(maps.Keys(o.ways)) {
		if way := o.ways[id]; isLine(way.Tags) || isArea(way.Tags) {
			o.addWay(way.Tags, o.pointsOf(way))
		}
	}
	return new(o.Map)
}

func (o *objects) pointsOf(way *element) (points []orb.Point) {
	for _, p := range way.Geometry {
		points = append(points, p.point())
	}
	for i := 0; len(way.Geometry) == 0 && i < len(way.Nodes); i++ {
		point, found := o.nodes[way.Nodes[i]]
		if !found {
			point = nowhere
		}
		points = append(points, point)
	}
	return points
}

// addMultipolygon gives each outer ring the holes that lie in it.
func (o *objects) addMultipolygon(relation *element) {
	var outer, inner [][]orb.Point
	tags := relation.Tags
	for _, m := range relation.Members {
		way := o.ways[m.Ref]
		if way == nil {
			way = &element{Geometry: m.Geometry}
		}
		switch points := o.pointsOf(way); {
		case m.Type != "way" || len(points) < 2 || slices.ContainsFunc(points, offEarth):
		case m.Role == "inner":
			inner = append(inner, points)
		default:
			// Older maps tag the outer way, which must not then fill the courtyard.
			if outer = append(outer, points); way.Tags.Has("building") && (!isArea(relation.Tags) || relation.Tags.Has("building")) {
				if !isArea(tags) {
					tags = way.Tags
				}
				way.Tags = nil
			}
		}
	}
	if !isArea(tags) {
		return
	}
	outlines, holes := rings(outer), rings(inner)
	for _, ring := range outlines {
		polygon := orb.Polygon{ring}
		for _, hole := range holes {
			if planar.RingContains(ring, hole[0]) {
				polygon = append(polygon, hole)
			}
		}
		o.Areas = append(o.Areas, Area{tags, polygon})
	}
	if len(outlines) == 0 {
		o.Note(Unclosed)
	}
}

// rings joins ways end to end, and keeps the chains that close.
func rings(ways [][]orb.Point) (closed []orb.Ring) {
	for len(ways) > 0 {
		chain := orb.Ring(ways[0])
		for ways = ways[1:]; chain[0] != chain[len(chain)-1]; {
			end := chain[len(chain)-1]
			i := slices.IndexFunc(ways, func(w []orb.Point) bool { return w[0] == end || w[len(w)-1] == end })
			if i < 0 {
				break
			}
			if ways[i][0] != end {
				slices.Reverse(ways[i])
			}
			chain, ways = append(chain, ways[i][1:]...), slices.Delete(ways, i, i+1)
		}
		if chain.Closed() {
			closed = append(closed, chain)
		}
	}
	return closed
}
