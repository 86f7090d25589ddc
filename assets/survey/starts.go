package survey

import (
	"cmp"
	"slices"

	"stiny/engine/district"
	"stiny/engine/fault"
)

// ErrTooSmall is wrapped in the error for a map with no room for a match.
var ErrTooSmall = fault.New("it has too few streets")

var errNoRoom = fault.New("%w, on too little ground, to keep the places and teams apart; export a larger built-up area", ErrTooSmall)

const (
	// campsPerTeam is how many camps each team may start from.
	campsPerTeam = 4
	// minTeamGap is more than anyone can see.
	minTeamGap = 200 * district.Metre
	// minTeammateGap gives each of a team a little ground of its own.
	minTeammateGap = 35 * district.Metre
	// minStarts is how many starts are kept, however uneven they are.
	minStarts = 8
	// fewestStarts is how many make it needless to look for camps farther afield.
	fewestStarts = 4
)

// camp is where the members of a team begin.
type camp = [district.TeamSize]district.NodeID

// How much farther from the caches a team begins than it could, by the mean of the walks to them all. The Shadows
// begin nearer, because guards who get there first cannot be shifted.
const (
	shadowsHandicap    = 130 * district.Metre
	detectivesHandicap = 400 * district.Metre
	// At MostStartLean the Shadows have no handicap, and the detectives have this much more.
	detectivesLean = 250 * district.Metre
)

// tolerances are how far a camp may miss its handicap. The next is tried for as long as too few starts are found.
var tolerances = []district.Length{40 * district.Metre, 80 * district.Metre, 160 * district.Metre, district.Unreachable}

// chooseStarts takes the site's own camps for the plain layout, if its streets still allow them.
func (l *Land) chooseStarts(plan *district.Plan, layout Layout) ([]district.Start, error) {
	finder := campFinder{streets: l.streets, plan: plan}
	var starts []district.Start
	if layout == (Layout{}) {
		starts = finder.pair(finder.snapCamps(l.site.Camps.Detectives), finder.snapCamps(l.site.Camps.Shadows))
	}
	if len(starts) >= fewestStarts {
		return dropStarts(starts, l.site.UnevenStarts), nil
	}
	lean := district.Length(min(max(layout.StartLean, LeastLean), MostStartLean))
	sites := finder.campSites()
	for _, tolerance := range tolerances {
		detectives := finder.findCamps(sites, detectivesHandicap+detectivesLean*lean/MostStartLean, tolerance, nil)
		shadows := finder.findCamps(sites, shadowsHandicap-shadowsHandicap*lean/MostStartLean, tolerance, detectives)
		if found := finder.pair(detectives, shadows); len(found) > len(starts) {
			starts = found
		}
		if len(starts) >= fewestStarts {
			break
		}
	}
	if len(starts) == 0 {
		return nil, errNoRoom
	}
	return starts, nil
}

type campFinder struct {
	*streets
	plan *district.Plan
}

// pair gives every camp of the Shadows with every camp of the detectives
// that is out of sight, so that a team's own start says little about the other's.
func (f campFinder) pair(detectiveCamps, shadowCamps []camp) []district.Start {
	var starts []district.Start
	for _, shadows := range shadowCamps {
		for _, detectives := range detectiveCamps {
			if f.areApart(shadows[:], detectives[:], minTeamGap) {
				starts = append(starts, district.Start{Detectives: detectives, Shadows: shadows})
			}
		}
	}
	return starts
}

// snapCamps leaves out a camp that has no street near it.
func (f campFinder) snapCamps(spots []district.LatLon) []camp {
	projection := Project(f.plan.Origin)
	var camps []camp
	for _, spot := range spots {
		if node, found := f.snap(projection.PointOf(spot), f.plan.Places); found {
			camps = append(camps, f.campAround(node))
		}
	}
	return camps
}

// campSite is a node that a team could start from.
type campSite struct {
	node district.NodeID
	// toCaches is the mean of the walks to them.
	toCaches district.Length
}

// campSites lists the nodes on open ground that are not at a place, the nearest to the caches first.
func (f campFinder) campSites() []campSite {
	var fromCaches []district.Walks
	for _, cache := range f.plan.PlacesThatAre(district.Cache)[:minCaches] {
		fromCaches = append(fromCaches, f.WalksFrom(cache.Node))
	}
	var sites []campSite
	for node := range district.NodeID(len(f.nodes)) {
		if !f.traits[node].isOpenGround() || !f.isClearOf(node, f.plan.Places) {
			continue
		}
		var total district.Length
		for i := range fromCaches {
			total += fromCaches[i].To(node)
		}
		sites = append(sites, campSite{node: node, toCaches: total / minCaches})
	}
	slices.SortFunc(sites, func(a, b campSite) int {
		return cmp.Or(cmp.Compare(a.toCaches, b.toCaches), cmp.Compare(a.node, b.node))
	})
	return sites
}

// findCamps spreads camps out over the sites that come nearest to a handicap: each is the farthest from the earlier ones.
// A camp that is in sight of all the opponents' camps would be of no use.
func (f campFinder) findCamps(sites []campSite, handicap, tolerance district.Length, opponents []camp) []camp {
	if len(sites) == 0 {
		return nil
	}
	wanted := min(sites[0].toCaches+handicap, sites[len(sites)-1].toCaches)
	var nodes []district.NodeID
	for _, site := range sites {
		isOutOfSight := func(other camp) bool { return f.areApart(other[:], []district.NodeID{site.node}, minTeamGap) }
		miss := max(site.toCaches-wanted, wanted-site.toCaches)
		if miss <= tolerance && (opponents == nil || slices.ContainsFunc(opponents, isOutOfSight)) {
			nodes = append(nodes, site.node)
		}
	}
	var camps []camp
	for len(camps) < campsPerTeam && len(nodes) > 0 {
		farthest := slices.MaxFunc(nodes, func(a, b district.NodeID) int { return cmp.Compare(f.roomAt(a, camps), f.roomAt(b, camps)) })
		camps = append(camps, f.campAround(farthest))
		nodes = slices.DeleteFunc(nodes, func(node district.NodeID) bool { return node == farthest })
	}
	return camps
}

// roomAt is a node's distance from the nearest of some camps, and less up a dead end.
func (f campFinder) roomAt(node district.NodeID, camps []camp) district.Length {
	shortest := district.Unreachable
	for _, other := range camps {
		shortest = min(shortest, f.nodes[other[0]].Distance(f.nodes[node]))
	}
	return shortest - 2*f.traits[node].deadEnd
}

// campAround puts the first member at a node, and the others under the open sky, at the shortest walk that keeps them apart.
func (f campFinder) campAround(first district.NodeID) camp {
	members := camp{first, first, first}
	walks := f.WalksFrom(first)
	for member := 1; member < len(members); member++ {
		shortest := district.Unreachable
		for node := range district.NodeID(len(f.nodes)) {
			walk := walks.To(node)
			if walk < shortest && !f.traits[node].covered && f.areApart(members[:member], []district.NodeID{node}, minTeammateGap) {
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
			if f.nodes[one].Within(gap, f.nodes[other]) {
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
