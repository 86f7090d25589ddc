package district

import (
	"cmp"
	"slices"
)

// How far a busy corner keeps from the others, and from every cache and exit.
const (
	cornerSpacing   = 130 * Metre
	cornerClearance = 60 * Metre
)

// BusyCorners returns up to a count of the junctions that most routes pass, from a cache to an exit or to
// another cache. Stored runs depend on the choice. Read only.
func (d *District) BusyCorners(count int) []NodeID {
	return d.ofPlaces.busyCorners.answer(count, func() []NodeID { return d.findBusyCorners(count) })
}

func (d *District) findBusyCorners(count int) []NodeID {
	caches := d.PlacesThatAre(Cache)
	ends := slices.Concat(caches, d.PlacesThatAre(Exit))
	routesThrough := make([]int, len(d.Nodes))
	for _, cache := range caches {
		for _, end := range ends {
			for node := range d.Way(cache.Node, end.Node) {
				routesThrough[node]++
			}
		}
	}
	busiestFirst := slices.Clone(d.junctions)
	slices.SortStableFunc(busiestFirst, func(a, b NodeID) int { return cmp.Compare(routesThrough[b], routesThrough[a]) })

	var corners []NodeID
	for _, node := range busiestFirst {
		if len(corners) == count {
			break
		}
		point := d.Nodes[node]
		nearCorner := slices.ContainsFunc(corners, func(other NodeID) bool { return point.Within(cornerSpacing, d.Nodes[other]) })
		nearEnd := slices.ContainsFunc(ends, func(end Place) bool { return point.Within(cornerClearance, d.Nodes[end.Node]) })
		if !nearCorner && !nearEnd && d.isOnGround(node) {
			corners = append(corners, node)
		}
	}
	return corners
}
