package survey

import (
	"slices"

	"stiny/engine/district"
)

// streets is the walkable network, with what choosing a spot needs to know of each node.
type streets struct {
	*district.Network
	nodes  []district.Point
	edges  []district.Edge
	traits []nodeTraits
}

// nodeTraits say what it is like at a node.
type nodeTraits struct {
	// covered is true in a tunnel or a passage, and at its mouth.
	covered  bool
	onBridge bool
	named    bool
	// deadEnd is how far a node lies up a street that leads to no loop.
	deadEnd district.Length
}

// deepestDeadEnd is the most that is counted, because a village may have hardly any other streets.
const deepestDeadEnd = 80 * district.Metre

func (t nodeTraits) isOpenGround() bool { return !t.covered && !t.onBridge }

func newStreets(plan *district.Plan) *streets {
	s := &streets{
		Network: district.NewNetwork(plan.Nodes, plan.Edges),
		nodes:   plan.Nodes,
		edges:   plan.Edges,
		traits:  make([]nodeTraits, len(plan.Nodes)),
	}
	for _, edge := range plan.Edges {
		for _, node := range []district.NodeID{edge.A, edge.B} {
			traits := &s.traits[node]
			traits.covered = traits.covered || edge.Passage || edge.Level.IsTunnel()
			traits.onBridge = traits.onBridge || edge.Level.IsBridge()
			traits.named = traits.named || edge.Street != ""
		}
	}
	s.measureDeadEnds()
	return s
}

// measureDeadEnds peels the network from its loose ends until only loops are left, and then walks back out.
func (s *streets) measureDeadEnds() {
	neighbours := make([][]district.NodeID, len(s.nodes))
	for _, edge := range s.edges {
		neighbours[edge.A] = append(neighbours[edge.A], edge.B)
		neighbours[edge.B] = append(neighbours[edge.B], edge.A)
	}
	var peeled []district.NodeID
	for i := range s.nodes {
		node := district.NodeID(i)
		for len(neighbours[node]) == 1 && node <= district.NodeID(i) {
			peeled = append(peeled, node)
			inner := neighbours[node][0]
			neighbours[inner] = slices.DeleteFunc(neighbours[inner], func(other district.NodeID) bool { return other == node })
			node = inner
		}
	}
	for _, node := range slices.Backward(peeled) {
		inner := neighbours[node][0]
		s.traits[node].deadEnd = min(s.traits[inner].deadEnd+s.nodes[node].Distance(s.nodes[inner]), deepestDeadEnd)
	}
}

// isClearOf reports whether a node keeps its distance from some places.
func (s *streets) isClearOf(node district.NodeID, places []district.Place) bool {
	for i := range places {
		if s.nodes[places[i].Node].Within(minPlaceGap, s.nodes[node]) {
			return false
		}
	}
	return true
}

// snap finds the nearest node within maxSnapDistance that is under the open sky, and clear of other places.
func (s *streets) snap(point district.Point, others []district.Place) (nearest district.NodeID, found bool) {
	shortest := maxSnapDistance + 1
	for i, position := range s.nodes {
		node := district.NodeID(i)
		distance := point.Distance(position)
		if distance < shortest && !s.traits[node].covered && s.isClearOf(node, others) {
			nearest = node
			shortest = distance
			found = true
		}
	}
	return nearest, found
}
