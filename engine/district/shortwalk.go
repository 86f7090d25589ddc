package district

import "slices"

// corridor is how far a street may stray from a straight line, and still be seen along.
const corridor = 3 * Metre

// WithinWalk reports whether the walk between two positions is at most a length. Unlike a route, it may turn back between nodes.
func (n *Network) WithinWalk(limit Length, a, b Position) bool {
	_, found := n.searchNearby(a, b, limit, anyNode)
	return found
}

// InLine reports whether streets lead almost straight from one position to another. The answer is the same both ways.
func (n *Network) InLine(a, b Position) bool {
	line := lineFromTheWest(n.PointOf(a), n.PointOf(b))
	// The limit keeps out a street that leaves along the line, and comes back along it on another level.
	limit := line.A.Distance(line.B)*11/10 + corridor
	_, found := n.searchNearby(a, b, limit, func(node Point) bool { return node.Within(corridor, line.Nearest(node)) })
	return found
}

// ShortPath returns the shortest walk between two positions, or nil if it is longer than a limit.
func (n *Network) ShortPath(a, b Position, limit Length) Path {
	nodes, found := n.searchNearby(a, b, limit, anyNode)
	if !found {
		return nil
	}
	path := Path{n.LocationOf(a)}
	last := a
	for _, node := range nodes {
		path = n.extend(path, last, At(node))
		last = At(node)
	}
	return n.extend(path, last, b)
}

// extend adds a move along one edge to a path.
func (n *Network) extend(path Path, from, to Position) Path {
	var level Level
	switch {
	case from == to:
		return path
	case to.Along > 0:
		level = n.levelOf(to)
	case from.Along > 0:
		level = n.levelOf(from)
	default:
		level = n.levelBetween(from.From, to.From)
	}
	return append(path, Location{Point: n.PointOf(to), Level: level})
}

func anyNode(Point) bool { return true }

// visit is a node that a search has come to.
type visit struct {
	node   NodeID
	walked Length
	// previous is the index of the visit that it came from, or -1.
	previous int
}

// endsOf lists the nodes that a position lies between, each with the walk to it.
func (n *Network) endsOf(pos Position) [2]visit {
	return [2]visit{
		{node: pos.From, walked: pos.Along, previous: -1},
		{node: pos.To, walked: n.restOfEdge(pos), previous: -1},
	}
}

// searchNearby returns the nodes on the shortest walk between two positions that is within a limit and passes only allowed nodes.
// It is Dijkstra's algorithm on plain lists, since it meets only a few nodes, and it leaves the cached routes alone.
func (n *Network) searchNearby(a, b Position, limit Length, allowed func(Point) bool) (nodes []NodeID, found bool) {
	if apart, shared := n.apartOnOneEdge(a, b); shared {
		return nil, apart <= limit
	}
	starts := n.endsOf(a)
	waiting := starts[:]
	var done []visit
	last := -1
	for len(waiting) > 0 {
		here := slices.MinFunc(waiting, func(a, b visit) int { return int(a.walked - b.walked) })
		waiting = slices.DeleteFunc(waiting, func(v visit) bool { return v.node == here.node })
		if here.walked > limit {
			break
		}
		if !allowed(n.points[here.node]) {
			continue
		}
		done = append(done, here)
		for _, end := range n.endsOf(b) {
			if end.node == here.node && here.walked+end.walked <= limit {
				limit = here.walked + end.walked
				last = len(done) - 1
			}
		}
		for _, link := range n.links[here.node] {
			if !slices.ContainsFunc(done, func(v visit) bool { return v.node == link.to }) {
				waiting = append(waiting, visit{node: link.to, walked: here.walked + link.length, previous: len(done) - 1})
			}
		}
	}
	for i := last; i >= 0; i = done[i].previous {
		nodes = append(nodes, done[i].node)
	}
	slices.Reverse(nodes)
	return nodes, last >= 0
}

// apartOnOneEdge returns the walk between two positions, if they are on the same edge.
func (n *Network) apartOnOneEdge(a, b Position) (apart Length, shared bool) {
	switch {
	case a.From == b.From && a.To == b.To:
		apart = a.Along - b.Along
	case a.From == b.To && a.To == b.From:
		apart = a.Along - n.restOfEdge(b)
	default:
		return 0, false
	}
	return max(apart, -apart), true
}
