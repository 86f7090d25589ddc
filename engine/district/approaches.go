package district

// Approach is a node from which a street leads to within a reach of another street.
type Approach struct {
	Node NodeID
	// Walk is never more than what is left to go from the node, until the other street is within that reach.
	Walk Length
}

// Approaches lists both ends of each edge that comes within a reach of the edge between two nodes, or of one node that is
// given twice. It goes by the map alone, so it includes edges that are behind a wall or on another level. Read only.
func (d *District) Approaches(from, to NodeID, reach Length) []Approach {
	question := aroundEdge{from: from, to: to, reach: reach}
	return d.ofStreets.approaches.answer(question, func() []Approach { return d.findApproaches(from, to, reach) })
}

func (d *District) findApproaches(from, to NodeID, reach Length) []Approach {
	// Points along an edge are rounded to centimetres.
	const rounding Length = 5
	reach += rounding
	street := Segment{A: d.Nodes[from], B: d.Nodes[to]}
	var approaches []Approach
	for node, point := range d.Nodes {
		if !point.Within(reach+2*d.longestEdge, street.A) {
			continue
		}
		for _, link := range d.links[node] {
			if street.comesWithin(reach, Segment{A: point, B: d.Nodes[link.to]}) {
				approaches = append(approaches, Approach{Node: NodeID(node), Walk: max(point.Distance(street.Nearest(point))-reach, 0)})
				break
			}
		}
	}
	return approaches
}

func (s Segment) comesWithin(reach Length, other Segment) bool {
	touches := func(line Segment, point Point) bool { return point.Within(reach, line.Nearest(point)) }
	_, crosses := s.Crossing(other)
	return crosses || touches(s, other.A) || touches(s, other.B) || touches(other, s.A) || touches(other, s.B)
}
