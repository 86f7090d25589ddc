package bots

import (
	"iter"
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
)

// routesTo prices the way to each goal through each waypoint.
func (p *planning) routesTo(goals []shadows.Destination, sprint bool) iter.Seq[route] {
	return func(yield func(route) bool) {
		endings := p.endingsAt(goals)
		pace := p.ownPace(sprint)
		passed := make([]leg, 0, usualNodesPassed)
		var middle passage
		for _, waypoint := range p.waypoints(goals) {
			var first leg
			first, passed = p.firstLeg(waypoint, pace, passed)
			p.measurePassage(&middle, first.end, waypoint)
			for i := range goals {
				goal := &goals[i]
				if isAnotherGoal(waypoint, goal, goals) {
					continue
				}
				candidate := route{waypoint: waypoint, goal: goal, end: first.end, sprint: sprint, danger: first.danger}
				candidate.cost = p.costOfDanger(first.danger) + p.costOfRest(&middle, &endings[i])
				if !candidate.isDirect() {
					candidate.cost += detourCost
				}
				candidate.cost += idleMetreCost * (pace - first.metres)
				if !yield(candidate) {
					return
				}
			}
		}
	}
}

// cheapestOf judges each route's cost with new noise.
func (p *planning) cheapestOf(routes iter.Seq[route]) route {
	var best route
	lowest := math.Inf(1)
	for candidate := range routes {
		if cost := candidate.cost * p.noise(); cost < lowest {
			best = candidate
			lowest = cost
		}
	}
	return best
}

func isAnotherGoal(node district.NodeID, goal *shadows.Destination, goals []shadows.Destination) bool {
	for i := range goals {
		if goals[i].Node == node && goals[i].ID != goal.ID {
			return true
		}
	}
	return false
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

// usualNodesPassed is enough room for the nodes within a turn's walk in most streets.
const usualNodesPassed = 48

// firstLeg follows the way to a waypoint for one turn, and finds the worst danger on it. The ways to
// different waypoints begin alike, so the leg to each node that is passed is judged once, and added to those known.
func (p *planning) firstLeg(waypoint district.NodeID, pace float64, known []leg) (first leg, knownNow []leg) {
	worst := 0.0
	var here leg
	for node := range p.District.Way(p.nextNode(), waypoint) {
		i := slices.IndexFunc(known, func(other leg) bool { return other.end == node })
		if i < 0 {
			i = len(known)
			walked := p.ownDistance(node)
			known = append(known, leg{end: node, metres: min(walked, pace), danger: p.dangerAt(node, walked/pace)})
		}
		here = known[i]
		if here.metres == pace {
			here.danger = max(worst, here.danger)
			return here, known
		}
		if node != waypoint {
			worst = max(worst, here.danger)
		}
	}
	// The Shadow stays at the waypoint until the turn is over.
	here.danger = p.worseDanger(worst, waypoint, 1)
	return here, known
}
