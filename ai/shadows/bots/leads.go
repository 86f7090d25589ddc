package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// lead is a detective's guess at what one Shadow is doing: walking the shortest way from a start to a goal.
type lead struct {
	start
	goal *shadows.Destination
	// length is the whole way, and covered how far along it the Shadow is by now.
	length, covered float64
	// weight is how likely the guess is, times how much it matters.
	weight float64
}

// start is where a Shadow may have been, some turns ago.
type start struct {
	node    district.NodeID
	elapsed float64
	// who is empty if it is not known.
	who      engine.SeatID
	pace     float64
	carrying bool
	// share compares it with the other starts of the same Shadow or seal.
	share float64
	// isPresent is true if the Shadow is known to be there now.
	isPresent bool
}

// How much a Shadow matters, by what is known of it.
const (
	carrierWeight = 1
	// sightedWeight is for an empty-handed one. It halves with each sightedHalfLife turns, and ends after oldestLead.
	sightedWeight   = 0.19
	sightedHalfLife = 1.1
	oldestLead      = 3
	// clueWeight is for each area of the latest clue, and footstepsWeight for each Shadow who is heard.
	clueWeight      = 0.19
	footstepsWeight = 0.21
)

// usualLeads is room enough for those of most turns.
const usualLeads = 20

// leads covers each stolen seal, and each Shadow who may be after one.
func (p *planning) leads() []lead {
	leads := make([]lead, 0, usualLeads)
	for i := range p.forecast.Thefts {
		leads = p.appendLeads(leads, carrierWeight, p.startsOfTheft(&p.forecast.Thefts[i])...)
	}
	if p.countSeals(shadows.AtSite) == 0 {
		return leads
	}
	pace := p.walkingPace()
	for _, seen := range p.seen {
		if seen.carrying || seen.age > oldestLead || p.isOnlySuspect(seen.who) {
			continue
		}
		weight := sightedWeight * decay(float64(seen.age), sightedHalfLife)
		from := start{node: seen.node, elapsed: float64(seen.age), who: seen.who, pace: pace, share: 1, isPresent: seen.age == 0}
		leads = p.appendLeads(leads, weight, from)
	}
	for _, footsteps := range p.Footsteps {
		leads = p.appendLeads(leads, footstepsWeight, start{node: p.sourceOf(footsteps), pace: pace, share: 1, isPresent: true})
	}
	clue, _ := p.latestClue()
	for _, area := range clue.Areas {
		leads = p.appendLeads(leads, clueWeight, start{node: p.place(area).Node, elapsed: float64(clue.Age), pace: pace, share: 1})
	}
	return leads
}

func (p *planning) latestClue() (shadows.AgedClue, bool) {
	if len(p.Clues) == 0 {
		return shadows.AgedClue{}, false
	}
	return p.Clues[len(p.Clues)-1], true
}

func (p *planning) isOnlySuspect(who engine.SeatID) bool {
	return slices.ContainsFunc(p.forecast.Thefts, func(theft forecast.Theft) bool {
		return len(theft.Suspects) == 1 && theft.Suspects[0].ID == who && !theft.Suspects[0].Traces[0].EmptyHanded
	})
}

// The shares of a seal's starts, beside 1 for each suspect who may still have it.
const (
	// handedOnShare is for the spot where it was last known, in case it was passed on from there.
	handedOnShare = 0.079
	// footstepsShare is for footsteps that its carrier can have made, and clueShare for such an area of a clue.
	footstepsShare = 0.34
	clueShare      = 0.093
	// carrierSlack is how much farther than a plain walk a carrier may seem to have got.
	carrierSlack = 100
)

// startsOfTheft has the last trace of each suspect, and whatever else may be the seal's carrier.
func (p *planning) startsOfTheft(theft *forecast.Theft) []start {
	last := start{node: theft.Last.Origins[0].Node, elapsed: theft.Last.Elapsed, pace: p.carryingPace(), carrying: true}
	last.share = handedOnShare
	starts := []start{last}
	isPlaced := false
	for i := range theft.Suspects {
		suspect := &theft.Suspects[i]
		trace := &suspect.Traces[0]
		if trace.EmptyHanded {
			continue
		}
		isPlaced = isPlaced || trace.IsPresent() && len(theft.Suspects) == 1
		if trace.Source == forecast.Alarm && len(theft.Suspects) > 1 {
			starts[0].share++
			continue
		}
		pace := p.paceOf(shadows.Gait{Talent: suspect.Talent, Carrying: true})
		for _, origin := range trace.Origins {
			from := start{node: origin.Node, elapsed: trace.Elapsed, who: suspect.ID, pace: pace, carrying: true}
			from.share = 1 / float64(len(trace.Origins))
			from.isPresent = trace.IsPresent()
			starts = append(starts, from)
		}
	}
	if isPlaced {
		return starts
	}
	return append(starts, p.vagueStartsAfter(last)...)
}

// vagueStartsAfter lists the footsteps and the clue that a carrier can have made since a start.
func (p *planning) vagueStartsAfter(last start) []start {
	var starts []start
	add := func(node district.NodeID, age int, share float64) {
		turns := last.elapsed - float64(age)
		if turns >= 1 && p.distance(last.node, node) <= turns*last.pace+carrierSlack {
			from := start{node: node, elapsed: float64(age), pace: last.pace, carrying: true, share: share}
			from.isPresent = age == 0
			starts = append(starts, from)
		}
	}
	for _, heard := range p.recentFootsteps(1) {
		add(heard.node, heard.age, footstepsShare)
	}
	clue, _ := p.latestClue()
	for _, area := range clue.Areas {
		add(p.place(area).Node, clue.Age, clueShare)
	}
	return starts
}

// leastLeadWeight is the weight below which a lead is dropped.
const leastLeadWeight = 0.02

// appendLeads shares a weight among the goals that one Shadow may have from some starts: the exits for a carrier, and else the caches.
func (p *planning) appendLeads(leads []lead, weight float64, starts ...start) []lead {
	first := len(leads)
	total := 0.0
	for _, from := range starts {
		goals := p.caches
		if from.carrying {
			goals = p.exits
		}
		ofStart := len(leads)
		appeal := 0.0
		for i := range goals {
			guess := lead{start: from, goal: &goals[i], length: p.distance(goals[i].Node, from.node), covered: from.pace * from.elapsed}
			guess.weight = p.appealOf(&guess)
			appeal += guess.weight
			leads = append(leads, guess)
		}
		for i := ofStart; i < len(leads); i++ {
			guess := &leads[i]
			guess.weight *= from.share / appeal
			if guess.weight > leastLeadWeight*from.share {
				guess.weight *= p.fitOf(guess)
			} else {
				guess.weight = 0
			}
			total += guess.weight
		}
	}
	const nearlyZero = 1e-12
	for i := first; i < len(leads); i++ {
		leads[i].weight *= weight / max(total, nearlyZero)
	}
	return slices.DeleteFunc(leads, func(guess lead) bool { return guess.weight < leastLeadWeight })
}

// What makes one goal likelier than another.
const (
	// goalHalfLife is the distance that halves a goal's appeal.
	goalHalfLife = 130
	// emptyCacheChance is added to the chance of a seal, so that no cache is ruled out.
	emptyCacheChance = 0.02
	// guardedExitFactor is for an exit that a detective is nearer to than guardedExitDistance.
	guardedExitFactor   = 0.29
	guardedExitDistance = 120
)

func (p *planning) appealOf(guess *lead) float64 {
	appeal := decay(guess.length, goalHalfLife)
	if !guess.carrying {
		return appeal * (p.chanceOfSeal(guess.goal.ID) + emptyCacheChance)
	}
	for _, detective := range p.team() {
		if detective.walker.distanceTo(guess.goal.Node) < guardedExitDistance {
			return appeal * guardedExitFactor
		}
	}
	return appeal
}
