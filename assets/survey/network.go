package survey

import (
	"slices"

	"stiny/assets/osm"
	"stiny/engine/district"
)

const (
	// longestEdge bounds how far anyone walks on before a new route can begin.
	longestEdge     = 20 * district.Metre
	shortestNetwork = 2000 * district.Metre
)

// walkableNetwork returns the largest connected part of the streets in area.
func walkableNetwork(lines []osm.Line, projection Projection, area district.Rect) ([]district.Point, []district.Edge) {
	g := graph{ids: map[district.Point]district.NodeID{}, joined: map[[2]district.NodeID]bool{}}
	bound := projection.bound(area)
	for _, line := range lines {
		if !walkable(line.Tags) || !line.Points.Bound().Intersects(bound) {
			continue
		}
		points := projection.points(line.Points)
		for i := 1; i < len(points); i++ {
			a, b := points[i-1], points[i]
			if !area.Overlaps(district.Bounds(a, b)) || !a.Within(district.Horizon, b) {
				continue
			}
			parts := (a.Distance(b) + longestEdge - 1) / longestEdge
			for part := range parts {
				if from, to := a.Toward(b, part, parts), a.Toward(b, part+1, parts); area.Contains(from) && area.Contains(to) {
					g.join(from, to, nameOf(line.Tags))
				}
			}
		}
	}
	return g.largestPart()
}

type graph struct {
	nodes  []district.Point
	edges  []district.Edge
	ids    map[district.Point]district.NodeID
	joined map[[2]district.NodeID]bool
}

func (g *graph) node(p district.Point) district.NodeID {
	id, known := g.ids[p]
	if !known {
		id = district.NodeID(len(g.nodes))
		g.ids[p], g.nodes = id, append(g.nodes, p)
	}
	return id
}

func (g *graph) join(from, to district.Point, street string) {
	a, b := g.node(from), g.node(to)
	if pair := [2]district.NodeID{min(a, b), max(a, b)}; !g.joined[pair] {
		g.joined[pair] = true
		g.edges = append(g.edges, district.Edge{A: a, B: b, Street: street})
	}
}

func (g *graph) largestPart() ([]district.Point, []district.Edge) {
	if len(g.edges) == 0 {
		return nil, nil
	}
	parent := make([]district.NodeID, len(g.nodes))
	for i := range parent {
		parent[i] = district.NodeID(i)
	}
	root := func(n district.NodeID) district.NodeID {
		for parent[n] != n {
			parent[n] = parent[parent[n]]
			n = parent[n]
		}
		return n
	}
	for _, e := range g.edges {
		parent[root(e.A)] = root(e.B)
	}
	lengths := make([]district.Length, len(g.nodes))
	for _, e := range g.edges {
		lengths[root(e.A)] += g.nodes[e.A].Distance(g.nodes[e.B])
	}
	largest := district.NodeID(slices.Index(lengths, slices.Max(lengths)))
	kept := graph{ids: map[district.Point]district.NodeID{}, joined: map[[2]district.NodeID]bool{}}
	for _, e := range g.edges {
		if root(e.A) == largest {
			kept.join(g.nodes[e.A], g.nodes[e.B], e.Street)
		}
	}
	return kept.nodes, kept.edges
}
