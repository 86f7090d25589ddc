package bots

import (
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// member is a free detective of the team.
type member struct {
	shadows.Colleague
	walker walker
	// hasHeading is true of one who is on the way to a place or a junction, or holds a post. That is then GoalNode.
	hasHeading bool
}

// team lists them in an order that is the same for all.
func (p *planning) team() []member {
	if p.members != nil {
		return p.members
	}
	p.members = make([]member, 0, len(p.freeTeam))
	for _, colleague := range p.freeTeam {
		_, followsPerson := p.opponent(colleague.Target)
		if colleague.Target == "" {
			colleague.GoalNode = colleague.Position.To
		}
		p.members = append(p.members, member{Colleague: colleague, walker: p.walkerOf(colleague), hasHeading: !followsPerson})
	}
	return p.members
}

// job is something for one detective to do: cut a lead off, or else look in on a cache.
type job struct {
	lead  *lead
	place *shadows.Destination
	// weight is what the job is worth to someone who is there already.
	weight float64
	// offers has one for each of the team.
	offers [district.TeamSize]offer
}

// offer is where a detective would go for a job.
type offer struct {
	node district.NodeID
	// turns is the walk there, and late how many turns too late that is.
	turns, late float64
	// factor is the share of the job's weight that is left for the walk and the lateness.
	factor float64
}

// assignment is a job that falls to a detective. The zero value is none.
type assignment struct {
	job
	offer offer
	worth float64
}

const (
	// lateHalfLife and walkHalfLife are the turns of lateness and of walking that halve a lead's worth.
	lateHalfLife = 0.84
	walkHalfLife = 17
	// steadyFactor is for an offer that keeps a detective on the present course, and postFactor on the present spot.
	steadyFactor = 4.6
	postFactor   = 2.4
	// coveredFactor is what is left of a job once a teammate has it, and sameGoalFactor once they have one with the same goal.
	coveredFactor  = 0.1
	sameGoalFactor = 0.27
)

// jobsFor has a job for each lead and for each cache.
func (p *planning) jobsFor(leads []lead) []job {
	team := p.team()
	jobs := make([]job, 0, len(leads)+len(p.caches))
	var crossings []crossing
	for i := range leads {
		guess := &leads[i]
		cutOff := job{lead: guess, place: guess.goal, weight: guess.weight}
		crossings = p.crossingsOf(guess, crossings[:0])
		for j := range team {
			cutOff.offers[j] = p.offerToCutOff(&team[j], guess, crossings)
		}
		jobs = append(jobs, cutOff)
	}
	for i := range p.caches {
		visit := job{place: &p.caches[i], weight: p.worthOfVisit(p.caches[i].ID)}
		for j := range team {
			visit.offers[j] = p.offerToVisit(&team[j], visit.place)
		}
		jobs = append(jobs, visit)
	}
	return jobs
}

// ownAssignment gives out the jobs, the worthiest pair first, until it comes to this bot. Every teammate
// knows the same and does the same, so no two are sent to one spot.
func (p *planning) ownAssignment(leads []lead) assignment {
	team := p.team()
	jobs := p.jobsFor(leads)
	var busy [district.TeamSize]bool
	for {
		best, taker := p.worthiestPair(jobs, busy)
		if best.place == nil || team[taker].ID == p.You.ID {
			return best
		}
		busy[taker] = true
		for i := range jobs {
			jobs[i].discountFor(best)
		}
	}
}

func (p *planning) worthiestPair(jobs []job, busy [district.TeamSize]bool) (best assignment, taker int) {
	team := p.team()
	for i := range team {
		if busy[i] {
			continue
		}
		for j := range jobs {
			worth := jobs[j].weight * jobs[j].offers[i].factor
			if p.skill.misjudgesJobs && team[i].ID == p.You.ID {
				worth *= p.noise()
			}
			if worth > best.worth {
				best = assignment{job: jobs[j], offer: jobs[j].offers[i], worth: worth}
				taker = i
			}
		}
	}
	return best, taker
}

// discountFor takes from a job what a teammate's assignment has seen to.
func (j *job) discountFor(taken assignment) {
	isCarrier := j.lead != nil && j.lead.carrying
	switch {
	case j.place != taken.place:
	case j.lead == taken.lead || !isCarrier:
		// A guard at a cache stops every thief who is bound for it.
		j.weight *= coveredFactor
	default:
		j.weight *= sameGoalFactor
	}
	for i := range j.offers {
		if j.offers[i].node == taken.offer.node {
			j.offers[i].factor = 0
		}
	}
}

// crossing is a junction on a lead's way, or its goal, with the turns until the Shadow gets there.
type crossing struct {
	node  district.NodeID
	turns float64
}

// crossingsOf appends the junctions that are still ahead of a lead's Shadow, and then its goal.
func (p *planning) crossingsOf(guess *lead, crossings []crossing) []crossing {
	goal := guess.goal.Node
	for node, left := range p.District.Way(guess.node, goal) {
		turns := (guess.length - inMetres(left) - guess.covered) / guess.pace
		isJunctionAhead := turns >= 0 && p.District.Degree(node) > 2
		if isJunctionAhead || node == goal {
			crossings = append(crossings, crossing{node: node, turns: turns})
		}
	}
	return crossings
}

const (
	// interceptionReach is how far short of a node a detective can stop, and still make an arrest there.
	interceptionReach = 12
	// farthestJunction is the walk, in turns, beyond which a detective makes for a lead's goal, and not for a junction on its way.
	farthestJunction = 1.2
	// onCourseDetour is the longest detour by which a detective's present heading still serves a lead.
	onCourseDetour = 80
)

// offerToCutOff keeps a detective's heading if that serves. Else it finds the first junction on the lead's way
// that the detective gets to in time, or else its goal.
func (p *planning) offerToCutOff(detective *member, guess *lead, crossings []crossing) offer {
	found := p.firstInTime(&detective.walker, guess, crossings, 0)
	found.factor = decay(found.late, lateHalfLife) * decay(found.turns, walkHalfLife)
	if detective.Target == "" && found.node == detective.GoalNode {
		found.factor *= postFactor
	}
	if detective.Target != "" && detective.hasHeading && p.serves(detective, found.node, guess, crossings) {
		found.node = detective.GoalNode
		found.factor *= steadyFactor
	} else if found.turns > farthestJunction {
		found.node = guess.goal.Node
	}
	return found
}

// serves reports whether a detective's heading is on the way to a node, or that node is on the way to it, or the heading is
// itself on the lead's way and will be reached in time.
func (p *planning) serves(detective *member, node district.NodeID, guess *lead, crossings []crossing) bool {
	heading := detective.GoalNode
	toHeading := detective.walker.distanceTo(heading)
	toNode := detective.walker.distanceTo(node)
	between := p.distance(heading, node)
	if toHeading+between-toNode < onCourseDetour || toNode+between-toHeading < onCourseDetour && toNode > detective.walker.pace {
		return true
	}
	return slices.ContainsFunc(crossings, func(next crossing) bool {
		return next.node == heading && (heading == guess.goal.Node || toHeading/detective.walker.pace <= next.turns)
	})
}

// firstInTime takes a head start in metres.
func (p *planning) firstInTime(detective *walker, guess *lead, crossings []crossing, headStart float64) offer {
	var found offer
	for _, next := range crossings {
		found = offer{node: next.node, turns: max(detective.distanceTo(next.node)-headStart-interceptionReach, 0) / detective.pace}
		if next.node == guess.goal.Node {
			found.late = max(found.turns-p.turnsToFinish(guess, next.turns), 0)
		} else if found.turns <= next.turns {
			break
		}
	}
	return found
}

// latenessOf is how many turns too late a detective is for a lead, with a head start in metres.
func (p *planning) latenessOf(detective shadows.Colleague, guess *lead, headStart float64) float64 {
	walker := p.walkerOf(detective)
	return p.firstInTime(&walker, guess, p.crossingsOf(guess, nil), headStart).late
}

// turnsToFinish adds to a Shadow's walk the whole turn that taking or delivering lasts, and any wait at a shut exit.
func (p *planning) turnsToFinish(guess *lead, walk float64) float64 {
	turns := max(math.Ceil(walk), 0) + 1
	for guess.carrying && p.Closure.Shuts(guess.goal.ID, p.Turn+int(turns)-1) {
		turns++
	}
	return turns
}

// What makes a cache worth a visit.
const (
	// visitWeight is for one that is sure to hold a seal. visitBaseChance is added to that chance, so
	// that a cache that was empty is visited again in the end.
	visitWeight     = 0.097
	visitBaseChance = 0.061
	// visitHalfLife is the distance that halves the worth.
	visitHalfLife = 580
	// unmarkedFactor is for a seal that has been seen and has no mark.
	unmarkedFactor = 1.9
	// noticedFactor is for the cache where a detective has been noticed.
	noticedFactor = 0.17
)

func (p *planning) worthOfVisit(cache district.PlaceID) float64 {
	worth := visitWeight * (p.chanceOfSeal(cache) + visitBaseChance)
	if p.wantsMark(cache) {
		worth *= unmarkedFactor
	}
	return worth
}

// wantsMark reports whether a seal was last seen in a cache, and nobody has been there to mark it since it came.
func (p *planning) wantsMark(cache district.PlaceID) bool {
	if p.Rules.MarkTurns == 0 || !p.Caches[cache].Seal {
		return false
	}
	mark, marked := latestFact(p.knowledge, func(mark shadows.SealMarked) bool { return mark.Cache == cache })
	isStillMarked := func(seal shadows.Seal) bool { return seal.ID == mark.Seal && seal.Marked }
	return marked == 0 || !slices.ContainsFunc(p.Seals, isStillMarked)
}

func (p *planning) offerToVisit(detective *member, cache *shadows.Destination) offer {
	distance := detective.walker.distanceTo(cache.Node)
	visit := offer{node: cache.Node, turns: distance / detective.walker.pace, factor: decay(distance, visitHalfLife)}
	switch {
	case detective.Target == engine.Target(cache.ID):
		visit.factor *= steadyFactor
	case distance == 0 && detective.Noticed:
		visit.factor *= noticedFactor
	}
	return visit
}
