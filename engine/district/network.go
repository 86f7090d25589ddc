package district

import (
	"math"
	"slices"
)

// Unreachable is the distance between nodes that no street joins.
const Unreachable Length = math.MaxInt32

// Network is the graph of streets. It is safe for concurrent use.
type Network struct {
	points []Point
	// links has the streets that leave each node.
	links       [][]link
	junctions   []NodeID
	longestEdge Length

	hubs *hubGraph
	// firstSteps has a row for each target, with the first node on the way there from every node.
	firstSteps *rowCache[NodeID]
	// nearby remembers the answers of Nearby.
	nearby memo[walkFrom, []NodeID]
}

type link struct {
	to     NodeID
	length Length
	street string
	level  Level
}

// NewNetwork indexes edges, whose ends must be among nodes.
func NewNetwork(nodes []Point, edges []Edge) *Network {
	n := &Network{points: nodes, links: make([][]link, len(nodes))}
	for _, edge := range edges {
		length := nodes[edge.A].Distance(nodes[edge.B])
		n.longestEdge = max(n.longestEdge, length)
		n.links[edge.A] = append(n.links[edge.A], link{to: edge.B, length: length, street: edge.Street, level: edge.Level})
		n.links[edge.B] = append(n.links[edge.B], link{to: edge.A, length: length, street: edge.Street, level: edge.Level})
	}
	for node, links := range n.links {
		if len(links) > 2 {
			n.junctions = append(n.junctions, NodeID(node))
		}
	}
	n.hubs = newHubGraph(n.links)
	n.firstSteps = newRowCache(len(nodes), func(target NodeID) []NodeID { return searchFrom(n.links, target).previous })
	return n
}

// LongestEdge is the farthest that anyone can be from the node ahead.
func (n *Network) LongestEdge() Length { return n.longestEdge }

// Degree is how many streets meet at a node.
func (n *Network) Degree(node NodeID) int { return len(n.links[node]) }

func (n *Network) connected() bool {
	return !slices.Contains(n.hubs.walks.row(0), int32(Unreachable))
}
