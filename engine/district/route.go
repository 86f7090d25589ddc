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

// ahead is what remains of the current edge.
func (n *Network) ahead(pos Position) Length {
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
	for _, l := range n.links[pos.From] {
		if l.street != "" && (l.to == pos.To || pos.From == pos.To) {
			return l.street
		}
	}
	return ""
}

// Walk is the length of the shortest route to target.
func (n *Network) Walk(pos Position, target NodeID) Length {
	return n.ahead(pos) + n.Between(target, pos.To)
}

// Advance follows the shortest route for a distance, and stops at target.
func (n *Network) Advance(pos Position, target NodeID, distance Length) Position {
	next := n.fieldOf(target).next
	for distance > 0 && pos != At(target) {
		if pos.From == pos.To {
			pos.To = next[pos.From]
		}
		ahead := n.ahead(pos)
		if distance < ahead {
			pos.Along += distance
			break
		}
		distance -= ahead
		pos = At(pos.To)
	}
	return pos
}

// Route returns the line of the shortest route to target, cut after limit.
func (n *Network) Route(pos Position, target NodeID, limit Length) []Point {
	line := []Point{n.PointOf(pos)}
	for limit > 0 && pos != At(target) {
		if pos.From == pos.To {
			pos.To = n.fieldOf(target).next[pos.From]
		}
		step := min(limit, n.ahead(pos))
		pos = n.Advance(pos, target, step)
		limit -= step
		line = append(line, n.PointOf(pos))
	}
	return line
}
