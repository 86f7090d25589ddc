package bots

import (
	"slices"

	"stiny/engine/district"
	"stiny/engine/shadows"
)

// lead is a detective's guess at what one Shadow is doing: walking the shortest way from a node to a goal.
type lead struct {
	from district.NodeID
	goal shadows.Destination
	// covered is how far along the Shadow is by now, and pace how much farther with each turn.
	covered, pace float64
	// weight is how likely the guess is, times how much it matters.
	weight   float64
	carrying bool
}

// lastKnown is where a Shadow was, some turns ago.
type lastKnown struct {
	node     district.NodeID
	age      int
	carrying bool
}

// How much a Shadow matters, by what is known of it.
const (
	carrierWeight = 1
	// sightedWeight is for an empty-handed one. It halves with each sightedHalfLife turns, and ends after oldestLead.
	sightedWeight   = 0.39
	sightedHalfLife = 1.5
	oldestLead      = 2
	// clueWeight is for each area of the latest clue.
	clueWeight = 0.18
)

// leads covers each stolen seal, and each Shadow who may be after one.
func (p *planning) leads() []lead {
	var leads []lead
	for _, carrier := range p.carriers() {
		leads = append(leads, p.leadsFrom(carrier, carrierWeight)...)
	}
	for _, seen := range p.seen {
		if seen.carrying || seen.age > oldestLead {
			continue
		}
		weight := sightedWeight * decay(float64(seen.age), sightedHalfLife)
		leads = append(leads, p.leadsFrom(lastKnown{node: seen.node, age: seen.age}, weight)...)
	}
	clue, _ := p.latestClue()
	for _, area := range clue.Areas {
		leads = append(leads, p.leadsFrom(lastKnown{node: p.place(area).Node, age: clue.Age}, clueWeight)...)
	}
	return leads
}

func (p *planning) latestClue() (shadows.AgedClue, bool) {
	if len(p.Clues) == 0 {
		return shadows.AgedClue{}, false
	}
	return p.Clues[len(p.Clues)-1], true
}

// carriers has the last known spot of each stolen seal: a sighting that fits its theft, or else the theft itself.
func (p *planning) carriers() []lastKnown {
	unmatched := slices.DeleteFunc(slices.Clone(p.seen), func(seen sighting) bool { return !seen.carrying })
	var carriers []lastKnown
	for _, seal := range p.Seals {
		if seal.State != shadows.Carried {
			continue
		}
		cache, stolen := p.lastTheft(seal.ID)
		known := lastKnown{node: p.place(cache).Node, age: p.Turn - 1 - stolen, carrying: true}
		if i := slices.IndexFunc(unmatched, func(seen sighting) bool { return p.couldHaveComeFrom(known, seen) }); i >= 0 {
			known.node = unmatched[i].node
			known.age = unmatched[i].age
			unmatched = slices.Delete(unmatched, i, i+1)
		}
		carriers = append(carriers, known)
	}
	return carriers
}

// carrierSlack is how much farther than a plain walk a carrier may have got, as by a sprint.
const carrierSlack = 110

func (p *planning) couldHaveComeFrom(theft lastKnown, seen sighting) bool {
	turns := theft.age - seen.age
	return turns >= 0 && p.distance(seen.node, theft.node) <= float64(turns)*p.carryingPace()+carrierSlack
}

// leastLeadWeight is the weight below which a lead is dropped.
const leastLeadWeight = 0.02

// leadsFrom shares a weight among the goals that a Shadow may have: the exits for a carrier, and else the caches.
func (p *planning) leadsFrom(known lastKnown, weight float64) []lead {
	role := district.Cache
	if known.carrying {
		role = district.Exit
	}
	pace := p.pace(false, known.carrying)
	goals := p.placesWith(role)
	leads := make([]lead, 0, len(goals))
	total := 0.0
	for _, goal := range goals {
		guess := lead{from: known.node, goal: goal, covered: pace * float64(known.age), pace: pace, carrying: known.carrying}
		guess.weight = p.likelihood(guess, known.age)
		total += guess.weight
		leads = append(leads, guess)
	}
	const nearlyZero = 1e-12
	for i := range leads {
		leads[i].weight *= weight / max(total, nearlyZero)
	}
	return slices.DeleteFunc(leads, func(guess lead) bool { return guess.weight < leastLeadWeight })
}

// What makes one goal likelier than another.
const (
	// goalHalfLife is the distance that halves a goal's likelihood.
	goalHalfLife = 120
	// emptyCacheChance is added to the chance of a seal, so that no cache is ruled out.
	emptyCacheChance = 0.02
	// overdueHalfLife halves an exit's likelihood with so many metres that the carrier would have walked since delivering there.
	overdueHalfLife = 60
	// clueMatchFactor is for an exit whose way fits a later clue.
	clueMatchFactor = 5.9
)

// likelihood compares a lead with the others from the same spot, whose age is given.
func (p *planning) likelihood(guess lead, age int) float64 {
	length := p.distance(guess.goal.Node, guess.from)
	nearness := decay(length, goalHalfLife)
	if !guess.carrying {
		return nearness * (p.chanceOfSeal(guess.goal.ID) + emptyCacheChance)
	}
	fit := decay(guess.covered-length-guess.pace, overdueHalfLife)
	if p.fitsLaterClue(guess, age) {
		fit *= clueMatchFactor
	}
	return nearness * fit
}

// fitsLaterClue reports whether a clue since the lead's start names the area where the Shadow would then have been.
func (p *planning) fitsLaterClue(guess lead, age int) bool {
	clue, ok := p.latestClue()
	if !ok || clue.Age >= age {
		return false
	}
	walked := district.Length(float64(district.Metre) * guess.pace * float64(age-clue.Age))
	return slices.Contains(clue.Areas, p.areaAlong(guess.from, guess.goal.Node, walked))
}
