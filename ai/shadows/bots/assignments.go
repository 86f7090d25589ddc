package bots

import (
	"math"
	"slices"

	"stiny/engine/district"
	"stiny/engine/shadows"
)

// interception is where a detective can first cut off the Shadow of a lead.
type interception struct {
	node district.NodeID
	// turns is the detective's walk there, and late how many turns too late that is.
	turns, late float64
}

// interceptionReach is how far short of a node a detective can stop, and still make an arrest there.
const interceptionReach = 12

// crossing is a junction on a lead's way, or its goal, with the turns until the Shadow gets there.
type crossing struct {
	node  district.NodeID
	turns float64
}

// crossingsOf appends the junctions that are still ahead of a lead's Shadow, and then its goal.
func (p *planning) crossingsOf(guess lead, crossings []crossing) []crossing {
	goal := guess.goal.Node
	length := p.distance(goal, guess.from)
	for node, left := range p.District.Way(guess.from, goal) {
		turns := (length - inMetres(left) - guess.covered) / guess.pace
		isJunctionAhead := turns >= 0 && p.District.Degree(node) > 2
		if isJunctionAhead || node == goal {
			crossings = append(crossings, crossing{node: node, turns: turns})
		}
	}
	return crossings
}

// interceptionOf finds the first junction on a lead's way that a detective gets to in time, or else its goal.
// The head start is in metres.
func (p *planning) interceptionOf(detective shadows.Colleague, guess lead, headStart float64) interception {
	walker := p.walkerOf(detective)
	return p.firstInTime(&walker, guess, p.crossingsOf(guess, nil), headStart)
}

// firstInTime is interceptionOf, for a lead whose crossings are known.
func (p *planning) firstInTime(detective *walker, guess lead, crossings []crossing, headStart float64) interception {
	pace := p.walkingPace()
	var found interception
	for _, next := range crossings {
		found = interception{node: next.node, turns: max(detective.distanceTo(next.node)-headStart-interceptionReach, 0) / pace}
		if next.node == guess.goal.Node {
			found.late = max(found.turns-p.turnsToFinish(guess, next.turns), 0)
		} else if found.turns <= next.turns {
			break
		}
	}
	return found
}

// turnsToFinish adds to a Shadow's walk the whole turn that taking or delivering lasts, and any wait at a shut exit.
func (p *planning) turnsToFinish(guess lead, walk float64) float64 {
	turns := max(math.Ceil(walk), 0) + 1
	for guess.carrying && p.Closure.Shuts(guess.goal.ID, p.Turn+int(turns)-1) {
		turns++
	}
	return turns
}

// assignment is a lead that falls to a detective. The zero value is none.
type assignment struct {
	lead         lead
	interception interception
	// worth is the lead's weight, less for an interception that is late or far away.
	worth float64
}

const (
	// lateHalfLife and walkHalfLife are the turns of lateness and of walking that halve an assignment's worth.
	lateHalfLife = 1.5
	walkHalfLife = 10
	// coveredLeadFactor is what is left of a lead's weight once a teammate has it.
	coveredLeadFactor = 0.11
)

// candidate is a detective who has no assignment yet, with an interception for each lead.
type candidate struct {
	isSelf        bool
	walker        walker
	interceptions []interception
}

// ownAssignment gives out the leads, the worthiest pair first, until it comes to this bot. Every teammate does the same.
func (p *planning) ownAssignment(leads []lead) assignment {
	if len(leads) == 0 {
		return assignment{}
	}
	leads = slices.Clone(leads)
	candidates := p.candidatesFor(leads)
	for {
		best, taker, taken := p.worthiestPair(candidates, leads)
		if candidates[taker].isSelf {
			return best
		}
		for i, other := range leads {
			// A guard at a cache stops every thief who is bound for it.
			sameCache := !other.carrying && other.goal.ID == best.lead.goal.ID
			if i == taken || sameCache {
				leads[i].weight *= coveredLeadFactor
			}
		}
		candidates = slices.Delete(candidates, taker, taker+1)
	}
}

func (p *planning) candidatesFor(leads []lead) []candidate {
	var candidates []candidate
	for _, detective := range p.freeTeam() {
		candidates = append(candidates, candidate{
			isSelf:        detective.ID == p.You.ID,
			walker:        p.walkerOf(detective),
			interceptions: make([]interception, len(leads)),
		})
	}
	var crossings []crossing
	for i, guess := range leads {
		crossings = p.crossingsOf(guess, crossings[:0])
		for j := range candidates {
			candidates[j].interceptions[i] = p.firstInTime(&candidates[j].walker, guess, crossings, 0)
		}
	}
	return candidates
}

// worthiestPair also returns the indices of the assignment's candidate and lead.
func (p *planning) worthiestPair(candidates []candidate, leads []lead) (best assignment, taker, taken int) {
	for i, detective := range candidates {
		for j, guess := range leads {
			cutOff := detective.interceptions[j]
			worth := guess.weight * decay(cutOff.late, lateHalfLife) * decay(cutOff.turns, walkHalfLife)
			if detective.isSelf {
				worth *= p.noise()
			}
			if worth >= best.worth {
				best = assignment{lead: guess, interception: cutOff, worth: worth}
				taker = i
				taken = j
			}
		}
	}
	return best, taker, taken
}
