package district

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"
)

// Unreachable is the distance between nodes that no street joins.
const Unreachable Length = math.MaxInt32

// mostCachedEntries keeps the cached routes of a large map from filling the memory.
const mostCachedEntries = 12_000_000

// Network is the graph of streets. It is safe for concurrent use.
type Network struct {
	points []Point
	// links has the streets that leave each node.
	links     [][]link
	junctions []NodeID

	// cachedRoutes has an element for each target, which is nil until that is asked about.
	cachedRoutes  []atomic.Pointer[routes]
	cachedEntries atomic.Int64
	// nearby remembers the answers of Nearby.
	nearby sync.Map
}

type link struct {
	to     NodeID
	length Length
	street string
	level  Level
}

// routes is the shortest way to one target from every node.
type routes struct {
	distance []int32
	next     []NodeID
}

// NewNetwork indexes edges, whose ends must be among nodes.
func NewNetwork(nodes []Point, edges []Edge) *Network {
	n := &Network{
		points:       nodes,
		links:        make([][]link, len(nodes)),
		cachedRoutes: make([]atomic.Pointer[routes], len(nodes)),
	}
	for _, edge := range edges {
		length := nodes[edge.A].Distance(nodes[edge.B])
		n.links[edge.A] = append(n.links[edge.A], link{to: edge.B, length: length, street: edge.Street, level: edge.Level})
		n.links[edge.B] = append(n.links[edge.B], link{to: edge.A, length: length, street: edge.Street, level: edge.Level})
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
	return !slices.Contains(n.routesTo(0).distance, int32(Unreachable))
}

func (n *Network) routesTo(target NodeID) *routes {
	if cached := n.cachedRoutes[target].Load(); cached != nil {
		return cached
	}
	entries := n.cachedEntries.Add(int64(len(n.points)))
	if entries > mostCachedEntries {
		n.forgetRoutes()
	}
	found := n.findRoutesTo(target)
	n.cachedRoutes[target].Store(found)
	return found
}

func (n *Network) forgetRoutes() {
	n.cachedEntries.Store(0)
	for i := range n.cachedRoutes {
		n.cachedRoutes[i].Store(nil)
	}
}

// findRoutesTo is Dijkstra's algorithm. Its queue is a sorted slice, nearest last,
// since the frontier of a street map is short.
func (n *Network) findRoutesTo(target NodeID) *routes {
	type reached struct {
		node     NodeID
		distance Length
	}
	farthestFirst := func(queued reached, distance Length) int { return int(distance - queued.distance) }
	best := &routes{
		distance: slices.Repeat([]int32{int32(Unreachable)}, len(n.points)),
		next:     make([]NodeID, len(n.points)),
	}
	best.distance[target] = 0
	best.next[target] = target
	queue := []reached{{node: target}}
	for len(queue) > 0 {
		here := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if here.distance > Length(best.distance[here.node]) {
			// A shorter way was found since this one was queued.
			continue
		}
		for _, link := range n.links[here.node] {
			distance := here.distance + link.length
			if distance >= Length(best.distance[link.to]) {
				continue
			}
			best.distance[link.to] = int32(distance)
			best.next[link.to] = here.node
			slot, _ := slices.BinarySearchFunc(queue, distance, farthestFirst)
			queue = slices.Insert(queue, slot, reached{node: link.to, distance: distance})
		}
	}
	return best
}
