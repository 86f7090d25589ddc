package district

import (
	"strconv"
	"strings"
)

// JunctionID names a node as a target, such as "j412".
func JunctionID(node NodeID) string { return "j" + strconv.Itoa(int(node)) }

// Junction reads the id of any node, which must be exactly as [JunctionID] writes it.
func (n *Network) Junction(id string) (NodeID, bool) {
	digits, prefixed := strings.CutPrefix(id, "j")
	if !prefixed {
		return 0, false
	}
	number, err := strconv.Atoi(digits)
	if err != nil || number < 0 || number >= len(n.points) {
		return 0, false
	}
	hasNoSignOrPadding := digits == "0" || digits[0] >= '1' && digits[0] <= '9'
	return NodeID(number), hasNoSignOrPadding
}

// Junctions lists the nodes where three or more streets meet. Read only.
func (n *Network) Junctions() []NodeID { return n.junctions }

// Nearby returns, for each of eight directions that has one, the junction whose
// walk from a node is nearest to a length. Read only.
func (n *Network) Nearby(from NodeID, walk Length) []NodeID {
	return n.nearby.answer(walkFrom{node: from, length: walk}, func() []NodeID { return n.findNearby(from, walk) })
}

// findNearby passes over junctions at under a third of the walk, or over twice it.
func (n *Network) findNearby(from NodeID, walk Length) []NodeID {
	type candidate struct {
		found bool
		node  NodeID
		miss  Length
	}
	var best [octants]candidate
	walks := n.WalksFrom(from)
	for _, node := range n.junctions {
		distance := walks.To(node)
		if distance < walk/3 || distance > 2*walk {
			continue
		}
		miss := max(distance-walk, walk-distance)
		leader := &best[octantOf(n.points[from], n.points[node])]
		if !leader.found || miss < leader.miss {
			*leader = candidate{found: true, node: node, miss: miss}
		}
	}
	var nodes []NodeID
	for _, leader := range best {
		if leader.found {
			nodes = append(nodes, leader.node)
		}
	}
	return nodes
}

// An octant is one of eight directions, numbered by three bits.
const (
	eastward = 1 << iota
	northward
	nearerEastOrWest
	octants
)

func octantOf(from, to Point) int {
	dx, dy := to.X-from.X, to.Y-from.Y
	octant := 0
	if dx > 0 {
		octant |= eastward
	}
	if dy > 0 {
		octant |= northward
	}
	if dx*dx > dy*dy {
		octant |= nearerEastOrWest
	}
	return octant
}
