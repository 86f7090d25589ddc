package survey

import (
	"slices"

	"stiny/engine/district"
)

// maxEdgeLength bounds how far anyone walks on before a new route can begin.
const maxEdgeLength = 20 * district.Metre

// graph is the network while it is built. It has one node for each location, and at most one edge between two nodes.
type graph struct {
	// area is the play area, which no edge leaves.
	area   district.Rect
	nodes  []district.Point
	edges  []district.Edge
	ids    map[district.Location]district.NodeID
	joined map[[2]district.NodeID]bool
}

// streetNetwork joins the ways that are walked. Ways that share a point are joined there as [meetingsOf] says.
func streetNetwork(ways []*way, lifts map[district.Point]bool, area district.Rect) *graph {
	g := &graph{area: area, ids: map[district.Location]district.NodeID{}, joined: map[[2]district.NodeID]bool{}}
	walked := walkedOf(ways)
	meetings := meetingsOf(walked, lifts)
	type levelledStretch struct {
		district.Segment
		level district.Level
	}
	// Two ways along one stretch are walked once, whichever way they run.
	done := map[levelledStretch]bool{}
	for _, w := range walked {
		for stretch := range stretchesOf(w.Line) {
			key := levelledStretch{Segment: undirected(stretch), level: w.Level}
			if done[key] || !area.Overlaps(boundsOf(stretch)) {
				continue
			}
			done[key] = true
			from := meetings.locate(stretch.A, w.Level)
			to := meetings.locate(stretch.B, w.Level)
			g.addStretch(from, to, district.Edge{Street: w.Name, Level: w.Level})
		}
	}
	return g
}

// addStretch divides a straight stretch into edges like a pattern, and keeps those that lie in the area.
func (g *graph) addStretch(start, end district.Location, pattern district.Edge) {
	count := (start.Point.Distance(end.Point) + maxEdgeLength - 1) / maxEdgeLength
	from := start
	for i := range count {
		to := district.Location{Point: start.Point.Toward(end.Point, i+1, count), Level: pattern.Level}
		if i == count-1 {
			to = end
		}
		if g.area.Contains(from.Point) && g.area.Contains(to.Point) {
			pattern.A = g.nodeAt(from)
			pattern.B = g.nodeAt(to)
			g.addEdge(pattern)
		}
		from = to
	}
}

// nodeAt adds the node if it is new.
func (g *graph) nodeAt(location district.Location) district.NodeID {
	id, known := g.ids[location]
	if !known {
		id = district.NodeID(len(g.nodes))
		g.ids[location] = id
		g.nodes = append(g.nodes, location.Point)
	}
	return id
}

func endsOf(edge district.Edge) [2]district.NodeID {
	return [2]district.NodeID{min(edge.A, edge.B), max(edge.A, edge.B)}
}

func (g *graph) addEdge(edge district.Edge) {
	if !g.joined[endsOf(edge)] {
		g.joined[endsOf(edge)] = true
		g.edges = append(g.edges, edge)
	}
}

func (g *graph) segmentOf(edge district.Edge) district.Segment {
	return district.Segment{A: g.nodes[edge.A], B: g.nodes[edge.B]}
}

func (g *graph) markPassages(houses footprints) {
	for i, edge := range g.edges {
		g.edges[i].Passage = edge.Level == district.OnGround && houses.areEnteredBy(g.nodes[edge.A], g.nodes[edge.B])
	}
}

// dropBlindEnds takes back the ways that end under the ground or inside a building. They lead to a lift,
// a garage or a metro, and would only be places to hide.
func (g *graph) dropBlindEnds(houses footprints) {
	edgesAt := make([][]int, len(g.nodes))
	for i, edge := range g.edges {
		edgesAt[edge.A] = append(edgesAt[edge.A], i)
		edgesAt[edge.B] = append(edgesAt[edge.B], i)
	}
	dropped := make([]bool, len(g.edges))
	for node := range g.nodes {
		end := district.NodeID(node)
		for len(edgesAt[end]) == 1 {
			number := edgesAt[end][0]
			edge := g.edges[number]
			isBlind := edge.Level < district.OnGround || edge.Passage && houses.contain(g.nodes[end])
			if !isBlind {
				break
			}
			dropped[number] = true
			edgesAt[end] = nil
			end = edge.A + edge.B - end
			edgesAt[end] = slices.DeleteFunc(edgesAt[end], func(other int) bool { return other == number })
		}
	}
	var kept []district.Edge
	for i, edge := range g.edges {
		if !dropped[i] {
			kept = append(kept, edge)
		}
	}
	g.edges = kept
}

// largestPart returns the connected part with the greatest length of street.
func (g *graph) largestPart() (nodes []district.Point, edges []district.Edge) {
	if len(g.edges) == 0 {
		return nil, nil
	}
	parts := newDisjointSets(len(g.nodes))
	for _, edge := range g.edges {
		parts.merge(int(edge.A), int(edge.B))
	}
	lengths := make([]district.Length, len(g.nodes))
	for _, edge := range g.edges {
		lengths[parts.root(int(edge.A))] += g.nodes[edge.A].Distance(g.nodes[edge.B])
	}
	largest := slices.Index(lengths, slices.Max(lengths))

	newIDs := map[district.NodeID]district.NodeID{}
	renumber := func(old district.NodeID) district.NodeID {
		if _, known := newIDs[old]; !known {
			newIDs[old] = district.NodeID(len(nodes))
			nodes = append(nodes, g.nodes[old])
		}
		return newIDs[old]
	}
	for _, edge := range g.edges {
		if parts.root(int(edge.A)) == largest {
			edge.A = renumber(edge.A)
			edge.B = renumber(edge.B)
			edges = append(edges, edge)
		}
	}
	return nodes, edges
}
