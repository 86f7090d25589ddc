package bots

import "stiny/engine/district"

// How a Shadow judges a detective's reach from a sighting. The older the sighting, the farther the detective
// may be by now, and the less likely at any one spot.
const (
	// oldestThreat is the age after which a sighting is ignored, and threatHalfLife the age that halves its danger.
	oldestThreat   = 3
	threatHalfLife = 0.52

	// walkerReach is what a walking detective reaches in no time, and walkerDrift the share of a
	// turn's walk that each turn of age adds.
	walkerReach = 33
	walkerDrift = 0.41
	// dashShare is how much of a sprint a carrier fears from one who has a token.
	dashShare = 0.3
	// guardReach is the same for one who is standing guard, and guardPace the share of a walk that such a one covers.
	guardReach = 28
	guardPace  = 0.76

	// edgeOfReachRelief is the share of the danger that is gone at the edge of the reach, and carrierEdgeRelief
	// the same with a seal. Beyond the edge, the rest halves with every beyondReachHalfLife metres.
	edgeOfReachRelief   = 1.1
	carrierEdgeRelief   = 0.61
	beyondReachHalfLife = 14
)

// threat is a sighting of a detective that is fresh enough to matter.
type threat struct {
	sighting
	walks district.Walks
	// freshness is the share of the danger that is left at the sighting's age.
	freshness float64
	// isStalled is true of one who is to be diverted in this turn.
	isStalled bool
}

func (k *knowledge) threatsAmong(sightings []sighting) []threat {
	var threats []threat
	for _, seen := range sightings {
		if seen.age <= oldestThreat {
			freshness := decay(float64(seen.age), threatHalfLife)
			threats = append(threats, threat{sighting: seen, walks: k.District.WalksFrom(seen.node), freshness: freshness})
		}
	}
	return threats
}

func (t *threat) distanceTo(node district.NodeID) float64 { return inMetres(t.walks.To(node)) }

// dangerAt is the chance that the most dangerous detective gets to a node within some turns.
func (p *planning) dangerAt(node district.NodeID, turns float64) float64 {
	return p.worseDanger(0, node, turns)
}

// worseDanger is the greater of a known danger and that at a node.
func (p *planning) worseDanger(worst float64, node district.NodeID, turns float64) float64 {
	if p.You.Safe && turns <= 1 {
		return worst
	}
	relief := edgeOfReachRelief
	if p.isCarrying() {
		relief = carrierEdgeRelief
	}
	for i := range p.threats {
		detective := &p.threats[i]
		if detective.freshness <= worst || detective.isStalled {
			continue
		}
		reach := p.reachOf(&detective.sighting, turns)
		distance := detective.distanceTo(node)
		danger := detective.freshness
		danger *= decay(distance-reach, beyondReachHalfLife)
		danger *= 1 - relief*min(distance/reach, 1)
		worst = max(worst, danger)
	}
	return worst
}

// reachOf is how far from a sighting a detective may be after some more turns.
func (p *planning) reachOf(seen *sighting, turns float64) float64 {
	if seen.lingering && seen.age == 0 {
		return guardReach + guardPace*seen.pace*turns
	}
	pace := seen.pace
	if p.isCarrying() {
		pace += dashShare * (seen.dash - seen.pace)
	}
	return walkerReach + pace*(turns+walkerDrift*float64(seen.age))
}

// What an arrest costs, as the metres of detour that are worth walking to avoid it.
const (
	arrestCostWithSeal    = 2800
	arrestCostEmptyHanded = 700
	// losingCatchCost is for the arrest that would lose the match.
	losingCatchCost = 4300
	// With less than easySlack turns to spare, a Shadow grows bolder, until leastCaution of those costs is left.
	easySlack    = 8.5
	leastCaution = 0.094
)

func (p *planning) arrestCost() float64 {
	switch {
	case !p.isCarrying():
		return p.caution * arrestCostEmptyHanded
	case p.Catches+1 == p.Rules.CatchesToWin:
		return p.caution * losingCatchCost
	}
	return p.caution * arrestCostWithSeal
}

// oddsCeiling keeps the odds of a sure arrest finite.
const oddsCeiling float64 = 1.1

// costOfDanger goes by the odds, since a Shadow who is arrested has walked for nothing.
func (p *planning) costOfDanger(danger float64) float64 {
	return p.arrestCost() * danger / (oddsCeiling - danger)
}

// cautionByTheClock is 1 while there is time to spare for this Shadow's shortest way to a delivery.
func (p *planning) cautionByTheClock() float64 {
	from, turns := p.nextNode(), 1.0
	if sites := p.sealsToFetch(); !p.isCarrying() && len(sites) > 0 {
		from = p.nearestTo(from, sites).Node
		turns += 1 + p.ownDistance(from)/p.walkingPace()
	}
	turns += p.distance(p.nearestTo(from, p.exits).Node, from) / p.carryingPace()
	slack := float64(p.LastTurn-p.Turn) - turns
	return min(max(slack/easySlack, leastCaution), 1)
}
