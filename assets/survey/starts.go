package survey

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"stiny/engine/district"
)

// ErrTooSmall is wrapped in the error for a map with no room for a match.
var ErrTooSmall = errors.New("it has too few streets")

var errNoRoom = fmt.Errorf("%w, on too little ground, to keep the places and teams apart; export a larger built-up area", ErrTooSmall)

const (
	// campsPerTeam is how many camps each team may start from.
	campsPerTeam = 4
	// minTeamGap is more than anyone can see.
	minTeamGap = 200 * district.Metre
	// minTeammateGap gives each of a team a little ground of its own.
	minTeammateGap = 35 * district.Metre
	// minStarts is how many starts are kept, however uneven they are.
	minStarts = 8
)

// camp is where the members of a team begin.
type camp = [district.TeamSize]district.NodeID

// walkRange is how far a camp is from the nearest of the first three caches, in percent of the map's side.
type walkRange struct {
	shortest, longest district.Length
}

// The Shadows begin nearer to the caches, because guards who get there first cannot be shifted.
var (
	shadowsWalk    = walkRange{shortest: 14, longest: 24}
	detectivesWalk = walkRange{shortest: 40, longest: 55}
)

// chooseStarts pairs every camp of the Shadows with every camp of the detectives
// that is out of sight, so that a team's own start says little about the other's.
func chooseStarts(plan *district.Plan) ([]district.Start, error) {
	finder := campFinder{plan: plan, network: district.NewNetwork(plan.Nodes, plan.Edges)}
	detectiveCamps := finder.findCamps(detectivesWalk)
	shadowCamps := finder.findCamps(shadowsWalk)
	var starts []district.Start
	for _, shadows := range shadowCamps {
		for _, detectives := range detectiveCamps {
			if finder.areApart(shadows[:], detectives[:], minTeamGap) {
				starts = append(starts, district.Start{Detectives: detectives, Shadows: shadows})
			}
		}
	}
	if len(starts) == 0 {
		return nil, errNoRoom
	}
	return starts, nil
}

type campFinder struct {
	plan    *district.Plan
	network *district.Network
}

// findCamps spreads camps out: each is at the junction that is farthest from the earlier ones, and from the middle.
func (f campFinder) findCamps(walk walkRange) []camp {
	junctions := f.junctionsWithin(walk)
	avoided := []district.Point{f.plan.Area.Centre()}
	var camps []camp
	for len(camps) < campsPerTeam && len(junctions) > 0 {
		farthest := slices.MaxFunc(junctions, func(a, b district.NodeID) int {
			return cmp.Compare(f.distanceToNearest(a, avoided), f.distanceToNearest(b, avoided))
		})
		camps = append(camps, f.campAround(farthest))
		avoided = append(avoided, f.plan.Nodes[farthest])
		junctions = slices.DeleteFunc(junctions, func(node district.NodeID) bool { return node == farthest })
	}
	return camps
}

// junctionsWithin leaves out those that are at a place.
func (f campFinder) junctionsWithin(walk walkRange) []district.NodeID {
	extent := district.Bounds(f.plan.Nodes...)
	side := (extent.Width() + extent.Height()) / 2
	shortest := side * walk.shortest / 100
	longest := side * walk.longest / 100
	caches := f.plan.PlacesThatAre(district.Cache)[:district.TeamSize]
	var junctions []district.NodeID
	for i, position := range f.plan.Nodes {
		node := district.NodeID(i)
		toCache := district.Unreachable
		for _, cache := range caches {
			toCache = min(toCache, f.network.Between(cache.Node, node))
		}
		isJunction := f.network.Degree(node) > 2
		if isJunction && toCache >= shortest && toCache <= longest && isClearOf(f.plan, position, f.plan.Places) {
			junctions = append(junctions, node)
		}
	}
	return junctions
}

func (f campFinder) distanceToNearest(node district.NodeID, points []district.Point) district.Length {
	shortest := district.Unreachable
	for _, point := range points {
		shortest = min(shortest, point.Distance(f.plan.Nodes[node]))
	}
	return shortest
}

// campAround puts the first member at a junction, and the others at the shortest walk that keeps them apart.
func (f campFinder) campAround(junction district.NodeID) camp {
	members := camp{junction, junction, junction}
	for member := 1; member < len(members); member++ {
		shortest := district.Unreachable
		for i := range f.plan.Nodes {
			node := district.NodeID(i)
			walk := f.network.Between(junction, node)
			if walk < shortest && f.areApart(members[:member], []district.NodeID{node}, minTeammateGap) {
				members[member] = node
				shortest = walk
			}
		}
	}
	return members
}

func (f campFinder) areApart(these, those []district.NodeID, gap district.Length) bool {
	for _, one := range these {
		for _, other := range those {
			if f.plan.Nodes[one].Within(gap, f.plan.Nodes[other]) {
				return false
			}
		}
	}
	return true
}

// dropStarts leaves out the starts at some indexes, from the last, as long as enough remain.
func dropStarts(starts []district.Start, indexes []int) []district.Start {
	sorted := slices.Sorted(slices.Values(indexes))
	for _, index := range slices.Backward(sorted) {
		if index < len(starts) && len(starts) > minStarts {
			starts = slices.Delete(starts, index, index+1)
		}
	}
	return starts
}
