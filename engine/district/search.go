package district

import "slices"

// searchTree holds the shortest walks from some nodes of a graph to all the others.
type searchTree struct {
	distance []int32
	// previous is the node from which each was reached.
	previous []NodeID
}

// searchFrom is Dijkstra's algorithm. Of nodes that are equally far, it goes on from the one that it reached first.
func searchFrom(links [][]link, origins ...NodeID) searchTree {
	tree := searchTree{
		distance: slices.Repeat([]int32{int32(Unreachable)}, len(links)),
		previous: make([]NodeID, len(links)),
	}
	queue := frontier{nodes: make([]NodeID, 0, 2*len(links))}
	for _, origin := range origins {
		tree.distance[origin] = 0
		tree.previous[origin] = origin
		queue.push(origin, 0)
	}
	for len(queue.heap) > 0 {
		here, walked := queue.pop()
		if walked > Length(tree.distance[here]) {
			// A shorter way was found since this one was queued.
			continue
		}
		for i := range links[here] {
			link := &links[here][i]
			distance := walked + link.length
			if distance < Length(tree.distance[link.to]) {
				tree.distance[link.to] = int32(distance)
				tree.previous[link.to] = here
				queue.push(link.to, distance)
			}
		}
	}
	return tree
}

// frontier gives out the nearest node first, and of equals the earliest. It is a binary heap of its own,
// because container/heap allocates for each element, and this is the innermost loop of an import.
type frontier struct {
	// nodes is all that were ever pushed, in order.
	nodes []NodeID
	// heap has a distance in the high half of each key, and an index into nodes in the low half.
	heap []uint64
}

const keyHalf = 32

func (f *frontier) push(node NodeID, distance Length) {
	key := uint64(distance)<<keyHalf | uint64(len(f.nodes))
	f.nodes = append(f.nodes, node)
	f.heap = append(f.heap, key)
	f.raise(len(f.heap)-1, key)
}

// raise puts a key into an empty slot, or as far above it as the key belongs.
func (f *frontier) raise(slot int, key uint64) {
	for slot > 0 {
		parent := (slot - 1) / 2
		if f.heap[parent] < key {
			break
		}
		f.heap[slot] = f.heap[parent]
		slot = parent
	}
	f.heap[slot] = key
}

// pop lets the gap at the top sink to the bottom, and fills it with the last key.
func (f *frontier) pop() (NodeID, Length) {
	heap := f.heap
	first, last := heap[0], len(heap)-1
	gap := 0
	for child := 1; child < last; child = 2*gap + 1 {
		if heap[child+1] < heap[child] {
			child++
		}
		heap[gap] = heap[child]
		gap = child
	}
	f.raise(gap, heap[last])
	f.heap = heap[:last]
	return f.nodes[uint32(first)], Length(first >> keyHalf)
}
