package bots

import (
	"math"
	"slices"

	"stiny/engine/district"
	"stiny/engine/shadows"
)

// route is a Shadow's way to a goal through a waypoint, which may be the goal itself.
type route struct {
	waypoint, goal district.NodeID
	sprint         bool
	// danger is the chance of an arrest in this turn.
	danger float64
	// cost is in metres: the walk, and a price for each of the route's drawbacks.
	cost float64
}

func (r route) isDirect() bool { return r.waypoint == r.goal }

// leg is the part of a route that is walked in this turn.
type leg struct {
	end    district.NodeID
	metres float64
	danger float64
}

// The prices of a route's drawbacks, in metres.
const (
	// detourCost is for any waypoint that is not the goal.
	detourCost = 38
	// idleMetreCost is for each metre that could have been covered in this turn, and is not.
	idleMetreCost = 0.098
	// teammatesSealCost is for going after a seal that falls to another.
	teammatesSealCost = 820
	// exitBiasCost is the most that a carrier's bias holds against an exit.
	exitBiasCost = 290
	// shutExitWalks is how many turns' walk each turn of waiting at a shut exit costs.
	shutExitWalks = 1.5
)

// routesTo prices the way to each goal through each waypoint.
func (p *planning) routesTo(goals []shadows.Destination, sprint bool) []route {
	waypoints := p.waypoints(goals)
	routes := make([]route, 0, len(waypoints)*len(goals))
	for _, waypoint := range waypoints {
		first := p.firstLeg(waypoint, sprint)
		for _, goal := range goals {
			if isAnotherGoal(waypoint, goal, goals) {
				continue
			}
			candidate := route{waypoint: waypoint, goal: goal.Node, sprint: sprint, danger: first.danger}
			candidate.cost = p.arrestCost()*first.danger + p.costOfRest(first.end, waypoint, goal)
			if !candidate.isDirect() {
				candidate.cost += detourCost
			}
			candidate.cost += idleMetreCost * (p.pace(sprint, false) - first.metres)
			routes = append(routes, candidate)
		}
	}
	return routes
}

// cheapestOf judges each route's cost with new noise.
func (p *planning) cheapestOf(routes []route) route {
	best := route{cost: math.Inf(1)}
	for _, candidate := range routes {
		candidate.cost *= p.noise()
		if candidate.cost < best.cost {
			best = candidate
		}
	}
	return best
}

func isAnotherGoal(node district.NodeID, goal shadows.Destination, goals []shadows.Destination) bool {
	return slices.ContainsFunc(goals, func(other shadows.Destination) bool { return other.Node == node && other.ID != goal.ID })
}

// waypoints lists the goals, after the ways round. Those are the junctions one and two turns away while a detective is
// about, or every place if the rules allow no junctions.
func (p *planning) waypoints(goals []shadows.Destination) []district.NodeID {
	var nodes []district.NodeID
	switch {
	case !p.Rules.FreeTargets:
		for _, place := range p.Places {
			nodes = append(nodes, place.Node)
		}
	case len(p.threats) > 0:
		oneTurnAway := p.District.Nearby(p.nextNode(), p.Rules.Walk)
		twoTurnsAway := p.District.Nearby(p.nextNode(), 2*p.Rules.Walk)
		nodes = slices.Concat(oneTurnAway, twoTurnsAway)
	}
	for _, goal := range goals {
		nodes = append(nodes, goal.Node)
	}
	return nodes
}

// firstLeg follows the way to a waypoint for one turn, and finds the worst danger on it.
func (p *planning) firstLeg(waypoint district.NodeID, sprint bool) leg {
	pace := p.pace(sprint, p.isCarrying())
	var first leg
	for node := range p.District.Way(p.nextNode(), waypoint) {
		walked := p.ownDistance(node)
		turns := walked / pace
		isLast := node == waypoint || walked >= pace
		if isLast {
			// The Shadow stays at the last node until the turn is over.
			turns = max(turns, 1)
		}
		first = leg{end: node, metres: min(walked, pace), danger: p.worseDanger(first.danger, node, turns)}
		if isLast {
			break
		}
	}
	return first
}

// costOfRest prices a route from the end of its first leg.
func (p *planning) costOfRest(from, waypoint district.NodeID, goal shadows.Destination) float64 {
	toWaypoint := p.distance(waypoint, from)
	toGoal := p.distance(waypoint, goal.Node)
	length := toWaypoint + toGoal
	cost := length
	if p.ownSite != "" && goal.ID != p.ownSite {
		cost += teammatesSealCost
	}
	if p.isCarrying() {
		cost += exitBiasCost * p.bias(goal.Node)
		pace := p.carryingPace()
		delivery := p.Turn + 1 + int(math.Ceil(length/pace))
		for turn := delivery; p.Closure.Shuts(goal.ID, turn); turn++ {
			cost += shutExitWalks * pace
		}
	}
	for i := range p.threats {
		detective := &p.threats[i]
		// Only a detective who is ahead can block the way.
		fromGoal := detective.distanceTo(goal.Node)
		if fromGoal >= length+blockerHeadStart {
			continue
		}
		fromWaypoint := detective.distanceTo(waypoint)
		detourBefore := detective.distanceTo(from) + fromWaypoint - toWaypoint
		detourAfter := fromWaypoint + fromGoal - toGoal
		cost += p.costOfBlocker(detective.age, min(detourBefore, detourAfter))
	}
	return cost
}

// How a detective on the rest of a route is priced.
const (
	// blockerHeadStart is how much farther from the goal than the Shadow a detective may be, and still count as ahead.
	blockerHeadStart = 72
	// blockerChance is the chance of an arrest by one who was just seen on the route. It halves with each
	// blockerHalfLife turns of age, and with each blockerDetourHalfLife metres of detour beyond blockerFreeDetour.
	blockerChance         = 0.49
	blockerHalfLife       = 1
	blockerFreeDetour     = 30
	blockerDetourHalfLife = 49
)

// costOfBlocker takes the age of a sighting, and how much longer the route would be if it passed there.
func (p *planning) costOfBlocker(age int, detour float64) float64 {
	cost := blockerChance * p.arrestCost()
	cost *= decay(float64(age), blockerHalfLife)
	cost *= decay(detour-blockerFreeDetour, blockerDetourHalfLife)
	return cost
}
