package survey

import (
	"slices"

	"stiny/engine/district"
)

const (
	// longestReach suits the length of a match: a carrier gets from any cache to an exit in a few turns, and
	// there is time to try again. On a larger map the places keep to this walk from their centre.
	longestReach = 620 * district.Metre
	// plotSize is the side of the squares in which the ground around a centre is counted.
	plotSize = 60 * district.Metre
	// centresPerSide is how many centres are tried, across the map and along it.
	centresPerSide = 15
)

// field is the part of the network that places are laid out on.
type field struct {
	centre district.NodeID
	// reach is the walk from the centre to the exits.
	reach district.Length
	// walks has the walk from the centre to every node.
	walks []district.Length
}

// chooseField centres the field where the most ground is within a walk. So it keeps off a coast, a
// river's far bank or the meadows between villages. Houses count for more, and so does the middle of the map.
func chooseField(s *streets, buildings []district.Building) field {
	extent := district.Bounds(s.nodes...)
	halfSide := (extent.Width() + extent.Height()) / 4
	plots := newPlotCounter(s, buildings)
	var best field
	bestScore := district.Length(-1)
	for _, centre := range candidateCentres(s, extent) {
		// A centre at the middle of the map's edge loses a third.
		nearness := max(3*halfSide-s.nodes[centre].Distance(extent.Centre()), 1)
		score := nearness * plots.worthWithin(centre, min(longestReach, halfSide))
		if score > bestScore {
			best.centre = centre
			bestScore = score
		}
	}
	walks := s.WalksFrom(best.centre)
	for node := range s.nodes {
		best.walks = append(best.walks, walks.To(district.NodeID(node)))
	}
	// The farthest tenth of a small map is its corners and loose ends.
	sorted := slices.Sorted(slices.Values(best.walks))
	best.reach = min(longestReach, sorted[len(sorted)*9/10])
	return best
}

// candidateCentres has a node from each square of a grid that holds any: one on open ground if it can, near the square's middle.
func candidateCentres(s *streets, extent district.Rect) []district.NodeID {
	size := max(extent.Width(), extent.Height())/centresPerSide + 1
	misfit := func(node district.NodeID) district.Length {
		square := cellAt(s.nodes[node], size)
		middle := district.Point{X: district.Length(square.x)*size + size/2, Y: district.Length(square.y)*size + size/2}
		distance := s.nodes[node].Distance(middle) + s.traits[node].deadEnd
		if !s.traits[node].isOpenGround() {
			distance += size
		}
		return distance
	}
	var centres []district.NodeID
	indexes := map[cell]int{}
	for i, position := range s.nodes {
		node := district.NodeID(i)
		square := cellAt(position, size)
		index, known := indexes[square]
		if !known {
			indexes[square] = len(centres)
			centres = append(centres, node)
		} else if misfit(node) < misfit(centres[index]) {
			centres[index] = node
		}
	}
	return centres
}

// plotCounter counts ground in plots, so that a park's many paths count no more than one street.
type plotCounter struct {
	streets *streets
	plots   []plot
}

// plot is a square with a street in it.
type plot struct {
	// node is the one that is least far up a dead end.
	node  district.NodeID
	worth district.Length
}

func newPlotCounter(s *streets, buildings []district.Building) plotCounter {
	const worthOfOpenLand, worthAmongHouses = 1, 3
	hasHouse := map[cell]bool{}
	for _, building := range buildings {
		for _, corner := range building.Outline[0] {
			hasHouse[cellAt(corner, plotSize)] = true
		}
	}
	counter := plotCounter{streets: s}
	indexes := map[cell]int{}
	for i, position := range s.nodes {
		node := district.NodeID(i)
		square := cellAt(position, plotSize)
		found := plot{node: node, worth: worthOfOpenLand}
		if hasHouse[square] {
			found.worth = worthAmongHouses
		}
		index, known := indexes[square]
		if !known {
			indexes[square] = len(counter.plots)
			counter.plots = append(counter.plots, found)
		} else if s.traits[node].deadEnd < s.traits[counter.plots[index].node].deadEnd {
			counter.plots[index] = found
		}
	}
	return counter
}

func (c plotCounter) worthWithin(centre district.NodeID, walk district.Length) district.Length {
	walks := c.streets.WalksFrom(centre)
	var total district.Length
	for _, plot := range c.plots {
		if walks.To(plot.node)+c.streets.traits[plot.node].deadEnd <= walk {
			total += plot.worth
		}
	}
	return total
}
