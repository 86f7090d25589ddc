package district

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
	walks := n.WalksOf(pos)
	return walks.To(target)
}

// PositionWalks measures from one position. For many questions it is quicker than [Network.Walk].
type PositionWalks struct {
	restOfEdge Length
	fromNode   Walks
}

// WalksOf returns the walks of someone at a position.
func (n *Network) WalksOf(pos Position) PositionWalks {
	return PositionWalks{restOfEdge: n.restOfEdge(pos), fromNode: n.WalksFrom(pos.To)}
}

// To is the length of the shortest route to a node.
func (w *PositionWalks) To(node NodeID) Length { return w.restOfEdge + w.fromNode.To(node) }

// Advance follows the shortest route for a distance, and stops at target.
func (n *Network) Advance(pos Position, target NodeID, distance Length) Position {
	if distance <= 0 {
		return pos
	}
	rest := n.restOfEdge(pos)
	if distance < rest {
		pos.Along += distance
		return pos
	}
	distance -= rest
	way := n.beginWay(pos.To, target)
	for distance > 0 && way.node != target {
		from, left := way.node, way.left
		way.step()
		edge := left - way.left
		if distance < edge {
			return Position{From: from, To: way.node, Along: distance}
		}
		distance -= edge
	}
	return At(way.node)
}

// Between is the length of the shortest walk. It is fastest when asked often about
// one first node.
func (n *Network) Between(from, to NodeID) Length {
	walks := n.WalksFrom(from)
	return walks.To(to)
}
