package bots

import (
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// trick is something other than a plain move, with a cost that compares to a route's.
type trick struct {
	intent
	cost float64
}

var noTrick = trick{cost: math.Inf(1)}

func cheaper(a, b trick) trick {
	if b.cost < a.cost {
		return b
	}
	return a
}

// bestTrick weighs all that a Shadow can do in place of its best route.
func (p *planning) bestTrick(goals []shadows.Destination, best route) trick {
	chosen := p.bestClimb(goals)
	chosen = cheaper(chosen, p.bestPass(best))
	if len(p.threats) == 0 && !p.hearsFootsteps() {
		return chosen
	}
	chosen = cheaper(chosen, p.bestDiversion(goals))
	return cheaper(chosen, p.bestHiding(goals))
}

func (p *planning) hearsFootsteps() bool {
	return slices.ContainsFunc(p.Footsteps, func(heard shadows.FootstepsHeard) bool { return heard.Hearer == p.You.ID })
}

// costFrom prices the best way to any ending from a node where this turn ends.
func (p *planning) costFrom(node district.NodeID, endings []ending) (cost float64, goal *shadows.Destination) {
	cost = math.Inf(1)
	var middle passage
	for i := range endings {
		end := &endings[i]
		p.measurePassage(&middle, node, end.goal.Node)
		if rest := p.costOfRest(&middle, end); rest < cost {
			cost = rest
			goal = end.goal
		}
	}
	return cost, goal
}

const (
	// climbCost is the metres that a climb must save to be worth one of the few, and the barking.
	climbCost = 40
	// emptyClimbCost comes on top with no seal.
	emptyClimbCost = 100
	// landingDanger is the share of the danger at the far side that counts, since nobody is arrested before the next turn.
	landingDanger = 1.3
)

func (p *planning) bestClimb(goals []shadows.Destination) trick {
	chosen := noTrick
	if !p.can(Climbing) {
		return chosen
	}
	for _, target := range p.legalTargets(shadows.Climb) {
		landing := p.nodeOf(target)
		rest, goal := p.costFrom(landing, p.endingsAt(goals))
		if !p.isCarrying() {
			rest += emptyClimbCost
		}
		cost := rest + climbCost + landingDanger*p.arrestCost()*p.dangerAt(landing, 1)
		climb := intent{action: engine.Action{Type: shadows.Climb, Target: target}, motive: climbing, place: engine.Target(goal.ID)}
		chosen = cheaper(chosen, trick{intent: climb, cost: cost})
	}
	return chosen
}

// How hiding is priced.
const (
	hidingCost = 49
	// emptyHidingCost comes on top with no seal, when there is little to lose.
	emptyHidingCost = 150
	// searchedChance is the share of a hideout's danger that is left while hidden.
	searchedChance = 0.23
	// stayingChance is the same for a further turn there.
	stayingChance = 0.52
	// passedByRelief is the share of the detectives' hold on the rest of the way that is gone after a turn in hiding.
	passedByRelief = 0.16
	// restlessnessCost is for each turn that has been spent in a hideout.
	restlessnessCost = 89
)

// bestHiding weighs each hideout within reach, and staying in this one.
func (p *planning) bestHiding(goals []shadows.Destination) trick {
	chosen := noTrick
	if !p.can(Hiding) {
		return chosen
	}
	endings := p.endingsAt(goals)
	if p.You.Hidden {
		_, since := latestFact(p.knowledge, func(hid shadows.Hid) bool { return hid.Who == p.You.ID })
		cost := p.costOfCover(p.nextNode(), endings, stayingChance) + restlessnessCost*float64(p.Turn-since)
		chosen = trick{intent: p.lieLow(), cost: cost}
	}
	for _, target := range p.legalTargets(shadows.Hide) {
		hideout := p.nodeOf(target)
		cost := p.costOfCover(hideout, endings, searchedChance)
		chosen = cheaper(chosen, trick{intent: intentTo(engine.Action{Type: shadows.Hide, Target: target}, hiding), cost: cost})
	}
	return chosen
}

// costOfCover prices a turn's end in a hideout, and the rest of the way from there. It takes the chance of a search.
func (p *planning) costOfCover(hideout district.NodeID, endings []ending, found float64) float64 {
	unhindered := *p
	unhindered.threats = nil
	leastRest, _ := unhindered.costFrom(hideout, endings)
	rest, _ := p.costFrom(hideout, endings)
	rest -= passedByRelief * (rest - leastRest)
	if !p.isCarrying() {
		rest += emptyHidingCost
	}
	return hidingCost + rest + found*p.arrestCost()*p.dangerAt(hideout, 1)
}
