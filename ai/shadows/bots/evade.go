package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// The chance of an arrest that a Shadow puts up with for work that keeps it on the spot.
const (
	mostDangerToDeliver  = 0.55
	mostDangerToTake     = 0.22
	mostDangerToResearch = 0.1
)

// researchTurns is one to search and one to report.
const researchTurns = 2

// evade is a planning Shadow's turn.
func (p *planning) evade() intent {
	p.threats = p.threatsAmong(p.seen)
	if work, ok := p.workOnSeal(); ok {
		return work
	}
	goals, why := p.chooseGoals()
	// A Shadow can spare the turns for tokens only while there is no seal to fetch.
	if why == standingBy && p.can(Research) && p.dangerAt(p.nextNode(), researchTurns) < mostDangerToResearch {
		if research, ok := p.earnTokens(); ok {
			return research
		}
	}
	best := p.chooseRoute(goals)
	if diversion, ok := p.divertGuard(best); ok {
		return diversion
	}
	move := p.follow(best, why)
	if trail, ok := p.layFalseTrail(best, move); ok {
		return trail
	}
	return move
}

// workOnSeal delivers or takes a seal, unless a detective would get here first. The winning delivery is worth any risk.
func (p *planning) workOnSeal() (intent, bool) {
	if deliver, ok := p.ifLegal(shadows.Deliver, delivering); ok {
		if p.dangerAt(p.nextNode(), 1) < mostDangerToDeliver || p.nextDeliveryWins() {
			return deliver, true
		}
	}
	take, ok := p.ifLegal(shadows.Take, taking)
	return take, ok && p.dangerAt(p.nextNode(), 1) <= mostDangerToTake
}

func (p *planning) nextDeliveryWins() bool {
	delivered := 0
	for _, seal := range p.Seals {
		if seal.State == shadows.Delivered {
			delivered++
		}
	}
	return delivered+1 >= p.Rules.SealsToWin
}

// chooseGoals returns the exits for a carrier, and else the sites of the seals. It notes which site falls to this Shadow.
func (p *planning) chooseGoals() ([]shadows.Destination, motive) {
	if p.isCarrying() {
		return p.placesWith(district.Exit), escaping
	}
	if sites := p.sealSites(shadows.AtSite); len(sites) > 0 {
		p.ownSite = p.ownShare(p.emptyHanded(), sites).ID
		return sites, fetching
	}
	return []shadows.Destination{p.standbySite()}, standingBy
}

const (
	// sprintCost is the metres that a sprint must save to be worth its token.
	sprintCost = 190
	// freeSprintTurns is how near to an exit a carrier stops saving tokens.
	freeSprintTurns = 3
)

// chooseRoute weighs the best walk against the best sprint. Without a sprint, the second choice is another walk with new noise.
func (p *planning) chooseRoute(goals []shadows.Destination) route {
	routes := p.routesTo(goals, false)
	walk := p.cheapestOf(routes)
	if p.canSprint() {
		routes = p.routesTo(goals, true)
	}
	sprint := p.cheapestOf(routes)
	cost := sprint.cost
	nearlyOut := p.isCarrying() && p.ownDistance(sprint.goal) < freeSprintTurns*p.carryingPace()
	if !nearlyOut {
		cost += sprintCost
	}
	if cost < walk.cost {
		return sprint
	}
	return walk
}

// follow moves toward a route's waypoint, and speaks of its goal.
func (p *planning) follow(chosen route, why motive) intent {
	move := p.goTo(chosen.waypoint, why)
	move.action.Details = shadows.SprintIf(chosen.sprint)
	if move.motive == holding {
		return move
	}
	move.place = p.targetAt(chosen.goal)
	if !chosen.isDirect() {
		move.motive = dodging
	}
	return move
}

const (
	// leastDangerToDivert is the danger below which a direct route needs no diversion.
	leastDangerToDivert = 0.25
	// diversionCost is the metres that the one diversion must save to be worth using.
	diversionCost = 110
	// diversionClearance is how far from the guard the Shadow must be by the end of the turn, when the guard recovers.
	diversionClearance = 35
)

// divertGuard keeps to the route that the Shadow is on, past a guard, if the best other route is worse.
func (p *planning) divertGuard(best route) (intent, bool) {
	isSafeAndDirect := best.danger < leastDangerToDivert && best.isDirect()
	// A human or a model who had the seat may have left it walking toward a person.
	_, followsPerson := p.opponent(p.You.Target)
	if p.You.Target == "" || followsPerson || !p.can(Diversion) || isSafeAndDirect {
		return intent{}, false
	}
	for _, action := range p.observation.Legal {
		if action.Type == shadows.Diversion && p.diversionPays(engine.SeatID(action.Target), best) {
			return intentTo(action, diverting), true
		}
	}
	return intent{}, false
}

func (p *planning) diversionPays(guard engine.SeatID, best route) bool {
	i := slices.IndexFunc(p.seen, func(seen sighting) bool { return seen.who == guard })
	if i < 0 {
		return false
	}
	withoutGuard := *p
	withoutGuard.threats = p.threatsAmong(slices.Delete(slices.Clone(p.seen), i, i+1))
	heading := p.nodeOf(p.You.Target)
	first := withoutGuard.firstLeg(heading, false)
	if p.distance(p.seen[i].node, first.end) <= diversionClearance {
		return false
	}
	goal := p.place(district.PlaceID(p.targetAt(best.goal)))
	cost := p.arrestCost()*first.danger + p.costOfRest(first.end, heading, goal) + diversionCost
	return cost < best.cost
}

// layFalseTrail puts a carrier's next clue on the way to another exit. That costs no time only if the
// carrier would just keep walking.
func (p *planning) layFalseTrail(best route, move intent) (intent, bool) {
	trail, legal := p.legalAction(shadows.FalseTrail)
	if !legal || !p.can(FalseTrail) || !p.isCarrying() {
		return intent{}, false
	}
	keepsWalking := move.action.Target == p.You.Target && !shadows.Sprints(move.action)
	clueIsDue := p.Turn%p.Rules.ClueEvery == 0
	if !keepsWalking || !clueIsDue {
		return intent{}, false
	}
	otherExits := slices.DeleteFunc(p.placesWith(district.Exit), func(exit shadows.Destination) bool { return exit.Node == best.goal })
	if len(otherExits) == 0 {
		return intent{}, false
	}
	cache, stolen := p.lastTheft(*p.You.Carrying)
	start := p.place(cache).Node
	decoy := p.nearestTo(start, otherExits)
	carried := district.Length(p.Turn-stolen) * p.Rules.Pace(false, true)
	trail.Target = engine.Target(p.areaAlong(start, decoy.Node, carried))
	return intentTo(trail, misleading), true
}
