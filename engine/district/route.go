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
	return n.restOfEdge(pos) + n.Between(target, pos.To)
}

// Advance follows the shortest route for a distance, and stops at target.
func (n *Network) Advance(pos Position, target NodeID, distance Length) Position {
	next := n.routesTo(target).next
	for distance > 0 && pos != At(target) {
		if pos.From == pos.To {
			pos.To = next[pos.From]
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

// Route returns the line of the shortest route to target, cut after limit.
func (n *Network) Route(pos Position, target NodeID, limit Length) []Point {
	line := []Point{n.PointOf(pos)}
	for limit > 0 && pos != At(target) {
		if pos.From == pos.To {
			pos.To = n.Next(pos.From, target)
		}
		step := min(limit, n.restOfEdge(pos))
		pos = n.Advance(pos, target, step)
		limit -= step
		line = append(line, n.PointOf(pos))
	}
	return line
}

// Between is the length of the shortest walk. It is fastest when asked often about
// one first node.
func (n *Network) Between(from, to NodeID) Length { return Length(n.routesTo(from).distance[to]) }

// Next is the first node on the way from one node to another.
func (n *Network) Next(from, to NodeID) NodeID { return n.routesTo(to).next[from] }
