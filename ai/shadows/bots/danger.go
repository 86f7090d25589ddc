package bots

import "stiny/engine/district"

// How a Shadow judges a detective's reach from a sighting. The older the sighting, the farther the detective
// may be by now, and the less likely at any one spot.
const (
	// oldestThreat is the age after which a sighting is ignored, and threatHalfLife the age that halves its danger.
	oldestThreat   = 3
	threatHalfLife = 0.8

	// walkerReach is what a walking detective reaches in no time, and walkerDrift the share of a
	// turn's walk that each turn of age adds.
	walkerReach = 29
	walkerDrift = 0.43
	// guardReach is the same for one who is standing guard, and guardPace the share of a walk that such a one covers.
	guardReach = 36
	guardPace  = 0.67

	// edgeOfReachRelief is the share of the danger that is gone at the edge of the reach. Beyond
	// the edge, the rest halves with every beyondReachHalfLife metres.
	edgeOfReachRelief   = 0.4
	beyondReachHalfLife = 14
)

// threat is a sighting of a detective that is fresh enough to matter.
type threat struct {
	sighting
	walks district.Walks
	// freshness is the share of the danger that is left at the sighting's age.
	freshness float64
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
	for i := range p.threats {
		detective := &p.threats[i]
		if detective.freshness <= worst {
			continue
		}
		reach := p.reachOf(&detective.sighting, turns)
		distance := detective.distanceTo(node)
		danger := detective.freshness
		danger *= decay(distance-reach, beyondReachHalfLife)
		danger *= 1 - edgeOfReachRelief*min(distance/reach, 1)
		worst = max(worst, danger)
	}
	return worst
}

// reachOf is how far from a sighting a detective may be after some more turns.
func (p *planning) reachOf(seen *sighting, turns float64) float64 {
	if seen.lingering && seen.age == 0 {
		return guardReach + guardPace*inMetres(p.Rules.Walk)*turns
	}
	return walkerReach + inMetres(p.Rules.Walk)*(turns+walkerDrift*float64(seen.age))
}

// What an arrest costs, as the metres of detour that are worth walking to avoid it.
const (
	arrestCostWithSeal    = 5100
	arrestCostEmptyHanded = 960
)

func (p *planning) arrestCost() float64 {
	if p.isCarrying() {
		return arrestCostWithSeal
	}
	return arrestCostEmptyHanded
}
