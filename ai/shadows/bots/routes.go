package bots

import (
	"math"
	"slices"

	"stiny/engine/district"
	"stiny/engine/shadows"
)

// route is a Shadow's way to a goal through a waypoint, which may be the goal itself.
type route struct {
	waypoint district.NodeID
	goal     *shadows.Destination
	// end is where this turn's walk ends.
	end    district.NodeID
	sprint bool
	// danger is the chance of an arrest in this turn.
	danger float64
	// cost is in metres: the walk, and a price for each of the route's drawbacks.
	cost float64
}

func (r route) isDirect() bool { return r.waypoint == r.goal.Node }

// leg is the part of a route that is walked in this turn.
type leg struct {
	end    district.NodeID
	metres float64
	danger float64
}

// The prices of a route's drawbacks, in metres.
const (
	// detourCost is for any waypoint that is not the goal.
	detourCost = 64
	// idleMetreCost is for each metre that could have been covered in this turn, and is not.
	idleMetreCost = 0.08
	// teammatesSealCost is for going after a seal that falls to another.
	teammatesSealCost = 920
	// markedSealCost is for going after a seal with a mark, and witnessCost for each witness whom a seal would be carried past.
	markedSealCost = 120
	witnessCost    = 27
	// exitBiasCost is the most that a carrier's bias holds against an exit.
	exitBiasCost = 290
	// shutExitWalks is how many turns' walk each turn of waiting at a shut exit costs.
	shutExitWalks = 2
)

// routesTo prices the way to each goal through each waypoint.
func (p *planning) routesTo(goals []shadows.Destination, sprint bool) []route {
	waypoints := p.waypoints(goals)
	routes := make([]route, 0, len(waypoints)*len(goals))
	for _, waypoint := range waypoints {
		first := p.firstLeg(waypoint, sprint)
		for i := range goals {
			goal := &goals[i]
			if isAnotherGoal(waypoint, goal, goals) {
				continue
			}
			candidate := route{waypoint: waypoint, goal: goal, end: first.end, sprint: sprint, danger: first.danger}
			candidate.cost = p.costOfDanger(first.danger) + p.costOfRest(first.end, waypoint, goal)
			if !candidate.isDirect() {
				candidate.cost += detourCost
			}
			candidate.cost += idleMetreCost * (p.ownPace(sprint) - first.metres)
			routes = append(routes, candidate)
		}
	}
	return routes
}

// cheapestOf judges each route's cost with new noise.
func (p *planning) cheapestOf(routes []route) route {
	var best route
	lowest := math.Inf(1)
	for _, candidate := range routes {
		if cost := candidate.cost * p.noise(); cost < lowest {
			best = candidate
			lowest = cost
		}
	}
	return best
}

func isAnotherGoal(node district.NodeID, goal *shadows.Destination, goals []shadows.Destination) bool {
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
	pace := p.ownPace(sprint)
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
func (p *planning) costOfRest(from, waypoint district.NodeID, goal *shadows.Destination) float64 {
	toWaypoint := p.distance(waypoint, from)
	toGoal := p.distance(waypoint, goal.Node)
	length := toWaypoint + toGoal
	cost := length
	if p.ownSite != "" && goal.ID != p.ownSite {
		cost += teammatesSealCost
	}
	if !p.isCarrying() && p.isMarkedAt(goal.ID) {
		cost += markedSealCost
	}
	if p.isCarrying() {
		cost += p.costOfWitnesses(from, goal.Node)
		cost += exitBiasCost * p.bias(goal.Node)
		pace := p.ownPace(false)
		delivery := p.Turn + 1 + int(math.Ceil(length/pace))
		for turn := delivery; p.Closure.Shuts(goal.ID, turn); turn++ {
			cost += shutExitWalks * pace
		}
	}
	for i := range p.threats {
		detective := &p.threats[i]
		fromGoal := detective.distanceTo(goal.Node)
		if p.isCarrying() {
			cost += p.costOfPursuer(detective, fromGoal, length)
		}
		// Only a detective who is ahead can block the way.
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

func (p *planning) isMarkedAt(cache district.PlaceID) bool {
	return slices.ContainsFunc(p.Seals, func(seal shadows.Seal) bool { return seal.Marked && seal.Site == cache })
}

func (p *planning) costOfWitnesses(from, exit district.NodeID) float64 {
	if p.You.Talent == shadows.Mimic || len(p.Witnesses) == 0 {
		return 0
	}
	fromStart := p.District.WalksFrom(from)
	fromExit := p.District.WalksFrom(exit)
	farthest := fromExit.To(from) + p.Rules.WitnessSight
	cost := 0.0
	for _, witness := range p.Witnesses {
		if fromExit.To(witness.Node)+fromStart.To(witness.Node) < farthest {
			cost += witnessCost
		}
	}
	return cost
}

// How a detective on the rest of a route is priced.
const (
	// blockerHeadStart is how much farther from the goal than the Shadow a detective may be, and still count as ahead.
	blockerHeadStart = 83
	// blockerChance is the chance of an arrest by one who was just seen on the route. It halves with each
	// blockerHalfLife turns of age, and with each blockerDetourHalfLife metres of detour beyond blockerFreeDetour.
	blockerChance         = 0.5
	blockerHalfLife       = 1.2
	blockerFreeDetour     = 24
	blockerDetourHalfLife = 32
)

// costOfBlocker takes the age of a sighting, and how much longer the route would be if it passed there.
func (p *planning) costOfBlocker(age int, detour float64) float64 {
	cost := blockerChance * p.arrestCost()
	cost *= decay(float64(age), blockerHalfLife)
	cost *= decay(detour-blockerFreeDetour, blockerDetourHalfLife)
	return cost
}

// How a detective is priced who can be at an exit before a delivery there is over.
const (
	// pursuerChance is the chance of an arrest by one who is just in time. It halves with each pursuerHalfLife metres too
	// many, and with each pursuitHalfLife turns that the trail has to be kept.
	pursuerChance   = 0.24
	pursuerHalfLife = 63
	pursuitHalfLife = 2.7
)

// costOfPursuer takes the detective's walk to the exit, and what is left of the carrier's after this turn.
func (p *planning) costOfPursuer(detective *threat, walk, left float64) float64 {
	// This turn and that of the delivery come on top of the walk.
	turns := 2 + math.Ceil(left/p.ownPace(false))
	if detective.isStalled {
		walk += detective.pace
	}
	chance := pursuerChance * detective.freshness
	chance *= decay(walk-turns*detective.pace, pursuerHalfLife)
	chance *= decay(turns-2, pursuitHalfLife)
	return chance * p.arrestCost()
}
