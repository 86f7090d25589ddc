package district

import (
	"strconv"
	"strings"
)

// JunctionID names a node as a target, such as "j412".
func JunctionID(node NodeID) string { return "j" + strconv.Itoa(int(node)) }

// Junction reads the id of any node.
func (n *Network) Junction(id string) (NodeID, bool) {
	digits, prefixed := strings.CutPrefix(id, "j")
	if !prefixed || digits == "" || digits[0] < '0' || digits[0] > '9' {
		return 0, false
	}
	node, err := strconv.Atoi(digits)
	return NodeID(node), err == nil && node < len(n.points) && JunctionID(NodeID(node)) == id
}

// Junctions lists the nodes where three or more streets meet. Read only.
func (n *Network) Junctions() []NodeID { return n.junctions }

// Between is the length of the shortest walk. It is fastest when asked often about
// one first node.
func (n *Network) Between(from, to NodeID) Length { return Length(n.fieldOf(from).distance[to]) }

// Next is the first node on the way from one node to another.
func (n *Network) Next(from, to NodeID) NodeID { return n.fieldOf(to).next[from] }

// Nearby returns, for each of eight directions that has one, the junction whose
// walk from a node is nearest to a length. Read only.
func (n *Network) Nearby(from NodeID, walk Length) []NodeID {
	type ring struct {
		from NodeID
		walk Length
	}
	nodes, known := n.rings.Load(ring{from, walk})
	if !known {
		nodes, _ = n.rings.LoadOrStore(ring{from, walk}, n.around(from, walk))
	}
	return nodes.([]NodeID)
}

func (n *Network) around(from NodeID, walk Length) (nodes []NodeID) {
	var best [8]NodeID
	var miss [8]Length
	distance := n.fieldOf(from).distance
	for _, node := range n.junctions {
		far := Length(distance[node])
		if far < walk/3 || far > 2*walk {
			continue
		}
		dx, dy, sector := n.points[node].X-n.points[from].X, n.points[node].Y-n.points[from].Y, 0
		for bit, set := range [3]bool{dx > 0, dy > 0, dx*dx > dy*dy} {
			if set {
				sector |= 1 << bit
			}
		}
		if off := 1 + max(far-walk, walk-far); miss[sector] == 0 || off < miss[sector] {
			best[sector], miss[sector] = node, off
		}
	}
	for sector, node := range best {
		if miss[sector] > 0 {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
