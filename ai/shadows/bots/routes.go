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
)

// routesTo prices the way to each goal through each waypoint.
func (p *planning) routesTo(goals []shadows.Destination, sprint bool) []route {
	waypoints := p.waypoints(goals)
	endings := make([]ending, len(goals))
	for i := range goals {
		endings[i] = p.endingAt(&goals[i])
	}
	pace := p.ownPace(sprint)
	routes := make([]route, 0, len(waypoints)*len(goals))
	passed := make(map[district.NodeID]leg, usualNodesPassed)
	var middle passage
	for _, waypoint := range waypoints {
		first := p.firstLeg(waypoint, pace, passed)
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
// different waypoints begin alike, so each node that is passed is judged once and kept.
func (p *planning) firstLeg(waypoint district.NodeID, pace float64, passed map[district.NodeID]leg) leg {
	worst := 0.0
	for node := range p.District.Way(p.nextNode(), waypoint) {
		here, known := passed[node]
		if !known {
			walked := p.ownDistance(node)
			here = leg{end: node, metres: min(walked, pace), danger: p.dangerAt(node, walked/pace)}
			passed[node] = here
		}
		if here.metres == pace {
			here.danger = max(worst, here.danger)
			return here
		}
		if node != waypoint {
			worst = max(worst, here.danger)
		}
	}
	// The Shadow stays at the waypoint until the turn is over.
	return leg{end: waypoint, metres: passed[waypoint].metres, danger: p.worseDanger(worst, waypoint, 1)}
}
