package survey

import (
	"slices"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// maxEdgeLength bounds how far anyone walks on before a new route can begin.
const maxEdgeLength = 20 * district.Metre

// walkableNetwork returns the largest connected part of the streets in an area.
func walkableNetwork(lines []osm.Line, projection Projection, area district.Rect) ([]district.Point, []district.Edge) {
	bound := projection.bound(area)
	network := networkBuilder{graph: newGraph(), area: area, streetEnds: map[district.Point]bool{}}
	var streets []osm.Line
	for _, line := range lines {
		if !line.Points.Bound().Intersects(bound) || !isWalkable(line.Tags) {
			continue
		}
		streets = append(streets, line)
		first := line.Points[0]
		last := line.Points[len(line.Points)-1]
		network.streetEnds[projection.point(first)] = true
		network.streetEnds[projection.point(last)] = true
	}
	for _, street := range streets {
		points := projection.points(street.Points)
		for i := 1; i < len(points); i++ {
			network.addStretch(points[i-1], points[i], street.Tags)
		}
	}
	largest := network.largestPart()
	return largest.nodes, largest.edges
}

type networkBuilder struct {
	*graph
	area       district.Rect
	streetEnds map[district.Point]bool
}

// addStretch divides a straight stretch of street into edges, and keeps those that lie in the area.
func (n *networkBuilder) addStretch(start, end district.Point, tags osm.Tags) {
	if !n.area.Overlaps(district.Bounds(start, end)) || isBeyondHorizon(start, end) {
		return
	}
	edges := (start.Distance(end) + maxEdgeLength - 1) / maxEdgeLength
	for edge := range edges {
		from := start.Toward(end, edge, edges)
		to := start.Toward(end, edge+1, edges)
		if n.area.Contains(from) && n.area.Contains(to) {
			n.join(n.keyOf(from, tags), n.keyOf(to, tags), nameOf(tags))
		}
	}
}

// keyOf puts the end of any street on the ground, so streets on different levels are joined only where one of them ends.
func (n *networkBuilder) keyOf(point district.Point, tags osm.Tags) nodeKey {
	if n.streetEnds[point] {
		return nodeKey{point: point}
	}
	return nodeKey{point: point, level: levelOf(tags)}
}

// isBeyondHorizon is true of a stretch so long that one of its ends may lie outside any district. Such a stretch is left out.
func isBeyondHorizon(start, end district.Point) bool {
	span := district.Bounds(start, end)
	return max(span.Width(), span.Height()) > district.Horizon
}

// nodeKey tells nodes apart. A bridge and the road under it can share a point, but not a level.
type nodeKey struct {
	point district.Point
	level int
}

// graph has one node for each key, and at most one edge between two nodes.
type graph struct {
	nodes  []district.Point
	edges  []district.Edge
	ids    map[nodeKey]district.NodeID
	joined map[[2]district.NodeID]bool
}

func newGraph() *graph {
	return &graph{ids: map[nodeKey]district.NodeID{}, joined: map[[2]district.NodeID]bool{}}
}

func (g *graph) addNode(key nodeKey) district.NodeID {
	id, known := g.ids[key]
	if !known {
		id = district.NodeID(len(g.nodes))
		g.ids[key] = id
		g.nodes = append(g.nodes, key.point)
	}
	return id
}

func (g *graph) join(from, to nodeKey, street string) {
	a := g.addNode(from)
	b := g.addNode(to)
	pair := [2]district.NodeID{min(a, b), max(a, b)}
	if !g.joined[pair] {
		g.joined[pair] = true
		g.edges = append(g.edges, district.Edge{A: a, B: b, Street: street})
	}
}

// largestPart returns the connected part with the greatest length of street.
func (g *graph) largestPart() *graph {
	if len(g.edges) == 0 {
		return g
	}
	parts := newDisjointSets(len(g.nodes))
	for _, edge := range g.edges {
		parts.merge(edge.A, edge.B)
	}
	lengths := make([]district.Length, len(g.nodes))
	for _, edge := range g.edges {
		lengths[parts.root(edge.A)] += g.nodes[edge.A].Distance(g.nodes[edge.B])
	}
	largest := district.NodeID(slices.Index(lengths, slices.Max(lengths)))
	// Nodes that share a point must stay apart, so each gets a level of its own.
	keyOf := func(node district.NodeID) nodeKey { return nodeKey{point: g.nodes[node], level: int(node)} }
	kept := newGraph()
	for _, edge := range g.edges {
		if parts.root(edge.A) == largest {
			kept.join(keyOf(edge.A), keyOf(edge.B), edge.Street)
		}
	}
	return kept
}

// disjointSets is a union-find structure. It holds each node's parent, and a set is known by its root.
type disjointSets []district.NodeID

func newDisjointSets(nodes int) disjointSets {
	parents := make(disjointSets, nodes)
	for i := range parents {
		parents[i] = district.NodeID(i)
	}
	return parents
}

func (s disjointSets) root(node district.NodeID) district.NodeID {
	for s[node] != node {
		// Skipping to the grandparent shortens the next search.
		s[node] = s[s[node]]
		node = s[node]
	}
	return node
}

func (s disjointSets) merge(a, b district.NodeID) {
	rootOfA := s.root(a)
	s[rootOfA] = s.root(b)
}
