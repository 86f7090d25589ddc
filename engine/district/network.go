package district

import (
	"math"
	"slices"
	"sync/atomic"
)

// Unreachable is the distance between nodes that no street joins.
const Unreachable Length = math.MaxInt32

// Network is the graph of streets. It is safe for concurrent use.
type Network struct {
	points []Point
	links  [][]link
	// fields holds, for each target asked about, the way there from everywhere.
	fields []atomic.Pointer[field]
}

type link struct {
	to     NodeID
	length Length
	street string
}

type field struct {
	distance []Length
	next     []NodeID
}

// NewNetwork indexes edges, whose ends must be among nodes.
func NewNetwork(nodes []Point, edges []Edge) *Network {
	n := &Network{points: nodes, links: make([][]link, len(nodes)), fields: make([]atomic.Pointer[field], len(nodes))}
	for _, e := range edges {
		length := nodes[e.A].Distance(nodes[e.B])
		n.links[e.A] = append(n.links[e.A], link{e.B, length, e.Street})
		n.links[e.B] = append(n.links[e.B], link{e.A, length, e.Street})
	}
	return n
}

// Degree is how many streets meet at a node.
func (n *Network) Degree(node NodeID) int { return len(n.links[node]) }

func (n *Network) connected() bool { return !slices.Contains(n.fieldOf(0).distance, Unreachable) }

func (n *Network) fieldOf(target NodeID) *field {
	f := n.fields[target].Load()
	if f == nil {
		f = n.search(target)
		n.fields[target].Store(f)
	}
	return f
}

// search is Dijkstra's algorithm. Its queue is a sorted slice, nearest last,
// since the frontier of a street map is short.
func (n *Network) search(target NodeID) *field {
	type reached struct {
		node     NodeID
		distance Length
	}
	f := &field{distance: slices.Repeat([]Length{Unreachable}, len(n.points)), next: make([]NodeID, len(n.points))}
	f.distance[target], f.next[target] = 0, target
	for queue := []reached{{target, 0}}; len(queue) > 0; {
		here := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if here.distance > f.distance[here.node] {
			continue
		}
		for _, l := range n.links[here.node] {
			if d := here.distance + l.length; d < f.distance[l.to] {
				f.distance[l.to], f.next[l.to] = d, here.node
				i, _ := slices.BinarySearchFunc(queue, d, func(r reached, d Length) int { return int(d - r.distance) })
				queue = slices.Insert(queue, i, reached{l.to, d})
			}
		}
	}
	return f
}
