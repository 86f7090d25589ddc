package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
)

const (
	// diversionCost is the metres that the one diversion must save to be worth using.
	diversionCost = 120
	// emptyDiversionCost comes on top with no seal, since the diversion is worth more later.
	emptyDiversionCost = 300
	// diversionClearance is how far from the guard the Shadow must be by the end of the turn, when the guard recovers.
	diversionClearance = 63
	// leastSavingToAssist is the metres that a diversion must save a teammate.
	leastSavingToAssist = 300
)

// withStalled returns the threats as they are if one detective is diverted.
func withStalled(threats []threat, detective engine.SeatID) []threat {
	threats = slices.Clone(threats)
	for i := range threats {
		if threats[i].who == detective {
			threats[i].isStalled = true
		}
	}
	return threats
}

// bestDiversion takes the best route that there would be with a detective standing still.
func (p *planning) bestDiversion(goals []shadows.Destination) trick {
	chosen := noTrick
	if !p.can(Diversion) {
		return chosen
	}
	for _, target := range p.legalTargets(shadows.Diversion) {
		i := slices.IndexFunc(p.seen, func(seen sighting) bool { return engine.Target(seen.who) == target })
		withoutGuard := *p
		withoutGuard.threats = withStalled(p.threats, p.seen[i].who)
		for way := range withoutGuard.routesTo(goals, false) {
			cost := way.cost + diversionCost
			if !p.isCarrying() {
				cost += emptyDiversionCost
			}
			if cost >= chosen.cost || p.distance(p.seen[i].node, way.end) <= diversionClearance {
				continue
			}
			if action, ok := p.alongside(engine.Action{Type: shadows.Diversion, Target: target}, p.targetAt(way.waypoint)); ok {
				chosen = trick{intent: intentTo(action, diverting), cost: cost}
			}
		}
	}
	return chosen
}

// assist is a diversion that one Shadow makes for another, who carries a seal.
type assist struct {
	helper, carrier, detective engine.SeatID
}

// bestAssist is the same for every bot of a team, so the carrier can count on the helper. It is empty if none pays.
func (p *planning) bestAssist() assist {
	var best assist
	if !p.can(Diversion) || p.Rules.DiversionReach == 0 {
		return best
	}
	bestSaving := float64(leastSavingToAssist)
	for _, detective := range p.Opponents {
		for _, carrier := range p.freeTeam {
			if carrier.Carrying == nil || detective.LastSeen == nil {
				continue
			}
			helper, found := p.helperOf(carrier.ID, detective.LastSeen.Sighting)
			if !found {
				continue
			}
			if saving := p.savingFor(carrier, detective.ID); saving > bestSaving {
				best = assist{helper: helper, carrier: carrier.ID, detective: detective.ID}
				bestSaving = saving
			}
		}
	}
	return best
}

// helperOf finds a carrier's teammate who has a diversion left, the turn to spare, and a detective within reach.
func (p *planning) helperOf(carrier engine.SeatID, detective shadows.Sighting) (engine.SeatID, bool) {
	for _, helper := range p.freeTeam {
		if helper.ID == carrier || !p.Rules.CanDivert(p.District.PointOf(helper.Position), detective, p.Turn-1) {
			continue
		}
		isBusy := helper.Carrying != nil && p.deliversNow(helper)
		if !p.hasDiverted(helper.ID) && !isBusy {
			return helper.ID, true
		}
	}
	return "", false
}

func (k *knowledge) hasDiverted(shadow engine.SeatID) bool {
	return happenedAfter(k, 0, func(fact shadows.Diverted) bool { return fact.Shadow == shadow })
}

// savingFor is what a carrier gains if a detective stands still in this turn.
func (p *planning) savingFor(carrier shadows.Colleague, detective engine.SeatID) float64 {
	alone := p.as(carrier)
	alone.caution = alone.cautionByTheClock()
	alone.planner.Seed = 0
	helped := *alone
	helped.threats = withStalled(p.threats, detective)
	return alone.costOfEscape() - helped.costOfEscape()
}

// costOfEscape prices a carrier's best route, or a delivery on the spot.
func (p *planning) costOfEscape() float64 {
	cost := p.chooseRoute(p.exits).cost
	for _, exit := range p.exits {
		if exit.ID == p.You.Where.At && !p.Closure.Shuts(exit.ID, p.Turn) {
			cost = min(cost, p.costOfDanger(p.dangerAt(exit.Node, 1)))
		}
	}
	return cost
}

// divert stalls a detective, and walks on toward this bot's own goal.
func (p *planning) divert(detective engine.SeatID) intent {
	p.threats = withStalled(p.threats, detective)
	goals, _ := p.chooseGoals()
	way := p.cheapestOf(p.routesTo(goals, false))
	action := engine.Action{Type: shadows.Diversion, Target: engine.Target(detective)}
	if steered, ok := p.alongside(action, p.targetAt(way.waypoint)); ok {
		action = steered
	}
	return intentTo(action, diverting)
}
