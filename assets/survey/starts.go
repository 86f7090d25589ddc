package survey

import (
	"errors"
	"slices"

	"stiny/engine/district"
)

var errTooSmall = errors.New("it has too few streets, on too little ground, to keep the places and teams apart; export a larger built-up area")

const (
	// campsEach is how many camps each team may start from.
	campsEach = 4
	// teamsApart is more than anyone can see.
	teamsApart = 200 * district.Metre
	// teammatesApart gives each of a team a little ground of its own.
	teammatesApart = 35 * district.Metre
)

type camp = [district.TeamSize]district.NodeID

// chooseStarts pairs every camp of the Shadows with every camp of the
// detectives that is out of sight, so that a team's own start says little about
// the other's. The Shadows begin nearer to the caches, because guards who get
// there first cannot be shifted. Distances scale with the map.
func chooseStarts(plan *district.Plan, network *district.Network) ([]district.Start, error) {
	extent := district.Bounds(plan.Nodes...)
	side := (extent.Width() + extent.Height()) / 2
	var starts []district.Start
	detectiveCamps := camps(plan, network, side*40/100, side*55/100)
	for _, shadows := range camps(plan, network, side*14/100, side*24/100) {
		for _, detectives := range detectiveCamps {
			if apart(plan, shadows[:], detectives[:], teamsApart) {
				starts = append(starts, district.Start{Detectives: detectives, Shadows: shadows})
			}
		}
	}
	if len(starts) == 0 {
		return nil, errTooSmall
	}
	return starts, nil
}

// camps spreads camps over the junctions whose walk to the nearest of the first three caches is
// between near and far.
func camps(plan *district.Plan, network *district.Network, near, far district.Length) []camp {
	var junctions []district.NodeID
	caches, clear := plan.PlacesThatAre(district.Cache)[:district.TeamSize], apartFrom(plan, plan.Places)
	for i := range plan.Nodes {
		node, walk := district.NodeID(i), district.Unreachable
		for _, cache := range caches {
			walk = min(walk, network.Walk(district.At(node), cache.Node))
		}
		if network.Degree(node) > 2 && walk >= near && walk <= far && clear(node) {
			junctions = append(junctions, node)
		}
	}
	var found []camp
	taken := []district.Point{plan.Area.Centre()}
	for range min(campsEach, len(junctions)) {
		room := func(node district.NodeID) district.Length {
			least := district.Unreachable
			for _, p := range taken {
				least = min(least, p.Distance(plan.Nodes[node]))
			}
			return least
		}
		anchor := slices.MaxFunc(junctions, func(a, b district.NodeID) int { return int(room(a) - room(b)) })
		taken = append(taken, plan.Nodes[anchor])
		junctions = slices.DeleteFunc(junctions, func(node district.NodeID) bool { return node == anchor })
		found = append(found, campAround(plan, network, anchor))
	}
	return found
}

// campAround adds teammates at the shortest walk that keeps them apart.
func campAround(plan *district.Plan, network *district.Network, anchor district.NodeID) camp {
	c := camp{anchor, anchor, anchor}
	for member := 1; member < len(c); member++ {
		shortest := district.Unreachable
		for i := range plan.Nodes {
			node := district.NodeID(i)
			if walk := network.Walk(district.At(node), anchor); walk < shortest && apart(plan, c[:member], []district.NodeID{node}, teammatesApart) {
				c[member], shortest = node, walk
			}
		}
	}
	return c
}

func apart(plan *district.Plan, these, those []district.NodeID, gap district.Length) bool {
	for _, a := range these {
		for _, b := range those {
			if plan.Nodes[a].Within(gap, plan.Nodes[b]) {
				return false
			}
		}
	}
	return true
}

// without leaves some starts out, as long as eight remain.
func without(starts []district.Start, uneven []int) []district.Start {
	const fewest = 8
	for _, i := range slices.Backward(slices.Sorted(slices.Values(uneven))) {
		if i < len(starts) && len(starts) > fewest {
			starts = slices.Delete(starts, i, i+1)
		}
	}
	return starts
}
