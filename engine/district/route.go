package district

import "iter"

// Position is a spot on the network: Along centimetres from one node on the
// way to the next. Whoever is between nodes must reach To before turning.
type Position struct {
	From  NodeID `json:"from"`
	To    NodeID `json:"to"`
	Along Length `json:"along"`
}

// At is the position exactly on a node.
func At(node NodeID) Position { return Position{From: node, To: node} }

// restOfEdge is the distance to the node ahead.
func (n *Network) restOfEdge(pos Position) Length {
	return n.points[pos.From].Distance(n.points[pos.To]) - pos.Along
}

// PointOf returns where a position lies on the ground.
func (n *Network) PointOf(pos Position) Point {
	from, to := n.points[pos.From], n.points[pos.To]
	if pos.Along == 0 {
		return from
	}
	return from.Toward(to, pos.Along, from.Distance(to))
}

// StreetOf returns the name of the street at a position, if it has one.
func (n *Network) StreetOf(pos Position) string {
	onNode := pos.From == pos.To
	for _, link := range n.links[pos.From] {
		if link.street != "" && (onNode || link.to == pos.To) {
			return link.street
		}
	}
	return ""
}

// Walk is the length of the shortest route to target.
func (n *Network) Walk(pos Position, target NodeID) Length {
	return n.restOfEdge(pos) + n.Between(pos.To, target)
}

// Advance follows the shortest route for a distance, and stops at target.
func (n *Network) Advance(pos Position, target NodeID, distance Length) Position {
	for distance > 0 && pos != At(target) {
		if pos.From == pos.To {
			pos.To = n.Next(pos.From, target)
		}
		rest := n.restOfEdge(pos)
		if distance < rest {
			pos.Along += distance
			break
		}
		distance -= rest
		pos = At(pos.To)
	}
	return pos
}

// Between is the length of the shortest walk. It is fastest when asked often about
// one first node.
func (n *Network) Between(from, to NodeID) Length {
	walks := n.WalksFrom(from)
	return walks.To(to)
}

// Next is the first node on the way from one node to another.
func (n *Network) Next(from, to NodeID) NodeID {
	walks := n.WalksFrom(to)
	next, _ := n.stepToward(&walks, from, walks.To(from))
	return next
}

// Way yields each node of the shortest route, both ends included, with the walk that is left from there.
func (n *Network) Way(from, to NodeID) iter.Seq2[NodeID, Length] {
	return func(yield func(NodeID, Length) bool) {
		walks := n.WalksFrom(to)
		node, left := from, walks.To(from)
		for yield(node, left) && node != to {
			node, left = n.stepToward(&walks, node, left)
		}
	}
}

// stepToward takes one step toward the origin of some walks, from a node that is so far from it. Of several
// shortest routes it takes the one that a search from the origin finds first, because stored runs depend on that.
// Such a search comes first to the neighbour that is nearest, so it has to be made only if two are as near.
func (n *Network) stepToward(walks *Walks, from NodeID, left Length) (next NodeID, leftAfter Length) {
	next, leftAfter = from, left
	tied := false
	for i := range n.links[from] {
		link := &n.links[from][i]
		rest := left - link.length
		if rest > leftAfter || walks.To(link.to) != rest {
			continue
		}
		tied = rest == leftAfter
		next, leftAfter = link.to, rest
	}
	if tied {
		next = n.firstSteps.row(walks.origin)[from]
	}
	return next, leftAfter
}
