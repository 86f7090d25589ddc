package district

import "iter"

// Next is the first node on the way from one node to another.
func (n *Network) Next(from, to NodeID) NodeID {
	way := n.beginWay(from, to)
	way.step()
	return way.node
}

// Way yields each node of the shortest route, both ends included, with the walk that is left from there.
func (n *Network) Way(from, to NodeID) iter.Seq2[NodeID, Length] {
	return func(yield func(NodeID, Length) bool) {
		way := n.beginWay(from, to)
		for yield(way.node, way.left) && way.node != to {
			way.step()
		}
	}
}

// way is a shortest route that is being followed.
type way struct {
	network *Network
	// fromGoal measures from the route's end.
	fromGoal Walks
	// node is where the route has got to, and previous the node before. At the start they are the same.
	node, previous NodeID
	// left is the walk from node to the end.
	left Length
}

func (n *Network) beginWay(from, to NodeID) way {
	begun := way{network: n, fromGoal: n.WalksFrom(to), node: from, previous: from}
	begun.left = begun.fromGoal.To(from)
	return begun
}

// step goes on to the next node. A route that has come into a mere bend leaves it on the other side, so nothing is looked up there.
func (w *way) step() {
	from := w.node
	links := w.network.links[from]
	if len(links) == 2 && w.previous != from {
		onward := onwardLink(links, w.previous)
		w.node = onward.to
		w.left -= onward.length
	} else {
		w.node, w.left = w.chooseStep(links)
	}
	w.previous = from
}

// chooseStep picks one of the links that leave the route's node. Of several shortest routes it takes the one that
// a search from the goal finds first, because stored runs depend on that. Such a search comes first to
// the neighbour that is nearest, so it has to be made only if two are as near.
func (w *way) chooseStep(links []link) (next NodeID, leftAfter Length) {
	next, leftAfter = w.node, w.left
	tied := false
	for i := range links {
		link := &links[i]
		rest := w.left - link.length
		if rest > leftAfter || w.fromGoal.To(link.to) != rest {
			continue
		}
		tied = rest == leftAfter
		next, leftAfter = link.to, rest
	}
	if tied {
		next = w.network.firstSteps.row(w.fromGoal.origin)[w.node]
	}
	return next, leftAfter
}

// onwardLink is the one of a bend's two links that does not lead back.
func onwardLink(links []link, previous NodeID) *link {
	if links[0].to == previous {
		return &links[1]
	}
	return &links[0]
}
