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
// Streets on different levels are joined only where one of them ends.
func walkableNetwork(lines []osm.Line, projection Projection, area district.Rect) ([]district.Point, []district.Edge) {
	bound, ends, g := projection.bound(area), map[district.Point]bool{}, newGraph()
	lines = slices.DeleteFunc(slices.Clone(lines), func(l osm.Line) bool { return !l.Points.Bound().Intersects(bound) || !walkable(l.Tags) })
	for _, line := range lines {
		ends[projection.point(line.Points[0])], ends[projection.point(line.Points[len(line.Points)-1])] = true, true
	}
	for _, line := range lines {
		points := projection.points(line.Points)
		at := func(p district.Point) stop {
			if ends[p] {
				return stop{Point: p}
			}
			return stop{p, levelOf(line.Tags)}
		}
		for i := 1; i < len(points); i++ {
			a, b := points[i-1], points[i]
			if span := district.Bounds(a, b); !area.Overlaps(span) || max(span.Width(), span.Height()) > district.Horizon {
				continue
			}
			parts := (a.Distance(b) + longestEdge - 1) / longestEdge
			for part := range parts {
				if from, to := a.Toward(b, part, parts), a.Toward(b, part+1, parts); area.Contains(from) && area.Contains(to) {
					g.join(at(from), at(to), nameOf(line.Tags))
				}
			}
		}
	}
	return g.largestPart()
}

// stop is a point on a level.
type stop struct {
	district.Point
	level int
}

func newGraph() *graph {
	return &graph{ids: map[stop]district.NodeID{}, joined: map[[2]district.NodeID]bool{}}
}

type graph struct {
	nodes  []district.Point
	edges  []district.Edge
	ids    map[stop]district.NodeID
	joined map[[2]district.NodeID]bool
}

func (g *graph) node(p stop) district.NodeID {
	id, known := g.ids[p]
	if !known {
		id = district.NodeID(len(g.nodes))
		g.ids[p], g.nodes = id, append(g.nodes, p.Point)
	}
	return id
}

func (g *graph) join(from, to stop, street string) {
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
	kept := newGraph()
	for _, e := range g.edges {
		if root(e.A) == largest {
			// Nodes that share a point must stay apart, so each gets a level of its own.
			kept.join(stop{g.nodes[e.A], int(e.A)}, stop{g.nodes[e.B], int(e.B)}, e.Street)
		}
	}
	return kept.nodes, kept.edges
}
