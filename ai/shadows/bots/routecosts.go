package bots

import (
	"math"
	"slices"

	"stiny/engine/district"
	"stiny/engine/shadows"
)

// The prices of what lies beyond a route's first leg, in metres.
const (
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

// ending is what all the routes to one goal have in common.
type ending struct {
	goal  *shadows.Destination
	walks district.Walks
	// fromThreats has each threat's walk to the goal, and toWitnesses the walk from it to each witness who matters.
	fromThreats [district.TeamSize]float64
	toWitnesses []district.Length
	isMarked    bool
}

// endingsAt has an ending for each goal.
func (p *planning) endingsAt(goals []shadows.Destination) []ending {
	endings := make([]ending, len(goals))
	for i := range goals {
		goal, end := &goals[i], &endings[i]
		end.goal = goal
		end.walks = p.District.WalksFrom(goal.Node)
		end.isMarked = p.isMarkedAt(goal.ID)
		for j := range p.threats {
			end.fromThreats[j] = p.threats[j].distanceTo(goal.Node)
		}
		end.toWitnesses = p.appendWalksToWitnesses(nil, goal.Node)
	}
	return endings
}

// passage is what all the routes through one waypoint have in common, from the end of their first leg on.
type passage struct {
	from, waypoint district.NodeID
	toWaypoint     float64
	// threatsToWaypoint has each threat's walk there, and threatDetours how much longer the passage would be if it went by that threat.
	threatsToWaypoint, threatDetours [district.TeamSize]float64
	// toWitnesses has the walk from the passage's start to each witness who matters.
	toWitnesses []district.Length
}

// measurePassage overwrites a passage, so that one list of witnesses serves all.
func (p *planning) measurePassage(middle *passage, from, waypoint district.NodeID) {
	if middle.from != from || len(middle.toWitnesses) == 0 {
		middle.toWitnesses = p.appendWalksToWitnesses(middle.toWitnesses[:0], from)
	}
	middle.from = from
	middle.waypoint = waypoint
	middle.toWaypoint = p.distance(waypoint, from)
	for i := range p.threats {
		detective := &p.threats[i]
		middle.threatsToWaypoint[i] = detective.distanceTo(waypoint)
		middle.threatDetours[i] = detective.distanceTo(from) + middle.threatsToWaypoint[i] - middle.toWaypoint
	}
}

// appendWalksToWitnesses adds nothing for someone whom witnesses would not report.
func (p *planning) appendWalksToWitnesses(walks []district.Length, from district.NodeID) []district.Length {
	if !p.isCarrying() || p.You.Talent == shadows.Mimic {
		return walks
	}
	walks = slices.Grow(walks, len(p.Witnesses))
	fromThere := p.District.WalksFrom(from)
	for i := range p.Witnesses {
		walks = append(walks, fromThere.To(p.Witnesses[i].Node))
	}
	return walks
}

// costOfRest prices a route from the end of its first leg.
func (p *planning) costOfRest(middle *passage, end *ending) float64 {
	toGoal := inMetres(end.walks.To(middle.waypoint))
	length := middle.toWaypoint + toGoal
	cost := length
	if p.ownSite != "" && end.goal.ID != p.ownSite {
		cost += teammatesSealCost
	}
	if !p.isCarrying() && end.isMarked {
		cost += markedSealCost
	}
	if p.isCarrying() {
		cost += p.costOfWitnesses(middle, end)
		cost += exitBiasCost * p.bias(end.goal.Node)
		pace := p.ownWalker.pace
		delivery := p.Turn + 1 + int(math.Ceil(length/pace))
		for turn := delivery; p.Closure.Shuts(end.goal.ID, turn); turn++ {
			cost += shutExitWalks * pace
		}
	}
	for i := range p.threats {
		detective := &p.threats[i]
		fromGoal := end.fromThreats[i]
		if p.isCarrying() {
			cost += p.costOfPursuer(detective, fromGoal, length)
		}
		// Only a detective who is ahead can block the way.
		if fromGoal >= length+blockerHeadStart {
			continue
		}
		detourAfter := middle.threatsToWaypoint[i] + fromGoal - toGoal
		cost += p.costOfBlocker(detective.age, min(middle.threatDetours[i], detourAfter))
	}
	return cost
}

func (p *planning) isMarkedAt(cache district.PlaceID) bool {
	return slices.ContainsFunc(p.Seals, func(seal shadows.Seal) bool { return seal.Marked && seal.Site == cache })
}

func (p *planning) costOfWitnesses(middle *passage, end *ending) float64 {
	farthest := end.walks.To(middle.from) + p.Rules.WitnessSight
	cost := 0.0
	for i := range end.toWitnesses {
		if end.toWitnesses[i]+middle.toWitnesses[i] < farthest {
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
	turns := 2 + math.Ceil(left/p.ownWalker.pace)
	if detective.isStalled {
		walk += detective.pace
	}
	chance := pursuerChance * detective.freshness
	chance *= decay(walk-turns*detective.pace, pursuerHalfLife)
	chance *= decay(turns-2, pursuitHalfLife)
	return chance * p.arrestCost()
}
