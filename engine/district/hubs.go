package district

// hubGraph is a network without its bends. A hub is a junction or a dead end, and a chain is the run of nodes
// from one hub to the next. Most nodes lie on chains, so walks are searched and remembered only between hubs.
type hubGraph struct {
	// anchors has an element for each node of the network.
	anchors []anchor
	// links has the chains that leave each hub. Here a NodeID counts hubs.
	links [][]link
	// walks has a row for each hub, with its distance to every other.
	walks *rowCache[int32]
}

// anchor ties a node to the hubs at the two ends of its chain. A hub is a chain of its own, with itself at both ends.
type anchor struct {
	// chain counts from 1, so it is 0 until the node has been anchored.
	chain  int32
	hubs   [2]NodeID
	toHubs [2]Length
}

// hubFinder builds a hubGraph from the links of a network.
type hubFinder struct {
	hubGraph
	streets [][]link
	chains  int32
}

func newHubGraph(streets [][]link) *hubGraph {
	finder := hubFinder{streets: streets}
	finder.anchors = make([]anchor, len(streets))
	var hubs []NodeID
	for node, links := range streets {
		if len(links) != 2 {
			finder.addHub(NodeID(node))
			hubs = append(hubs, NodeID(node))
		}
	}
	for _, hub := range hubs {
		finder.followChains(hub)
	}
	// What is left over is rings, and each of those needs one hub.
	for node := range streets {
		if finder.anchors[node].chain == 0 {
			finder.addHub(NodeID(node))
			finder.followChains(NodeID(node))
		}
	}
	graph := &finder.hubGraph
	graph.walks = newRowCache(len(graph.links), func(hub NodeID) []int32 { return searchFrom(graph.links, hub).distance })
	return graph
}

func (f *hubFinder) addHub(node NodeID) {
	hub := NodeID(len(f.links))
	f.links = append(f.links, nil)
	f.chains++
	f.anchors[node] = anchor{chain: f.chains, hubs: [2]NodeID{hub, hub}}
}

func (f *hubFinder) isHub(node NodeID) bool {
	anchor := f.anchors[node]
	return anchor.chain != 0 && anchor.toHubs[0] == 0
}

// followChains links a hub to its neighbours, and anchors the nodes on the way. So each chain is followed
// from both ends, and the later one decides which of its hubs is called the first.
func (f *hubFinder) followChains(start NodeID) {
	hub := f.anchors[start].hubs[0]
	for _, step := range f.streets[start] {
		var passed []link
		previous, walked := start, step.length
		for !f.isHub(step.to) {
			passed = append(passed, link{to: step.to, length: walked})
			here := step.to
			step = *onwardLink(f.streets[here], previous)
			previous = here
			walked += step.length
		}
		end := f.anchors[step.to].hubs[0]
		f.links[hub] = append(f.links[hub], link{to: end, length: walked})
		f.chains++
		for _, node := range passed {
			f.anchors[node.to] = anchor{chain: f.chains, hubs: [2]NodeID{hub, end}, toHubs: [2]Length{node.length, walked - node.length}}
		}
	}
}

// Walks measures from one node. For many questions it is quicker than [Network.Between].
type Walks struct {
	origin  NodeID
	start   *anchor
	anchors []anchor
	// fromHubs has the rows of the two hubs that the origin is anchored to.
	fromHubs [2][]int32
}

// WalksFrom returns the walks from a node.
func (n *Network) WalksFrom(origin NodeID) Walks {
	start := &n.hubs.anchors[origin]
	rows := [2][]int32{n.hubs.walks.row(start.hubs[0]), n.hubs.walks.row(start.hubs[1])}
	return Walks{origin: origin, start: start, anchors: n.hubs.anchors, fromHubs: rows}
}

// To is the length of the shortest walk to a node.
func (w *Walks) To(node NodeID) Length {
	end := &w.anchors[node]
	shortest := min(w.toHub(end.hubs[0])+end.toHubs[0], w.toHub(end.hubs[1])+end.toHubs[1], Unreachable)
	if end.chain == w.start.chain {
		along := end.toHubs[0] - w.start.toHubs[0]
		shortest = min(shortest, max(along, -along))
	}
	return shortest
}

func (w *Walks) toHub(hub NodeID) Length {
	return min(w.start.toHubs[0]+Length(w.fromHubs[0][hub]), w.start.toHubs[1]+Length(w.fromHubs[1][hub]))
}
