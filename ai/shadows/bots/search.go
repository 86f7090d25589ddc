package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// suspicion is a hideout, and what a search of it is worth: the chance of a find, times how much that matters.
type suspicion struct {
	node  district.NodeID
	worth float64
	// who is empty for footsteps.
	who engine.SeatID
}

// How a detective weighs a trail that has ended.
const (
	// oldestTrail is the age, in turns, after which nobody is taken to be hiding at a trail's end.
	oldestTrail   = 3
	trailHalfLife = 1.2
	// coverHalfLife is the walk beyond a Shadow's reach that halves a hideout's chance, and farthestCover the most that is tried.
	coverHalfLife = 24
	farthestCover = 79
	// ranOnOdds are those of having run on, against a hideout within that reach. The factor is for
	// a hideout where nobody would have been heard anyway.
	ranOnOdds          = 0.39
	outOfEarshotFactor = 0.23
	// emptyHandedWorth compares the find of a Shadow with no seal to that of a carrier.
	emptyHandedWorth = 0.31
	// aboutToHideChance is that of a Shadow who is in the open now.
	aboutToHideChance = 0.36
	// soundSlack is how far off a guess at footsteps may be.
	soundSlack = 32
)

// suspectHideouts weighs those near the end of each trail.
func (p *planning) suspectHideouts() []suspicion {
	if !p.can(Searching) {
		return nil
	}
	var all []suspicion
	for i := range p.forecast.Opponents {
		all = append(all, p.coverOfShadow(&p.forecast.Opponents[i])...)
	}
	if len(p.Footsteps) == 0 {
		for _, heard := range p.recentFootsteps(1) {
			all = append(all, p.coverOfSound(heard)...)
		}
	}
	return all
}

func (p *planning) coverOfShadow(shadow *forecast.Opponent) []suspicion {
	trace, known := shadow.Latest()
	if !known || !trace.IsExact() || trace.Age > oldestTrail {
		return nil
	}
	worth := emptyHandedWorth
	if trace.Carrying || p.isOnlySuspect(shadow.ID) {
		worth = carrierWeight
	}
	end := trace.Origins[0].Node
	if trace.IsPresent() {
		worth *= aboutToHideChance
	}
	worth *= decay(float64(trace.Age), trailHalfLife)
	return p.shareAmongCover(suspicion{worth: worth, who: shadow.ID}, trace.Turn, func(node district.NodeID) float64 {
		if !p.District.Nodes[end].Within(p.Rules.HidingReach()+fromMetres(farthestCover), p.District.Nodes[node]) {
			return 0
		}
		if !trace.IsPresent() && shadow.Gap(node) > 0 {
			return 0
		}
		return p.chanceOfCover(inMetres(trace.WalkTo(node)-p.Rules.HidingReach()), node)
	})
}

func (p *planning) coverOfSound(heard sound) []suspicion {
	worth := emptyHandedWorth
	for _, theft := range p.forecast.Thefts {
		if theft.Last.WalkTo(heard.node) <= theft.Last.Covered {
			worth = carrierWeight
		}
	}
	return p.shareAmongCover(suspicion{worth: worth}, p.Turn-1-heard.age, func(node district.NodeID) float64 {
		return p.chanceOfCover(p.apart(heard.node, node)-soundSlack, node)
	})
}

// chanceOfCover takes how far a hideout is beyond the reach of someone at the end of a trail.
func (p *planning) chanceOfCover(walk float64, node district.NodeID) float64 {
	if walk > farthestCover {
		return 0
	}
	chance := decay(walk, coverHalfLife)
	wouldHear := func(detective member) bool {
		return p.apart(detective.Position.To, node) < inMetres(max(p.Rules.FaintEarshot, p.Rules.Sight))
	}
	if !slices.ContainsFunc(p.team(), wouldHear) {
		chance *= outOfEarshotFactor
	}
	return chance
}

// shareAmongCover shares a suspicion's worth among the hideouts that have not been searched after a turn, by their odds.
func (p *planning) shareAmongCover(whole suspicion, since int, oddsOf func(district.NodeID) float64) []suspicion {
	var shares []suspicion
	total := ranOnOdds
	for _, hideout := range p.Hideouts {
		odds := oddsOf(hideout.Node)
		if odds == 0 || p.wasSearchedAfter(hideout.Node, since) {
			continue
		}
		share := whole
		share.node = hideout.Node
		share.worth *= odds
		shares = append(shares, share)
		total += odds
	}
	for i := range shares {
		shares[i].worth /= total
	}
	return shares
}

func (p *planning) wasSearchedAfter(hideout district.NodeID, turn int) bool {
	for _, memory := range slices.Backward(p.observation.Memories) {
		if memory.Turn <= turn {
			break
		}
		if search, isSearch := memory.Fact.(shadows.Searched); isSearch && slices.Contains(search.Hideouts, hideout) {
			return true
		}
	}
	return false
}

const (
	// leastWorthToSearch is what a search on a detective's own way must be worth, and leastWorthToForgoSprint one in place of a sprint.
	leastWorthToSearch      = 0.088
	leastWorthToForgoSprint = 0.37
	// leastWorthIfFree is for a walk so short that a search takes nothing from it.
	leastWorthIfFree = 0.01
	// turningAsideCost is what a search off that way must be worth beside that, with turningAsideShare of the assignment.
	turningAsideCost  = 0.3
	turningAsideShare = 0.23
)

// searchInstead searches on the way of a move, or else on the way to a hideout that no teammate is nearer to.
func (p *planning) searchInstead(move intent, own assignment, suspicions []suspicion) (intent, bool) {
	if len(suspicions) == 0 {
		return intent{}, false
	}
	best := move.action.Target
	bestWorth := p.worthOfSearchToward(p.headingOf(move.action), suspicions)
	for _, suspected := range suspicions {
		if p.ownDistance(suspected.node) > 2*p.ownPace(false) || p.teamByDistance(suspected.node)[0].ID != p.You.ID {
			continue
		}
		worth := p.worthOfSearchToward(suspected.node, suspicions) - turningAsideCost - turningAsideShare*own.worth
		if worth > bestWorth {
			best = shadows.TargetAt(suspected.node)
			bestWorth = worth
		}
	}
	if bestWorth < p.leastWorthInPlaceOf(move.action) {
		return intent{}, false
	}
	if best == "" {
		best = p.targetAt(p.nextNode())
	}
	search, ok := p.alongside(engine.Action{Type: shadows.SearchFor}, best)
	return intent{action: search, motive: searching, place: best}, ok
}

// leastWorthInPlaceOf is what a search must be worth, by the ground that it loses to a move.
func (p *planning) leastWorthInPlaceOf(move engine.Action) float64 {
	switch {
	case shadows.Sprints(move):
		return leastWorthToForgoSprint
	case p.ownDistance(p.headingOf(move)) <= p.searchingPace():
		return leastWorthIfFree
	}
	return leastWorthToSearch
}

func (p *planning) searchingPace() float64 {
	return p.paceOf(shadows.Gait{Talent: p.You.Talent, Searching: true})
}

// headingOf takes a move or a stop.
func (p *planning) headingOf(action engine.Action) district.NodeID {
	if suspect, isPerson := p.opponent(action.Target); isPerson {
		return suspect.LastSeen.Node
	}
	if action.Target == "" {
		return p.nextNode()
	}
	return p.nodeOf(action.Target)
}

// worthOfSearchToward adds up the suspicions that this turn's walk toward a node comes within reach of.
func (p *planning) worthOfSearchToward(goal district.NodeID, suspicions []suspicion) float64 {
	pace := p.searchingPace()
	passed := make([]district.Point, 0, usualNodesPassed)
	for node := range p.District.Way(p.nextNode(), goal) {
		if p.ownDistance(node) > pace {
			break
		}
		passed = append(passed, p.District.Nodes[node])
	}
	reach := p.Rules.SearchReachOf(p.You.Talent)
	worth := 0.0
	for _, suspected := range suspicions {
		hideout := p.District.Nodes[suspected.node]
		if slices.ContainsFunc(passed, func(point district.Point) bool { return point.Within(reach, hideout) }) {
			worth += suspected.worth
		}
	}
	return worth
}
