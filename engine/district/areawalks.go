package district

// AreaWalks measures from the area of a place, which is all that is nearer to it than to any other.
type AreaWalks struct {
	distances []int32
}

// To is never more than the walk to a node from any position in the area.
func (w AreaWalks) To(node NodeID) Length { return Length(w.distances[node]) }

// WalksFromArea returns the walks from the area of a place, which must be one of the district's.
func (d *District) WalksFromArea(id PlaceID) AreaWalks {
	return d.ofPlaces.areaWalks.answer(id, func() AreaWalks {
		return AreaWalks{distances: searchFrom(d.links, d.nodesInAndBeside(id)...).distance}
	})
}

// nodesInAndBeside includes both ends of every edge that touches the area of a place.
func (d *District) nodesInAndBeside(id PlaceID) []NodeID {
	place, _ := d.Place(id)
	var nodes []NodeID
	for node, point := range d.Nodes {
		nearest, _ := d.Place(d.AreaOf(point))
		// A step along an edge brings one place at most so much nearer as it takes the other farther.
		if point.Distance(d.Nodes[place.Node]) <= point.Distance(d.Nodes[nearest.Node])+2*d.longestEdge+Metre {
			nodes = append(nodes, NodeID(node))
		}
	}
	return nodes
}
