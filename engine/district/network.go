package district

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"
)

// Unreachable is the distance between nodes that no street joins.
const Unreachable Length = math.MaxInt32

// Network is the graph of streets. It is safe for concurrent use.
type Network struct {
	points []Point
	links  [][]link
	// fields holds, for each target asked about, the way there from everywhere.
	fields    []atomic.Pointer[field]
	kept      atomic.Int64
	junctions []NodeID
	// rings remembers the answers of Nearby.
	rings sync.Map
}

type link struct {
	to     NodeID
	length Length
	street string
}

type field struct {
	distance []int32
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
	for node, links := range n.links {
		if len(links) > 2 {
			n.junctions = append(n.junctions, NodeID(node))
		}
	}
	return n
}

// Degree is how many streets meet at a node.
func (n *Network) Degree(node NodeID) int { return len(n.links[node]) }

func (n *Network) connected() bool {
	return !slices.Contains(n.fieldOf(0).distance, int32(Unreachable))
}

func (n *Network) fieldOf(target NodeID) *field {
	f := n.fields[target].Load()
	if f == nil {
		// On a large map, the fields are forgotten before they fill the memory.
		const mostEntries = 12_000_000
		if n.kept.Add(int64(len(n.points))) > mostEntries {
			n.kept.Store(0)
			for i := range n.fields {
				n.fields[i].Store(nil)
			}
		}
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
	f := &field{distance: slices.Repeat([]int32{int32(Unreachable)}, len(n.points)), next: make([]NodeID, len(n.points))}
	f.distance[target], f.next[target] = 0, target
	for queue := []reached{{target, 0}}; len(queue) > 0; {
		here := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if here.distance > Length(f.distance[here.node]) {
			continue
		}
		for _, l := range n.links[here.node] {
			if d := here.distance + l.length; d < Length(f.distance[l.to]) {
				f.distance[l.to], f.next[l.to] = int32(d), here.node
				i, _ := slices.BinarySearchFunc(queue, d, func(r reached, d Length) int { return int(d - r.distance) })
				queue = slices.Insert(queue, i, reached{l.to, d})
			}
		}
	}
	return f
}
