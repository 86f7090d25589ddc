package district

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// releasedRoutesTo is the search of the first release, which stored runs were played with.
func releasedRoutesTo(n *Network, target NodeID) (distances []Length, next []NodeID) {
	type reached struct {
		node     NodeID
		distance Length
	}
	farthestFirst := func(queued reached, distance Length) int { return int(distance - queued.distance) }
	distances = slices.Repeat([]Length{Unreachable}, len(n.points))
	next = make([]NodeID, len(n.points))
	distances[target] = 0
	next[target] = target
	queue := []reached{{node: target}}
	for len(queue) > 0 {
		here := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		for _, link := range n.links[here.node] {
			distance := here.distance + link.length
			if distance < distances[link.to] {
				distances[link.to] = distance
				next[link.to] = here.node
				slot, _ := slices.BinarySearchFunc(queue, distance, farthestFirst)
				queue = slices.Insert(queue, slot, reached{node: link.to, distance: distance})
			}
		}
	}
	return distances, next
}

// tornGrid has blocks of two lengths, so that routes tie in every way. Some streets are missing and some
// are doubled, which leaves bends, dead ends, rings and islands.
func tornGrid(dice *rand.Rand) *Network {
	const side = 9
	offsets := []Length{0, 300, 700, 1000, 1300, 1700, 2100, 2400, 2800}
	var nodes []Point
	var edges []Edge
	for node := range NodeID(side * side) {
		nodes = append(nodes, Point{X: offsets[node%side], Y: offsets[node/side]})
		if node%side > 0 {
			edges = append(edges, Edge{A: node, B: node - 1})
		}
		if node >= side {
			edges = append(edges, Edge{A: node, B: node - side})
		}
	}
	dice.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	edges = edges[dice.IntN(len(edges)/2):]
	return NewNetwork(nodes, slices.Concat(edges, edges[:dice.IntN(4)]))
}

func TestEveryRouteIsTheOneThatTheFirstReleaseTook(t *testing.T) {
	square := []Point{{X: 0, Y: 0}, {X: 100, Y: 0}, {X: 100, Y: 100}, {X: 0, Y: 100}}
	networks := []*Network{NewNetwork(square, []Edge{{A: 0, B: 1}, {A: 1, B: 2}, {A: 2, B: 3}, {A: 3, B: 0}})}
	dice := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		networks = append(networks, tornGrid(dice))
	}
	for i, n := range networks {
		for target := range NodeID(len(n.points)) {
			distances, next := releasedRoutesTo(n, target)
			for from := range NodeID(len(n.points)) {
				if got := n.Between(target, from); got != distances[from] {
					t.Fatalf("network %d: %d is %d cm from %d, not %d", i, from, got, target, distances[from])
				}
				if got := n.Next(from, target); distances[from] != Unreachable && got != next[from] {
					t.Fatalf("network %d: from %d to %d the way is by %d, not %d", i, from, target, got, next[from])
				}
			}
		}
	}
}

func TestAFullCacheForgetsOnlyItsOldestRow(t *testing.T) {
	const size = 100_000
	const room = mostCachedEntries / size
	searches := 0
	cache := newRowCache(size, func(index NodeID) []NodeID {
		searches++
		return []NodeID{index}
	})
	for index := range NodeID(room + 1) {
		cache.row(index)
	}
	if cache.row(1)[0] != 1 || searches != room+1 {
		t.Errorf("a row that was kept took a search: %d in all", searches)
	}
	if cache.row(0)[0] != 0 || searches != room+2 {
		t.Errorf("the oldest row was kept: %d searches in all", searches)
	}
}
