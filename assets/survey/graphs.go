package survey

import (
	"slices"

	"stiny/engine/district"
)

// link leads to a neighbour in a small graph.
type link[Node comparable] struct {
	to   Node
	cost district.Length
}

// shortestWalks is Dijkstra's algorithm. It returns the cost of each node that can be reached, and the node before it on the way there.
func shortestWalks[Node comparable](links map[Node][]link[Node], start Node) (costs map[Node]district.Length, previous map[Node]Node) {
	costs = map[Node]district.Length{start: 0}
	previous = map[Node]Node{}
	dearestFirst := func(queued link[Node], cost district.Length) int { return int(cost - queued.cost) }
	queue := []link[Node]{{to: start}}
	for len(queue) > 0 {
		here := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if here.cost > costs[here.to] {
			continue
		}
		for _, next := range links[here.to] {
			cost := here.cost + next.cost
			if known, reached := costs[next.to]; reached && known <= cost {
				continue
			}
			costs[next.to] = cost
			previous[next.to] = here.to
			slot, _ := slices.BinarySearchFunc(queue, cost, dearestFirst)
			queue = slices.Insert(queue, slot, link[Node]{to: next.to, cost: cost})
		}
	}
	return costs, previous
}

// disjointSets is a union-find structure. It holds each member's parent, and a set is known by its root.
type disjointSets []int

func newDisjointSets(members int) disjointSets {
	parents := make(disjointSets, members)
	for i := range parents {
		parents[i] = i
	}
	return parents
}

func (s disjointSets) root(member int) int {
	for s[member] != member {
		// Skipping to the grandparent shortens the next search.
		s[member] = s[s[member]]
		member = s[member]
	}
	return member
}

func (s disjointSets) merge(a, b int) {
	rootOfA := s.root(a)
	s[rootOfA] = s.root(b)
}
